#include "render/effects/puff_choice.h"

#include "render/effects/puff_clearing.h"

/* A puff's radius as a share of its distance: it thins from the first, and is gone at the last. */
#define LOOMING 0.12f
#define LOOMED 0.3f
#define ENGULFING 0.62f
#define LOOMED_THICKNESS 0.6f

/* Puffs whose radius is less than this share of the view's height are thinned out. */
#define SMALL_RADIUS 0.012f
#define LEAST_KEPT_WHEN_SMALL 0.2f

#define FAINTEST 0.012f

/* Ranks above a cutoff are left out, and this share of those below it fade towards it. */
#define RANK_FADE 0.3f
#define KEEPS_ALL (1 / (1 - RANK_FADE))
#define MOST_THICKENING 3.0f

static float nearness_fade(float radius_m, float distance_m) {
    float size = radius_m / distance_m;
    return lerp(1, LOOMED_THICKNESS, ramp(LOOMING, LOOMED, size)) *
           smooth_ramp(ENGULFING, LOOMED, size);
}

static float rank_fade(float rank, float cutoff) {
    return ramp(cutoff, cutoff * (1 - RANK_FADE), rank);
}

/* Dust is neither gained nor lost: the puffs that stay grow by what the others held. */
static void thin_if_small(Puff *puff, float radius_in_view) {
    float kept = clamp(radius_in_view / SMALL_RADIUS, LEAST_KEPT_WHEN_SMALL, 1);
    float growth = 1 / sqrtf(sqrtf(kept));
    puff->thickness *= rank_fade(puff->rank, kept * KEEPS_ALL) * square(growth);
    puff->radius_m *= growth;
    puff->rank = lesser(puff->rank / kept, 1);
}

/* Gives how many times they cover the view. */
static float list_seen(PuffChoice *choice, const PuffList *list, const Viewpoint *viewpoint) {
    float aspect = viewpoint->half_size.x / viewpoint->half_size.y;
    float layers = 0;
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
            layers += lesser(PI * seen->radius_m * length_m / (square(view_m) * aspect), 1);
            choice->keys[choice->count] = depth_key(distance_m, choice->count);
            choice->count++;
        }
    }
    return layers;
}

void puffs_choose(PuffChoice *choice, const PuffList *list, const Viewpoint *viewpoint,
                  float most_layers) {
    float layers = list_seen(choice, list, viewpoint);
    choice->clearing = clear_the_way(choice->seen, choice->count, viewpoint);
    for (int i = 0; i < list->subject_count; i++) {
        clear_to_subject(choice->seen, choice->count, viewpoint, list->subjects[i]);
    }
    depth_sort(choice->keys, choice->spare, choice->count);

    float cutoff = most_layers / greater(layers, most_layers / KEEPS_ALL);
    float thickening = clamp(1 / (cutoff * (1 - RANK_FADE / 2)), 1, MOST_THICKENING);
    int seen_count = choice->count;
    choice->count = 0;
    for (int i = 0; i < seen_count; i++) {
        Puff puff = choice->seen[choice->keys[i].index];
        puff.thickness *= rank_fade(puff.rank, cutoff) * thickening;
        if (puff.thickness > FAINTEST) {
            choice->chosen[choice->count++] = puff;
        }
    }
}
