#include "session/handling/rig.h"

#include <assert.h>

#define LAND_CELLS (TERRAIN_PATCH_CELLS << (TERRAIN_LEVELS - 1))
#define LAND_CELL_M 64.0f

/* Level tests are run on bare land, with the road that every track needs kept out of the way. */
#define ROAD_ASIDE_M 3000.0f
#define ROAD_WIDTH_M 40.0f
#define ROAD_REACH_M 100.0f

#define CRUISE_PER_MPS 0.15f
#define CRUISE_SETTLING_PER_M 0.15f

#define AIM_AHEAD_S 1.2f
#define LEAST_AIM_M 10.0f
#define YAW_DAMPING_S 0.12f
#define SLIDE_CATCHING 0.6f

static float ground_height_m(RigGround ground, int point, float z_m) {
    switch (ground) {
    case GROUND_WHOOPS:
        return point > 0 && point < 2 * WHOOP_COUNT + 1 && point % 2 == 0 ? WHOOP_HEIGHT_M : 0;
    case GROUND_UPHILL:
        return z_m * tanf(radians(RIG_SLOPE_DEG));
    case GROUND_DOWNHILL:
        return -z_m * tanf(radians(RIG_SLOPE_DEG));
    default:
        return 0;
    }
}

/* Between its two ends the road has a point at each trough and crest, whoops or none. */
static Road build_road(Arena *arena, RigGround ground, int surface) {
    RoadPoint points[2 * WHOOP_COUNT + 3];
    int last = COUNT_OF(points) - 1;
    float first_z_m = ground == GROUND_WHOOPS ? WHOOPS_FROM_M : -WHOOP_COUNT * WHOOP_LENGTH_M / 2;
    for (int i = 0; i <= last; i++) {
        float z_m = first_z_m + WHOOP_LENGTH_M / 2 * (float)(i - 1);
        z_m += i == 0 ? -ROAD_REACH_M : 0;
        z_m += i == last ? ROAD_REACH_M : 0;
        Vec3 at =
            v3(ground == GROUND_LEVEL ? ROAD_ASIDE_M : 0, ground_height_m(ground, i, z_m), z_m);
        points[i] = (RoadPoint){.at = at, .width_m = ROAD_WIDTH_M, .surface = surface};
    }
    Road road;
    Error error;
    bool built = road_build(arena, points, COUNT_OF(points), false, &road, &error);
    assert(built);
    return road;
}

static void build_track(Rig *rig, const TrialDesc *trial, RigDesc desc) {
    Track *track = &rig->track;
    int surface = trial->surface_indices[desc.surface];
    track->surfaces = trial->surfaces;
    track->road = build_road(&rig->arena, desc.ground, surface);
    track->road_mesh = road_mesh_build(&rig->arena, &track->road);
    track->start_m = ROAD_REACH_M;

    HeightField land = {
        .heights_m = ARENA_ARRAY(&rig->arena, float, (LAND_CELLS + 1) * (LAND_CELLS + 1)),
        .columns = LAND_CELLS + 1,
        .rows = LAND_CELLS + 1,
        .cell_m = LAND_CELL_M,
        .low_x_m = -LAND_CELLS * LAND_CELL_M / 2,
        .low_z_m = -LAND_CELLS * LAND_CELL_M / 2,
    };
    track->terrain = terrain_build(&rig->arena, land, &track->road, &track->road_mesh);
    for (int layer = 0; layer < TERRAIN_LAYERS; layer++) {
        track->terrain.layer_surfaces[layer] = surface;
    }
}

void rig_open(Rig *rig, const TrialDesc *trial, RigDesc desc) {
    *rig = (Rig){0};
    build_track(rig, trial, desc);
    SimDesc sim = {
        .track = &rig->track,
        .cars = {trial->car},
        .car_count = 1,
        .mode = MODE_FREE_ROAM,
        .substeps = trial->substeps,
    };
    rig->sim = sim_create(&rig->arena, &sim);
    rig->vehicle = &rig->sim->vehicles[0];
    rig->state = &rig->sim->state.cars[0].vehicle;

    Vec3 uphill =
        v3_unit(v3(0, desc.ground == GROUND_WHOOPS ? 0 : ground_height_m(desc.ground, 0, 1), 1));
    Pose place = {.rotation = quat_facing(uphill, v3_cross(uphill, v3(1, 0, 0)))};
    *rig->state = vehicle_standing(rig->vehicle, place);
    vehicle_set_rolling(rig->vehicle, rig->state, desc.speed_mps);
    rig->motion = vehicle_motion(rig->vehicle, rig->state, trial->surfaces);
}

void rig_close(Rig *rig) {
    sim_destroy(rig->sim);
    arena_free(&rig->arena);
}

void rig_drive(Rig *rig, CarControls controls) {
    CarInput input = input_pack(controls);
    SimEvents events;
    sim_step(rig->sim, &input, &events);
    rig->motion = vehicle_motion(rig->vehicle, rig->state, rig->track.surfaces);
    rig->time_s = sim_time_s(rig->sim);
}

float rig_throttle_for(Rig *rig, float speed_mps) {
    float short_mps = speed_mps - rig->motion.speed_mps;
    rig->cruise = saturate(rig->cruise + CRUISE_SETTLING_PER_M * short_mps * TICK_S);
    return saturate(rig->cruise + CRUISE_PER_MPS * short_mps);
}

float rig_steer_straight(const Rig *rig) {
    const VehicleMotion *motion = &rig->motion;
    float ahead_m = LEAST_AIM_M + AIM_AHEAD_S * motion->speed_mps;
    float course_rad = v3_heading_rad(motion->axes.forward) + motion->slip_rad;
    float off_course_rad = atan2f(-rig_position(rig).x, ahead_m) - course_rad;
    float angle_rad = 2 * rig->vehicle->shape->wheelbase_m * off_course_rad / ahead_m -
                      YAW_DAMPING_S * motion->yaw_radps + SLIDE_CATCHING * motion->slip_rad;
    return vehicle_steer_for(rig->vehicle, angle_rad);
}
