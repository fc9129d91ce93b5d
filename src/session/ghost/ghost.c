#include "session/ghost/ghost.h"

#include <string.h>

#define FADE_S 0.35f
#define STANDING_MPS 1.0f

bool ghost_starts_standing(const Ghost *ghost) {
    const GhostSample *samples = ghost->samples;
    return ghost->count > 1 && v3_distance(samples[0].pose.position, samples[1].pose.position) <
                                   STANDING_MPS * GHOST_SAMPLE_S;
}

/* The way from one sample to the next, as a parabola through its neighbours has it there. */
static Vec3 slope_at(const Ghost *ghost, int index) {
    const GhostSample *at = &ghost->samples[index];
    const GhostSample *before = index > 0 && at[-1].resets == at->resets ? at - 1 : at;
    const GhostSample *after = index + 1 < ghost->count && at[1].resets == at->resets ? at + 1 : at;
    float steps = (float)int_max((int)(after - before), 1);
    return v3_scale(v3_sub(after->pose.position, before->pose.position), 1 / steps);
}

/* Straight lines between the samples would show as a shiver, beside a car that has none. */
static Vec3 position_after(const Ghost *ghost, int index, float share) {
    Vec3 from = ghost->samples[index].pose.position;
    Vec3 way = v3_sub(ghost->samples[index + 1].pose.position, from);
    Vec3 bend = v3_lerp(v3_sub(slope_at(ghost, index), way),
                        v3_sub(way, slope_at(ghost, index + 1)), share);
    return v3_add_scaled(from, v3_add_scaled(way, bend, 1 - share), share);
}

float ghost_frame(const Ghost *ghost, float lap_s, CarFrame *out) {
    *out = (CarFrame){0};
    if (ghost->count < 2) {
        return 0;
    }
    float place = clamp((lap_s - ghost->first_s) / GHOST_SAMPLE_S, 0, (float)(ghost->count - 1));
    int index = int_min((int)place, ghost->count - 2);
    const GhostSample *from = &ghost->samples[index];
    const GhostSample *to = from + 1;
    float share = from->resets == to->resets ? place - (float)index : 0;

    out->pose = pose_blend(from->pose, to->pose, share);
    out->pose.position = position_after(ghost, index, share);
    out->resets = (int)from->resets;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        bool steers = i == WHEEL_FL || i == WHEEL_FR;
        out->wheels[i] = (WheelFrame){
            .travel_m = lerp(from->travel_m[i], to->travel_m[i], share),
            .steer_rad = steers ? lerp(from->steer_rad, to->steer_rad, share) : 0,
            .turn_rad = lerp(from->rolled_rad, to->rolled_rad, share),
        };
    }
    float last_s = ghost->first_s + (float)(ghost->count - 1) * GHOST_SAMPLE_S;
    return (ghost_starts_standing(ghost) ? 1 : ramp(0, FADE_S, lap_s)) *
           ramp(last_s, last_s - FADE_S, lap_s);
}

void ghost_copy(const Ghost *from, Ghost *to) {
    GhostSample *room = to->samples;
    memcpy(room, from->samples, (size_t)from->count * sizeof *room);
    *to = *from;
    to->samples = room;
}
