#include "career/dated_path.h"

#include "core/file.h"
#include "core/folders.h"
#include "settings/save_file.h"

#include <ctype.h>
#include <time.h>

#define DATE_FORMAT "%Y-%m-%d %H.%M.%S "

/* What that gives, with 0 for any numeral. */
static const char DATE_SHAPE[] = "0000-00-00 00.00.00 ";

const char *path_untaken(Arena *arena, const char *stem, const char *ending) {
    const char *path = arena_printf(arena, "%s%s", stem, ending);
    for (int twin = 2; file_exists(path); twin++) {
        path = arena_printf(arena, "%s %d%s", stem, twin, ending);
    }
    return path;
}

const char *dated_path(Arena *arena, const char *folder, const char *track_id, const char *ending) {
    char date[FIELD_TEXT_SIZE];
    time_t now = time(NULL);
    strftime(date, sizeof date, DATE_FORMAT, localtime(&now));
    const char *stem = arena_printf(arena, "%s/%s/%s%s", folder_of_data(arena), folder, date,
                                    save_file_name(arena, track_id));
    return path_untaken(arena, stem, ending);
}

bool name_is_dated(const char *name) {
    int i = 0;
    while (DATE_SHAPE[i] && DATE_SHAPE[i] == (isdigit((unsigned char)name[i]) ? '0' : name[i])) {
        i++;
    }
    return !DATE_SHAPE[i];
}
