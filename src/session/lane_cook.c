#include "session/lane_cook.h"

#include "ai/line/road_check.h"
#include "core/cook.h"

#include <string.h>

typedef struct {
    const Track *track;
    LaneDesc desc;
    RacingLine lanes[LANE_COUNT];
} Batch;

static uint64_t hash_lane(const void *context, int lane, uint64_t hash) {
    return lane_hash(&((const Batch *)context)->desc, lane, hash);
}

static bool bake_lane(const void *context, int lane, ByteWriter *blob, Error *error) {
    (void)error;
    RacingLine line = lane_bake(blob->arena, &((const Batch *)context)->desc, lane);
    racing_line_write(&line, blob);
    return true;
}

static bool read_lane(void *context, int lane, Arena *arena, ByteReader *blob) {
    Batch *batch = context;
    batch->lanes[lane] = racing_line_create(arena, batch->track);
    racing_line_read(&batch->lanes[lane], blob);
    return true;
}

bool lane_cook_all(Arena *arena, const LaneCookDesc *desc, RacingLine out[LANE_COUNT],
                   Error *error) {
    static const Cooker COOKER = {"racing lines", LANES_VERSION, hash_lane, bake_lane, read_lane};
    const Track *track = desc->track;
    Vehicle vehicle = vehicle_from_car(desc->car);
    Batch batch = {track, .desc = {.surfaces = track->surfaces, .limits = car_limits_of(&vehicle)}};

    Arena scratch = {0};
    bool cooked =
        road_check_shape(track, &vehicle, error) &&
        corridor_find(&scratch, track, desc->hulls, &vehicle, &batch.desc.corridor, error) &&
        cook_all(arena, &COOKER, &batch, LANE_COUNT, error) &&
        road_check_slopes(track, &vehicle, &batch.lanes[LANE_BEST], error);
    arena_free(&scratch);
    if (!cooked) {
        return fail_within(error, "%s: ", desc->track_path);
    }
    memcpy(out, batch.lanes, sizeof batch.lanes);
    return true;
}
