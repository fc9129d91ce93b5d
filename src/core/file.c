#include "core/file.h"

#include "core/input_limits.h"
#include "core/watch.h"

#include <SDL_stdinc.h>

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

bool file_read_part(Arena *arena, const char *path, size_t offset, size_t most, Bytes *out,
                    Error *error) {
    watch_note_file(path);
    struct stat status;
    if (stat(path, &status) != 0) {
        return fail(error, "%s: cannot be read: %s", path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode) || status.st_size >> 20 >= FILE_MOST_MIB) {
        return fail(error, "%s: must be an ordinary file of under %d MiB", path, FILE_MOST_MIB);
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail(error, "%s: cannot be read: %s", path, strerror(errno));
    }

    size_t rest = offset < (size_t)status.st_size ? (size_t)status.st_size - offset : 0;
    Bytes bytes = {.size = rest < most ? rest : most};
    bytes.data = ARENA_ARRAY(arena, uint8_t, bytes.size + 1);
    bool whole = fseek(file, (long)offset, SEEK_SET) == 0 &&
                 fread(bytes.data, 1, bytes.size, file) == bytes.size;
    fclose(file);
    if (!whole) {
        return fail(error, "%s: cannot be read to its end", path);
    }
    *out = bytes;
    return true;
}

bool file_read(Arena *arena, const char *path, Bytes *out, Error *error) {
    return file_read_part(arena, path, 0, SIZE_MAX, out, error);
}

bool file_text_of(const char *path, Bytes bytes, char **out, Error *error) {
    char *text = (char *)bytes.data;
    if (strlen(text) != bytes.size) {
        return fail(error, "%s: is not UTF-8 text; save it again as UTF-8", path);
    }
    size_t mark_size = strlen(BYTE_ORDER_MARK);
    *out = strncmp(text, BYTE_ORDER_MARK, mark_size) == 0 ? text + mark_size : text;
    return true;
}

bool file_read_text(Arena *arena, const char *path, char **out, Error *error) {
    Bytes bytes;
    return file_read(arena, path, &bytes, error) && file_text_of(path, bytes, out, error);
}

FILE *file_create(const char *path, Error *error) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        fail(error, "%s: cannot be written: %s", path, strerror(errno));
    }
    return file;
}

bool file_finish(FILE *file, const char *path, Error *error) {
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        return fail(error, "%s: cannot be written: %s", path, strerror(errno));
    }
    return true;
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    FILE *file = file_create(path, error);
    if (!file) {
        return false;
    }
    fwrite(data, 1, size, file);
    return file_finish(file, path, error);
}

/* Why the file could not be written, as an errno, or zero. */
static int write_obstacle(Arena *scratch, const char *path) {
    struct stat status;
    if (stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode)) {
            return EISDIR;
        }
        return access(path, W_OK) == 0 ? 0 : errno;
    }
    if (errno != ENOENT || !path[0]) {
        return errno;
    }
    return access(path_beside(scratch, path, "."), W_OK) == 0 ? 0 : errno;
}

bool file_check_writable(const char *path, Error *error) {
    Arena scratch = {0};
    int obstacle = write_obstacle(&scratch, path);
    arena_free(&scratch);
    return obstacle == 0 || fail(error, "%s: cannot be written: %s", path, strerror(obstacle));
}

bool file_exists(const char *path) {
    watch_note_file(path);
    struct stat status;
    return stat(path, &status) == 0;
}

bool folder_create(const char *path, Error *error) {
    Arena scratch = {0};
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        mkdir(arena_printf(&scratch, "%.*s", (int)(slash - path), path), S_IRWXU);
    }
    arena_free(&scratch);
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST ||
           fail(error, "%s: cannot be made: %s", path, strerror(errno));
}

static int is_shown(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

FolderList folder_list(Arena *arena, const char *path) {
    watch_note_listing(path);
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_shown, alphasort);
    if (count < 0) {
        return (FolderList){0};
    }
    FolderList list = {ARENA_ARRAY(arena, const char *, count), count};
    for (int i = 0; i < count; i++) {
        list.names[i] = arena_printf(arena, "%s", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return list;
}

char *path_beside(Arena *arena, const char *file, const char *relative) {
    const char *last_slash = strrchr(file, '/');
    int folder_size = last_slash && relative[0] != '/' ? (int)(last_slash - file) + 1 : 0;
    char *path = arena_printf(arena, "%.*s%s", folder_size, file, relative);

    /* Files saved on Windows name their neighbours with backslashes. */
    for (char *letter = path + folder_size; *letter; letter++) {
        if (*letter == '\\') {
            *letter = '/';
        }
    }
    return path;
}

const char *path_last_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_ending(const char *path, const char *ending) {
    size_t length = strlen(path);
    return length >= strlen(ending) && SDL_strcasecmp(path + length - strlen(ending), ending) == 0;
}

char *path_stem(Arena *arena, const char *path) {
    const char *name = path_last_name(path);
    const char *dot = strrchr(name, '.');
    return arena_printf(arena, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}
