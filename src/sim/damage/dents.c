#include "sim/damage/dents.h"

/* What a wall takes from a car at 65 km/h. It makes a dent of about two thirds of the most. */
#define CRUSH_JPKG 160.0f

/* Metal is drawn in round what was struck, and more of it the deeper the dent. */
#define SURROUND_M 0.45f
#define SURROUND_PER_DEPTH 2.2f

#define LEAST_NEW_DEPTH_M 0.004f
#define SAME_PLACE_SHARE 0.7f /* of the larger reach */
#define SAME_WAY_COSINE 0.5f

static float depth_m(const Dent *dent) {
    return v3_length(dent->push_m);
}

static float half_width_of(const Dent *dent) {
    return dent->reach_m - SURROUND_M - SURROUND_PER_DEPTH * depth_m(dent);
}

static Dent make_dent(Vec3 centre, Vec3 way, float half_width_m, float deep_m) {
    return (Dent){centre, v3_scale(way, deep_m),
                  half_width_m + SURROUND_M + SURROUND_PER_DEPTH * deep_m};
}

/* The deeper of the two moves least, and each crushes its share of what the other has left. */
static Dent merged(const Dent *first, const Dent *second) {
    float first_m = depth_m(first);
    float second_m = depth_m(second);
    float share = second_m / (first_m + second_m);
    float apart_m = v3_distance(first->centre, second->centre);
    Vec3 way = v3_add(first->push_m, second->push_m);
    return make_dent(v3_lerp(first->centre, second->centre, share),
                     v3_unit(v3_length(way) > 0 ? way : first->push_m),
                     lerp(half_width_of(first), half_width_of(second), share) +
                         apart_m * share * (1 - share),
                     first_m + second_m - first_m * second_m / DENT_MOST_DEPTH_M);
}

/* The nearest that lies in the same place and was pushed the same way, or null. */
static Dent *find_alike(Dents *dents, const Dent *dent) {
    Dent *nearest = NULL;
    float nearest_m = INFINITY;
    for (int i = 0; i < dents->count; i++) {
        Dent *other = &dents->items[i];
        float apart_m = v3_distance(other->centre, dent->centre);
        if (apart_m <
                lesser(nearest_m, SAME_PLACE_SHARE * greater(other->reach_m, dent->reach_m)) &&
            v3_dot(v3_unit(other->push_m), v3_unit(dent->push_m)) > SAME_WAY_COSINE) {
            nearest = other;
            nearest_m = apart_m;
        }
    }
    return nearest;
}

/* Of the full list and one more, it merges the two whose merging shows least. */
static void squeeze_in(Dents *dents, Dent dent) {
    int kept = 0;
    Dent *dropped = &dent;
    float least_cost = INFINITY;
    for (int i = 0; i < CAR_MOST_DENTS; i++) {
        for (int j = i + 1; j <= CAR_MOST_DENTS; j++) {
            Dent *other = j < CAR_MOST_DENTS ? &dents->items[j] : &dent;
            float cost = v3_distance(dents->items[i].centre, other->centre) *
                         lesser(depth_m(&dents->items[i]), depth_m(other));
            if (cost < least_cost) {
                least_cost = cost;
                kept = i;
                dropped = other;
            }
        }
    }
    dents->items[kept] = merged(&dents->items[kept], dropped);
    *dropped = dent;
}

void dents_add(Dents *dents, Vec3 centre, Vec3 way, float half_width_m, float energy_jpkg) {
    float deep_m = -DENT_MOST_DEPTH_M * expm1f(-energy_jpkg / CRUSH_JPKG);
    Dent dent = make_dent(centre, way, half_width_m, deep_m);
    Dent *alike = find_alike(dents, &dent);
    if (alike) {
        *alike = merged(alike, &dent);
    } else if (deep_m >= LEAST_NEW_DEPTH_M && dents->count < CAR_MOST_DENTS) {
        dents->items[dents->count++] = dent;
    } else if (deep_m >= LEAST_NEW_DEPTH_M) {
        squeeze_in(dents, dent);
    }
}
