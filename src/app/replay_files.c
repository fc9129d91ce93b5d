#include "app/replay_files.h"

#include "core/folders.h"
#include "core/log.h"
#include "replay/replay_file.h"
#include "session/playback.h"
#include "settings/safe_write.h"
#include "settings/save_file.h"

#include <time.h>

/* A start that is given up at once is not worth a file. */
#define LEAST_KEPT_S 5.0f

Replay *replay_of_run(Arena *arena, const Run *run) {
    float time_h = race_plan_time_h(&run->plan, &run->content->track);
    ReplayInfo info = playback_describe(run->session, time_h);
    info.date_s = time(NULL);
    return recording_replay(arena, run->recording, &info);
}

const char *dated_path(Arena *arena, const char *folder, const char *track_id, const char *ending) {
    char date[FIELD_TEXT_SIZE];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d %H.%M.%S", localtime(&now));
    const char *stem = arena_printf(arena, "%s/%s/%s %s", folder_of_data(arena), folder, date,
                                    save_file_name(arena, track_id));
    const char *path = arena_printf(arena, "%s%s", stem, ending);
    for (int twin = 2; file_exists(path); twin++) {
        path = arena_printf(arena, "%s %d%s", stem, twin, ending);
    }
    return path;
}

bool replay_files_write(const Run *run, Error *error) {
    const char *asked = run->options->record;
    bool kept = run->keeps_replays && run->current.time_s >= LEAST_KEPT_S;
    if (!run->recording || !(asked || kept)) {
        return true;
    }
    Arena scratch = {0};
    Bytes file = replay_encode(&scratch, replay_of_run(&scratch, run));
    const char *path = dated_path(&scratch, REPLAYS_FOLDER, run->content->track_id, REPLAY_ENDING);
    Error not_kept;
    if (kept && !safe_write(path, file.data, file.size, &not_kept)) {
        log_warning("%s", not_kept.message);
    }
    bool written = !asked || file_write(asked, file.data, file.size, error);
    arena_free(&scratch);
    return written;
}
