#include "render/effects/puff_clearing.h"

/* Dust is in the way if it was raised going away from the eye (these are cosines), and has grown.
 */
#define CROSSING 0.62f
#define LEAVING 0.93f
#define YOUNG_RADIUS_M 0.6f
#define GROWN_RADIUS_M 1.7f

/* Murk is optical depth. That of the way ahead is its mean over a cone round the view's axis. */
#define AHEAD_RAD 0.2f
#define MOST_MURK_AHEAD 0.6f
#define MEAN_THICKNESS 0.16f /* over a puff's disc, as a share of that at its middle */

/* A subject's size is its radius as a share of the view's height. */
#define SUBJECT_RADIUS_M 1.0f
#define LARGE_SUBJECT 0.17f
#define MOST_MURK_WHEN_LARGE 0.2f
#define SMALL_SUBJECT 0.012f
#define IN_VIEW 0.45f      /* the cosine of its angle from the axis */
#define WISP_RADIUS_M 0.2f /* a puff that is still at the tyre hides little, and is spared */
#define CLOUD_RADIUS_M 0.36f
#define CORE 0.7f      /* of its radius */
#define ENFOLDING 0.4f /* in radii: a puff so far behind a subject still reaches in front of it */
#define VEILING_THICKNESS 0.4f /* of a puff that is in front of it */

/* The share to keep of some murk, so that it levels off at `most`. */
static float share_to_keep(float murk, float most) {
    return most / hypotf(most, murk);
}

static float share_in_the_way(const Puff *puff, Vec3 eye) {
    Vec3 sight = v3_unit(v3_sub(puff->centre, eye));
    return ramp(CROSSING, LEAVING, v3_dot(v3_unit(puff->stretch_m), sight)) *
           ramp(YOUNG_RADIUS_M, GROWN_RADIUS_M, puff->radius_m);
}

static float share_of_cone(const Puff *puff, const Viewpoint *viewpoint) {
    Vec3 place = v3_sub(puff->centre, viewpoint->eye);
    float size_rad = puff->radius_m / greater(v3_length(place), VIEW_NEAR_M);
    float aside_rad = v3_distance(v3_unit(place), viewpoint->axes.forward);
    return lesser(square(size_rad / AHEAD_RAD), 1) *
           ramp(AHEAD_RAD + size_rad, fabsf(AHEAD_RAD - size_rad) / 2, aside_rad);
}

float clear_the_way(Puff *puffs, int count, const Viewpoint *viewpoint) {
    if (viewpoint->orthographic) {
        return 1;
    }
    float murk = 0;
    for (int i = 0; i < count; i++) {
        murk += MEAN_THICKNESS * puffs[i].thickness * share_in_the_way(&puffs[i], viewpoint->eye) *
                share_of_cone(&puffs[i], viewpoint);
    }
    float kept = share_to_keep(murk, MOST_MURK_AHEAD);
    for (int i = 0; i < count; i++) {
        puffs[i].thickness *= lerp(1, kept, share_in_the_way(&puffs[i], viewpoint->eye));
    }
    return kept;
}

/* `back` is the unit vector from the subject to the eye. */
static float share_in_front(const Puff *puff, Vec3 subject, Vec3 back) {
    Vec3 place = v3_sub(puff->centre, subject);
    float before_m = v3_dot(place, back);
    float aside_m2 = v3_dot(place, place) - square(before_m);
    if (before_m <= -ENFOLDING * puff->radius_m || aside_m2 >= square(puff->radius_m)) {
        return 0;
    }
    return ramp(-ENFOLDING, ENFOLDING, before_m / puff->radius_m) *
           ramp(WISP_RADIUS_M, CLOUD_RADIUS_M, puff->radius_m) *
           smooth_ramp(puff->radius_m, CORE * puff->radius_m, sqrtf(greater(aside_m2, 0)));
}

void clear_to_subject(Puff *puffs, int count, const Viewpoint *viewpoint, Vec3 subject) {
    float view_m = viewpoint_pixel_m(viewpoint, subject) * (float)viewpoint->size.height;
    float size = SUBJECT_RADIUS_M / greater(view_m, SUBJECT_RADIUS_M);
    Vec3 back = viewpoint->orthographic ? v3_scale(viewpoint->axes.forward, -1)
                                        : v3_unit(v3_sub(viewpoint->eye, subject));
    float care = ramp(SMALL_SUBJECT / 2, SMALL_SUBJECT, size) *
                 ramp(0, IN_VIEW, -v3_dot(back, viewpoint->axes.forward));
    if (care <= 0) {
        return;
    }
    float murk = 0;
    for (int i = 0; i < count; i++) {
        murk += VEILING_THICKNESS * puffs[i].thickness * share_in_front(&puffs[i], subject, back);
    }
    float kept = share_to_keep(care * murk, MOST_MURK_WHEN_LARGE * LARGE_SUBJECT / size);
    for (int i = 0; i < count; i++) {
        puffs[i].thickness /= lerp(1, 1 / kept, square(share_in_front(&puffs[i], subject, back)));
    }
}
