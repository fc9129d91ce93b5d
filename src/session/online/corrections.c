#include "session/online/corrections.h"

#define FADE_S 0.12f

/* A reset, most likely, and a car must not be seen to glide back to the road. */
#define FURTHEST_GLIDE_M 4.0f

#define TOUCH_REMEMBERED_TICKS TICKS_PER_SECOND

static Offset no_offset(void) {
    return (Offset){.turn = glms_quat_identity()};
}

void corrections_begin(Corrections *corrections) {
    *corrections = (Corrections){0};
    for (int i = 0; i < MAX_CARS; i++) {
        corrections->offsets[i] = no_offset();
        corrections->untouched_ticks[i] = TOUCH_REMEMBERED_TICKS;
    }
}

void corrections_add(Corrections *corrections, int car, bool is_own, Pose from, Pose to) {
    Vec3 jump_m = v3_sub(from.position, to.position);
    Offset *offset = &corrections->offsets[car];
    Quat turn = glms_quat_mul(from.rotation, glms_quat_conjugate(to.rotation));
    offset->shift_m = v3_add(offset->shift_m, jump_m);
    offset->turn = glms_quat_normalize(glms_quat_mul(offset->turn, turn));
    if (!(v3_length(offset->shift_m) < FURTHEST_GLIDE_M)) {
        *offset = no_offset();
    }

    if (corrections->untouched_ticks[car] == TOUCH_REMEMBERED_TICKS) {
        CorrectionSizes *sizes = is_own ? &corrections->own : &corrections->others;
        sizes->counts[(int)fminf(v3_length(jump_m) / CORRECTION_BIN_M, CORRECTION_BINS - 1)]++;
        sizes->total++;
    }
}

void corrections_note_touch(Corrections *corrections, int car) {
    corrections->untouched_ticks[car] = 0;
}

void corrections_fade(Corrections *corrections, int car_count) {
    Pose none = {.rotation = glms_quat_identity()};
    for (int i = 0; i < car_count; i++) {
        Offset *offset = &corrections->offsets[i];
        Pose left =
            pose_blend((Pose){offset->shift_m, offset->turn}, none, lag_share(FADE_S, TICK_S));
        *offset = (Offset){left.position, left.rotation};
        corrections->untouched_ticks[i] =
            int_min(corrections->untouched_ticks[i] + 1, TOUCH_REMEMBERED_TICKS);
    }
}

void corrections_apply(const Corrections *corrections, RaceFrame *frame) {
    for (int i = 0; i < frame->car_count; i++) {
        const Offset *offset = &corrections->offsets[i];
        Pose *pose = &frame->cars[i].pose;
        *pose = (Pose){v3_add(pose->position, offset->shift_m),
                       glms_quat_mul(offset->turn, pose->rotation)};
    }
}

float correction_sizes_quantile_m(const CorrectionSizes *sizes, float share) {
    int bins = 0;
    for (int counted = 0; (float)counted < share * (float)sizes->total; bins++) {
        counted += sizes->counts[bins];
    }
    return (float)bins * CORRECTION_BIN_M;
}
