#include "render/effects/puff_choice.h"

/* A puff's radius as a share of its distance: it thins from the first, and is gone at the last. */
#define LOOMING 0.12f
#define LOOMED 0.3f
#define ENGULFING 0.62f
#define LOOMED_THICKNESS 0.6f

/* Puffs whose radius is less than this share of the view's height are thinned out. */
#define SMALL_RADIUS 0.012f
#define LEAST_KEPT_WHEN_SMALL 0.2f

/* Dust is in the way if it was raised going away from the eye (these are cosines), and has grown.
 */
#define CROSSING 0.45f
#define LEAVING 0.85f
#define YOUNG_RADIUS_M 0.6f
#define GROWN_RADIUS_M 1.7f

/* The murk is the mean optical depth of such dust, over a cone round the view's axis. */
#define AHEAD_RAD 0.2f
#define MEAN_THICKNESS 0.16f /* over a puff's disc, as a share of that at its middle */
#define MOST_MURK 0.7f

#define FAINTEST 0.012f

/* Those that are left out fade over this share of the ranks that are kept. */
#define RANK_FADE 0.4f
#define MOST_THICKENING 3.0f

typedef struct {
    float layers; /* how many times the puffs cover the view */
    float murk;
} Crowding;

static float nearness_fade(float radius_m, float distance_m) {
    float size = radius_m / distance_m;
    return lerp(1, LOOMED_THICKNESS, ramp(LOOMING, LOOMED, size)) *
           smooth_ramp(ENGULFING, LOOMED, size);
}

/* 1 for all ranks when all are kept. */
static float rank_fade(float rank, float kept) {
    return saturate((kept * (1 + RANK_FADE) - rank) / (kept * RANK_FADE));
}

/* Dust is neither gained nor lost: the puffs that stay grow by what the others held. */
static void thin_if_small(Puff *puff, float radius_in_view) {
    float kept = clamp(radius_in_view / SMALL_RADIUS, LEAST_KEPT_WHEN_SMALL, 1);
    float growth = 1 / sqrtf(sqrtf(kept));
    puff->thickness *= rank_fade(puff->rank, kept) * square(growth);
    puff->radius_m *= growth;
    puff->rank = lesser(puff->rank / kept, 1);
}

static float share_in_the_way(const Puff *puff, Vec3 sight) {
    return ramp(CROSSING, LEAVING, v3_dot(v3_unit(puff->stretch_m), sight)) *
           ramp(YOUNG_RADIUS_M, GROWN_RADIUS_M, puff->radius_m);
}

static float murk_of(const Puff *puff, float distance_m, float cosine_to_axis) {
    float size_rad = puff->radius_m / distance_m;
    float aside_rad = sqrtf(greater(2 - 2 * cosine_to_axis, 0));
    float share_of_cone = lesser(square(size_rad / AHEAD_RAD), 1) *
                          ramp(AHEAD_RAD + size_rad, fabsf(AHEAD_RAD - size_rad) / 2, aside_rad);
    return MEAN_THICKNESS * puff->thickness * share_of_cone;
}

static Crowding list_seen(PuffChoice *choice, const PuffList *list, const Viewpoint *viewpoint) {
    float aspect = viewpoint->half_size.x / viewpoint->half_size.y;
    Crowding crowding = {0};
    choice->count = 0;
    for (int i = 0; i < list->count; i++) {
        const Puff *puff = &list->all[i];
        float length_m = sqrtf(square(puff->radius_m) + v3_dot(puff->stretch_m, puff->stretch_m));
        if (!viewpoint_sees_sphere(viewpoint, puff->centre, length_m)) {
            continue;
        }
        Vec3 place = v3_sub(puff->centre, viewpoint->eye);
        float distance_m = greater(viewpoint->orthographic ? v3_dot(place, viewpoint->axes.forward)
                                                           : v3_length(place),
                                   VIEW_NEAR_M);
        float view_m = 2 * viewpoint->half_size.y * (viewpoint->orthographic ? 1 : distance_m);
        Puff *seen = &choice->seen[choice->count];
        *seen = *puff;
        seen->thickness *= nearness_fade(puff->radius_m, distance_m);
        thin_if_small(seen, puff->radius_m / view_m);
        if (seen->thickness > FAINTEST) {
            Vec3 sight = viewpoint->orthographic ? viewpoint->axes.forward : v3_unit(place);
            float in_the_way = share_in_the_way(puff, sight);
            choice->in_the_way[choice->count] = in_the_way;
            crowding.murk +=
                in_the_way * murk_of(seen, distance_m, v3_dot(sight, viewpoint->axes.forward));
            crowding.layers +=
                lesser(PI * seen->radius_m * length_m / (square(view_m) * aspect), 1);
            choice->keys[choice->count] = depth_key(distance_m, choice->count);
            choice->count++;
        }
    }
    return crowding;
}

void puffs_choose(PuffChoice *choice, const PuffList *list, const Viewpoint *viewpoint,
                  float most_layers) {
    Crowding crowding = list_seen(choice, list, viewpoint);
    depth_sort(choice->keys, choice->spare, choice->count);

    float kept = most_layers / greater(crowding.layers, most_layers);
    float thickening = lesser(1 / kept, MOST_THICKENING);
    choice->clearing = MOST_MURK / hypotf(MOST_MURK, crowding.murk);
    int seen_count = choice->count;
    choice->count = 0;
    for (int i = 0; i < seen_count; i++) {
        int index = choice->keys[i].index;
        Puff puff = choice->seen[index];
        puff.thickness *= rank_fade(puff.rank, kept) * thickening;
        puff.thickness *= powf(choice->clearing, choice->in_the_way[index]);
        if (puff.thickness > FAINTEST) {
            choice->chosen[choice->count++] = puff;
        }
    }
}
