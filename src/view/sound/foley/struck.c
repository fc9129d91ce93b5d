#include "view/sound/foley/struck.h"

/* A contact may be this far outside what is drawn. */
#define MARGIN_M 0.4f

/* What pushes a car upwards this much is taken for the ground. */
#define GROUND_NORMAL_Y 0.75f

typedef struct {
    Box bounds; /* in the model's space */
    Mat4 to_model;
    float volume_m3;
    Substance substance;
} Solid;

struct Struck {
    const Surfaces *surfaces;
    Box *reaches; /* of each solid, in the world */
    Solid *solids;
    int solid_count;
    const Prop *loose[TRACK_MOST_LOOSE_PROPS];
};

static Solid solid_of(const Track *track, const Prop *prop) {
    float scale = v3_length(glms_vec3(prop->transform.col[0]));
    Box drawn = track->models[prop->model].bounds;
    Box bounds = {glms_vec3_subs(drawn.low, MARGIN_M / scale),
                  glms_vec3_adds(drawn.high, MARGIN_M / scale)};
    Vec3 size_m = v3_scale(box_size(bounds), scale);
    return (Solid){bounds, glms_mat4_inv(prop->transform), size_m.x * size_m.y * size_m.z,
                   prop->substance};
}

Struck *struck_create(Arena *arena, const Track *track) {
    Struck *struck = ARENA_NEW(arena, Struck);
    struck->surfaces = track->surfaces;
    struck->reaches = ARENA_ARRAY(arena, Box, track->prop_count);
    struck->solids = ARENA_ARRAY(arena, Solid, track->prop_count);
    int loose_count = 0;
    for (int i = 0; i < track->prop_count; i++) {
        const Prop *prop = &track->props[i];
        if (prop_is_loose(prop)) {
            struck->loose[loose_count++] = prop;
        } else if (prop->solid) {
            Solid solid = solid_of(track, prop);
            struck->reaches[struck->solid_count] = box_transform(solid.bounds, prop->transform);
            struck->solids[struck->solid_count++] = solid;
        }
    }
    return struck;
}

static bool holds(const Box *box, Vec3 point) {
    return box_overlaps(box, &(Box){point, point});
}

Substance struck_substance(const Struck *struck, const SimEvent *hit) {
    if (hit->surface < 0) {
        return SUBSTANCE_CAR;
    }
    Substance substance = struck->surfaces->defs[hit->surface].sound.substance;
    float least_m3 = INFINITY;
    for (int i = 0; i < struck->solid_count && hit->normal.y < GROUND_NORMAL_Y; i++) {
        const Solid *solid = &struck->solids[i];
        if (holds(&struck->reaches[i], hit->point) && solid->volume_m3 < least_m3 &&
            holds(&solid->bounds, mat4_point(solid->to_model, hit->point))) {
            least_m3 = solid->volume_m3;
            substance = solid->substance;
        }
    }
    return substance;
}

const Prop *struck_loose_prop(const Struck *struck, int index) {
    return struck->loose[index];
}
