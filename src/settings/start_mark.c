#include "settings/start_mark.h"

#include "core/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define READ_AND_WRITE_FOR_ALL 0666

StartMark start_mark_open(const char *folder) {
    Arena scratch = {0};
    Error unmade;
    folder_create(folder, &unmade);
    int file = open(arena_printf(&scratch, "%s/start.lock", folder), O_RDWR | O_CREAT | O_CLOEXEC,
                    READ_AND_WRITE_FOR_ALL);
    arena_free(&scratch);
    if (file < 0) {
        return (StartMark){0};
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        close(file);
        return (StartMark){0};
    }
    return (StartMark){.is_held = true, .is_set = lseek(file, 0, SEEK_END) > 0, .file = file};
}

/* The mark is the file's length, which takes no room on a full disk. It is synced because a driver
 * that hangs can take the whole machine down. */
void start_mark_set(StartMark *mark, bool set) {
    if (mark->is_held && set != mark->is_set && ftruncate(mark->file, set) == 0) {
        fsync(mark->file);
        mark->is_set = set;
    }
}

void start_mark_close(StartMark *mark) {
    if (mark->is_held) {
        close(mark->file);
    }
    *mark = (StartMark){0};
}
