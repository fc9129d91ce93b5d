#include "support/testing.h"

#include "core/asset_path.h"
#include "core/file.h"
#include "core/folders.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static Arena arena;
static char *scratch_folder;

void check_between(double value, double low, double high, const char *name, const char *file,
                   int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %g, not from %g to %g\n", name, value, low, high);
        _fail(file, line);
    }
}

void check_near(double value, double expected, double tolerance, const char *name, const char *file,
                int line) {
    check_between(value, expected - tolerance, expected + tolerance, name, file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

void check_succeeds(bool succeeded, const Error *error, const char *file, int line) {
    if (!succeeded) {
        print_error("%s\n", error->message);
        _fail(file, line);
    }
}

Arena *test_arena(void) {
    return &arena;
}

static void remove_tree(const char *path) {
    FolderList list = folder_list(&arena, path);
    for (int i = 0; i < list.count; i++) {
        remove_tree(arena_printf(&arena, "%s/%s", path, list.names[i]));
    }
    remove(path);
}

static void remove_scratch_folder(void) {
    remove_tree(scratch_folder);
}

const char *scratch_path(const char *name) {
    if (!scratch_folder) {
        const char *chosen = getenv("TMPDIR");
        scratch_folder = arena_printf(&arena, "%s/roost-test-XXXXXX", chosen ? chosen : P_tmpdir);
        assert_non_null(mkdtemp(scratch_folder));
        asset_folder_add(scratch_folder);
        atexit(remove_scratch_folder);
    }
    return arena_printf(&arena, "%s/%s", scratch_folder, name);
}

const char *scratch_file(const char *name, const char *text) {
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        mkdir(scratch_path(arena_printf(&arena, "%.*s", (int)(slash - name), name)), S_IRWXU);
    }
    const char *path = scratch_path(name);
    Error error;
    assert_succeeds(file_write(path, text, strlen(text), &error), &error);
    return path;
}

const char *asset_path(const char *name) {
    return arena_printf(&arena, "%s/%s", folder_of_assets(), name);
}
