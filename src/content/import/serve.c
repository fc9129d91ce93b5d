/* serve.c: gives Assimp the files that a format has served, and no others. */

#include "content/import/import.h"

#include <SDL_atomic.h>
#include <SDL_mutex.h>
#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>

typedef struct ServedFile {
    const char *name;
    Bytes bytes;
    struct ServedFile *next;
} ServedFile;

typedef struct {
    struct aiFile file; /* first, so that Assimp's pointer is one to the whole */
    Bytes bytes;
    size_t place;
} OpenFile;

void import_serve(Import *import, const char *name, Bytes bytes) {
    ServedFile file = {name, bytes, import->served};
    import->served = arena_copy(&import->scratch, &file, sizeof file);
}

static size_t read_file(struct aiFile *file, char *out, size_t size, size_t count) {
    OpenFile *open = (OpenFile *)file;
    size_t left = size > 0 ? (open->bytes.size - open->place) / size : 0;
    size_t taken = count < left ? count : left;
    if (taken > 0) {
        memcpy(out, open->bytes.data + open->place, taken * size);
    }
    open->place += taken * size;
    return taken;
}

static size_t place_in_file(struct aiFile *file) {
    return ((OpenFile *)file)->place;
}

static size_t size_of_file(struct aiFile *file) {
    return ((OpenFile *)file)->bytes.size;
}

static enum aiReturn seek_in_file(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    OpenFile *open = (OpenFile *)file;
    size_t from = origin == aiOrigin_END ? open->bytes.size : open->place;
    size_t place = origin == aiOrigin_SET ? offset : from + offset;
    if (place > open->bytes.size) {
        return aiReturn_FAILURE;
    }
    open->place = place;
    return aiReturn_SUCCESS;
}

static struct aiFile *open_file(struct aiFileIO *io, const char *name, const char *mode) {
    (void)mode;
    Import *import = (Import *)io->UserData;
    for (const ServedFile *served = import->served; served; served = served->next) {
        if (strcmp(served->name, name) == 0) {
            OpenFile *open = ARENA_NEW(&import->scratch, OpenFile);
            open->file = (struct aiFile){.ReadProc = read_file,
                                         .TellProc = place_in_file,
                                         .FileSizeProc = size_of_file,
                                         .SeekProc = seek_in_file};
            open->bytes = served->bytes;
            return &open->file;
        }
    }
    return NULL;
}

static void close_file(struct aiFileIO *io, struct aiFile *file) {
    (void)io, (void)file;
}

/* Assimp's C interface keeps why an import failed in one string for all threads, and writes it
 * with no lock of its own. */
static SDL_mutex *parser_lock(void) {
    static SDL_SpinLock making;
    static SDL_mutex *lock; /* lasts as long as the program */
    SDL_AtomicLock(&making);
    lock = lock ? lock : SDL_CreateMutex();
    SDL_AtomicUnlock(&making);
    return lock;
}

bool import_parse(Import *import, Error *error) {
    struct aiFileIO *io = ARENA_NEW(&import->scratch, struct aiFileIO);
    *io = (struct aiFileIO){open_file, close_file, (char *)import};
    SDL_LockMutex(parser_lock());
    import->scene = aiImportFileEx(import->served->name, aiProcess_ValidateDataStructure, io);
    bool parsed =
        import->scene || fail(error, "%s: is not a readable model (%s); %s", import->model.path,
                              aiGetErrorString(), import->format->cure);
    SDL_UnlockMutex(parser_lock());
    return parsed;
}
