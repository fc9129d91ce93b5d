#include "app/more_lamps.h"

#include "render/lamps/world_lamps.h"

static Mat4 frame_of_road(const Road *road, float distance_m) {
    RoadSample sample = road_sample_at(road, fmodf(distance_m, road->length_m));
    return pose_matrix((Pose){sample.centre, quat_facing(sample.forward, V3_UP)});
}

bool more_lamps_add(Arena *arena, Track *track, int times, Error *error) {
    WorldLamps *own = ARENA_NEW(arena, WorldLamps);
    if (!world_lamps_create(arena, track, own, error)) {
        return false;
    }
    Lamp *lamps = ARENA_ARRAY(arena, Lamp, track->lamp_count + own->fixed_count * (times - 1));
    for (int i = 0; i < track->lamp_count; i++) {
        lamps[i] = track->lamps[i];
    }
    track->lamps = lamps;

    const Road *road = &track->road;
    for (int i = 0; i < own->fixed_count; i++) {
        float home_m = road_nearest(road, own->fixed[i].position).distance_m;
        Lamp beside_road = lamp_moved(&own->fixed[i], glms_mat4_inv(frame_of_road(road, home_m)));
        for (int copy = 1; copy < times; copy++) {
            float distance_m = home_m + road->length_m * (float)copy / (float)times;
            lamps[track->lamp_count++] = lamp_moved(&beside_road, frame_of_road(road, distance_m));
        }
    }
    return true;
}
