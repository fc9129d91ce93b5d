#include "app/replay_files.h"

#include "career/dated_path.h"
#include "career/replay_store.h"
#include "core/log.h"
#include "session/playback.h"

#include <time.h>

/* A start that is given up at once is not worth a file. */
#define LEAST_KEPT_S 5.0f

Replay *replay_of_run(Arena *arena, const Run *run) {
    float time_h = race_plan_time_h(&run->plan, &run->content->track);
    ReplayInfo info = playback_describe(run->session, time_h);
    info.date_s = time(NULL);
    return recording_replay(arena, run->recording, &info);
}

bool replay_files_write(const Run *run, Error *error) {
    const char *asked = run->options->record;
    bool kept = run->keeps_replays && !run->plan.track_text && run->current.time_s >= LEAST_KEPT_S;
    if (!run->recording || !(asked || kept)) {
        return true;
    }
    Arena scratch = {0};
    Bytes file = replay_encode(&scratch, replay_of_run(&scratch, run));
    const char *path =
        dated_path(&scratch, REPLAYS_FOLDER, run->content->track_id, AUTOMATIC_REPLAY_ENDING);
    Error not_kept;
    if (kept && !replay_store_add(path, file, &not_kept)) {
        log_warning("%s", not_kept.message);
    }
    bool written = !asked || file_write(asked, file.data, file.size, error);
    arena_free(&scratch);
    return written;
}
