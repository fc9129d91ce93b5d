#include "session/ghost/pro_ghost.h"

#include "core/cook.h"
#include "core/hash.h"
#include "core/sanity.h"
#include "session/ghost/lap_log.h"
#include "session/session.h"

/* It need never be raised: the build hashes the code that drives, as DRIVING_CODE_DIGEST. */
#define PRO_GHOST_VERSION 1

#define LAPS 3

/* A driver that takes this many times what the line promises is stuck. */
#define PATIENCE 3.0f

typedef struct {
    const RaceContent *content;
    const RaceCar *car;
    ProGhosts ghosts;
} Order;

static uint64_t hash_order(const void *context, int item, uint64_t hash) {
    (void)item;
    const Order *order = context;
    Arena scratch = {0};
    ByteWriter inputs = {.arena = &scratch};
    bytes_write(&inputs, DRIVING_CODE_DIGEST, sizeof DRIVING_CODE_DIGEST);
    bytes_write_u64(&inputs, order->content->track_hash);
    bytes_write_u64(&inputs, order->car->hash);
    racing_line_write(&order->car->guide.lanes[LANE_BEST], &inputs);
    hash = hash_bulk(hash, inputs.bytes.data, inputs.bytes.size);
    arena_free(&scratch);
    return hash;
}

static void write_ghost(ByteWriter *blob, const Ghost *ghost) {
    bytes_write_float(blob, ghost->first_s);
    bytes_write_float(blob, ghost->lap_s);
    bytes_write_int(blob, ghost->count);
    bytes_write(blob, ghost->samples, (size_t)ghost->count * sizeof(GhostSample));
}

static bool drive(const void *context, int item, ByteWriter *blob, Error *error) {
    (void)item;
    (void)error;
    const Order *order = context;
    Arena *scratch = blob->arena;
    SessionDesc desc = {
        .content = order->content,
        .mode = MODE_TIME_TRIAL,
        .difficulty = DIFFICULTY_PRO,
        .laps = LAPS,
        .seed = 1,
        .ai = 1,
        .line_up.rival_cars[0] = order->car->name,
    };
    Session *session = session_create(scratch, &desc);
    RaceFrame *frame = ARENA_NEW(scratch, RaceFrame);
    LapLog log = lap_log_create(scratch);
    ProGhosts ghosts = {.standing.samples = ARENA_ARRAY(scratch, GhostSample, GHOST_MOST_SAMPLES),
                        .flying.samples = ARENA_ARRAY(scratch, GhostSample, GHOST_MOST_SAMPLES)};
    float most_s = PATIENCE * LAPS * racing_line_time_s(&order->car->guide.lanes[LANE_BEST]);
    while (!session_finished(session, 1) && sim_time_s(session->sim) < most_s) {
        session_tick(session, NULL);
        sim_describe(session->sim, frame);
        if (lap_log_add(&log, frame, 0)) {
            Ghost *best = frame->cars[0].laps_done == 1 ? &ghosts.standing : &ghosts.flying;
            if (best->count == 0 || log.done.ghost.lap_s < best->lap_s) {
                ghost_copy(&log.done.ghost, best);
            }
        }
    }
    session_destroy(session);
    write_ghost(blob, &ghosts.standing);
    write_ghost(blob, &ghosts.flying);
    return true;
}

static Ghost read_ghost(Arena *arena, ByteReader *blob) {
    Ghost ghost = {0};
    ghost.first_s = bytes_read_float(blob);
    ghost.lap_s = bytes_read_float(blob);
    int count = bytes_read_int(blob);
    const void *samples = bytes_read(blob, (size_t)count, sizeof(GhostSample));
    if (samples) {
        ghost.samples = arena_copy(arena, samples, (size_t)count * sizeof(GhostSample));
        ghost.count = count;
    }
    return ghost;
}

static bool is_sound(const Ghost *ghost) {
    bool sound = IS_SANE(ghost->first_s) && IS_SANE(ghost->lap_s);
    for (int i = 0; i < ghost->count; i++) {
        sound &= IS_SANE(ghost->samples[i]) && is_rotation(ghost->samples[i].pose.rotation);
    }
    return sound;
}

static bool read_ghosts(void *context, int item, Arena *arena, ByteReader *blob) {
    (void)item;
    Order *order = context;
    ProGhosts ghosts = {.standing = read_ghost(arena, blob)};
    ghosts.flying = read_ghost(arena, blob);
    bool sound = is_sound(&ghosts.standing) && is_sound(&ghosts.flying);
    order->ghosts = sound ? ghosts : (ProGhosts){0};
    return sound;
}

ProGhosts pro_ghost_cook(Arena *arena, const RaceContent *content, const RaceCar *car) {
    static const Cooker COOKER = {"the pro's ghost", PRO_GHOST_VERSION, hash_order, drive,
                                  read_ghosts};
    Order order = {.content = content, .car = car};
    Error never;
    cook_all(arena, &COOKER, &order, 1, &never);
    return order.ghosts;
}
