#include "career/timekeeper.h"

#include <string.h>

/* A copy of all that a worker needs to save one lap. */
typedef struct {
    const char *records_path; /* each is null if the lap is not to go there */
    const char *ghost_path;
    SavedGhost saved;
} Errand;

static int player_count(const Timekeeper *keeper) {
    return keeper->session->desc.players;
}

static void look_up_record(Timekeeper *keeper, TimedPlayer *player) {
    const LapRecord *record = records_find(&keeper->career->records, &player->key);
    player->record = record ? *record : (LapRecord){0};
}

static void take_up_car(Timekeeper *keeper, int index) {
    const RaceContent *content = keeper->session->desc.content;
    const RaceCar *car = keeper->session->kinds[index];
    TimedPlayer *player = &keeper->players[index];
    player->key = lap_key_in_race(content, car);
    player->set_on_lap = 0;
    look_up_record(keeper, player);
}

bool timekeeper_open(Timekeeper *keeper, Career *career, const Session *session, GhostChoice choice,
                     Error *error) {
    *keeper = (Timekeeper){.career = career,
                           .session = session,
                           .choice = session->desc.mode == MODE_TIME_TRIAL ? choice : GHOST_NONE};
    Arena *arena = &keeper->arena;
    bool loaded = true;
    for (int i = 0; i < player_count(keeper); i++) {
        TimedPlayer *player = &keeper->players[i];
        take_up_car(keeper, i);
        player->log = lap_log_create(arena);
        player->own.ghost.samples = ARENA_ARRAY(arena, GhostSample, GHOST_MOST_SAMPLES);
        loaded &= session->desc.mode == MODE_FREE_ROAM ||
                  ghost_file_load(ghost_file_path(arena, career->folder, &player->key),
                                  &player->own, error);
        if (keeper->choice == GHOST_PRO) {
            player->pro = pro_ghost_cook(arena, session->desc.content, session->kinds[i]);
        }
    }
    return loaded;
}

static bool finish_writing(Timekeeper *keeper, Error *error) {
    bool written = !keeper->writing || jobs_finish(keeper->writing, error);
    keeper->writing = NULL;
    arena_free(&keeper->writing_arena);
    return written;
}

bool timekeeper_close(Timekeeper *keeper, Error *error) {
    bool written = finish_writing(keeper, error);
    arena_free(&keeper->arena);
    return written;
}

void timekeeper_tick(Timekeeper *keeper, const RaceFrame *frame) {
    const SessionDesc *desc = &keeper->session->desc;
    bool counts = !desc->autopilot && !keeper->unofficial;
    for (int i = desc->script ? 1 : 0; i < desc->players && counts; i++) {
        if (lap_log_add(&keeper->players[i].log, frame, i)) {
            keeper->players[i].finished_lap = frame->cars[i].laps_done;
        }
    }
}

/* The file is read again, since another Roost may have added to it. */
static bool save_record(const char *path, const LapRecord *lap, Error *error) {
    Records records = {0};
    bool loaded = records_load(path, &records, error);
    records_offer(&records, lap);
    bool saved = records_save(path, &records, error);
    records_free(&records);
    return loaded && saved;
}

static bool run_errand(void *context, int item, Error *error) {
    (void)item;
    const Errand *errand = context;
    bool saved = !errand->ghost_path || ghost_file_save(errand->ghost_path, &errand->saved, error);
    return (!errand->records_path ||
            save_record(errand->records_path, &errand->saved.lap, error)) &&
           saved;
}

static void begin_writing(Timekeeper *keeper, const SavedGhost *lap, bool is_record,
                          bool is_ghost) {
    Arena *arena = &keeper->writing_arena;
    Errand *errand = ARENA_NEW(arena, Errand);
    *errand = (Errand){
        .records_path = is_record ? career_path(keeper->career, arena, RECORDS_FILE) : NULL,
        .ghost_path =
            is_ghost ? ghost_file_path(arena, keeper->career->folder, &lap->lap.key) : NULL,
        .saved = {lap->lap, {.samples = ARENA_ARRAY(arena, GhostSample, lap->ghost.count)}},
    };
    ghost_copy(&lap->ghost, &errand->saved.ghost);
    keeper->writing = jobs_start(arena, 1, run_errand, errand);
}

static bool beats_ghost(const SavedGhost *lap, const SavedGhost *old) {
    return lap->ghost.count > 1 && (old->ghost.count == 0 || lap->lap.lap_s < old->lap.lap_s ||
                                    lap_key_mismatch(&old->lap.key, &lap->lap.key));
}

/* Players in the same kind of car share a record and a ghost. */
static bool judge_lap(Timekeeper *keeper, int index, Error *error) {
    TimedPlayer *player = &keeper->players[index];
    const LoggedLap *done = &player->log.done;
    SavedGhost lap = {{player->key, "", done->ghost.lap_s, done->splits_s}, done->ghost};
    snprintf(lap.lap.driver, sizeof lap.lap.driver, "%s", keeper->session->entrants[index].name);
    bool is_record = records_offer(&keeper->career->records, &lap.lap);
    bool is_ghost = beats_ghost(&lap, &player->own);
    for (TimedPlayer *other = keeper->players; other < keeper->players + player_count(keeper);
         other++) {
        bool shares = strcmp(other->key.car, player->key.car) == 0;
        if (shares && is_record) {
            other->record = lap.lap;
            other->set_on_lap = other == player ? player->finished_lap : 0;
        }
        if (shares && is_ghost) {
            other->own.lap = lap.lap;
            ghost_copy(&lap.ghost, &other->own.ghost);
        }
    }
    if (!is_record && !is_ghost) {
        return true;
    }
    bool written = finish_writing(keeper, error);
    begin_writing(keeper, &lap, is_record, is_ghost);
    return written;
}

bool timekeeper_judge(Timekeeper *keeper, Error *error) {
    bool written =
        !keeper->writing || jobs_done_count(keeper->writing) == 0 || finish_writing(keeper, error);
    for (int i = 0; i < player_count(keeper); i++) {
        if (keeper->players[i].finished_lap > 0) {
            written &= judge_lap(keeper, i, error);
            keeper->players[i].finished_lap = 0;
        }
    }
    return written;
}

void timekeeper_reload(Timekeeper *keeper, const Session *session) {
    keeper->session = session;
    keeper->unofficial = true;
    for (int i = 0; i < player_count(keeper); i++) {
        take_up_car(keeper, i);
    }
}

const Ghost *timekeeper_ghost(const Timekeeper *keeper, int player, int lap) {
    const TimedPlayer *timed = &keeper->players[player];
    const Ghost *ghost = &timed->own.ghost;
    if (keeper->choice == GHOST_PRO) {
        ghost = lap == 0 ? &timed->pro.standing : &timed->pro.flying;
    }
    return keeper->choice != GHOST_NONE ? ghost : NULL;
}
