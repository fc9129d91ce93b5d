#include "screens/editor/picking.h"

#include <cglm/ray.h>

#define FARTHEST_M 12000.0f
#define SKY_M 400.0f

/* A step along the ray, as a share of its height over the land: less than any slope could close. */
#define STRIDE_SHARE 0.25f
#define LEAST_STRIDE_M 0.5f
#define HALVINGS 12

/* A model that is sunk, or lies flat on the land, can still be picked. */
#define BURIED_M 1.0f

static Vec3 along(Ray ray, float distance_m) {
    return v3_add_scaled(ray.origin, ray.direction, distance_m);
}

bool pick_level(Ray ray, float height_m, Vec3 *out) {
    float distance_m = (height_m - ray.origin.y) / ray.direction.y;
    bool meets = distance_m > 0 && distance_m < FARTHEST_M;
    *out = meets ? along(ray, distance_m) : *out;
    return meets;
}

static float clearance_m(const Draft *shown, Vec3 at) {
    return at.y - (shown ? height_field_height_m(&shown->track.terrain.levels[0], at.x, at.z) : 0);
}

static float distance_to_land_m(const Draft *shown, Ray ray) {
    float clear_m = 0;
    float far_m = 0;
    float above_m = greater(clearance_m(shown, ray.origin), 0);
    while (above_m >= 0) {
        clear_m = far_m;
        far_m += LEAST_STRIDE_M + STRIDE_SHARE * above_m;
        if (far_m > FARTHEST_M) {
            return INFINITY;
        }
        above_m = clearance_m(shown, along(ray, far_m));
    }
    for (int i = 0; i < HALVINGS; i++) {
        float middle_m = (clear_m + far_m) / 2;
        *(clearance_m(shown, along(ray, middle_m)) < 0 ? &far_m : &clear_m) = middle_m;
    }
    return far_m;
}

/* Its direction is scaled with the space, so that distances along it stay the world's. */
static Ray ray_within(Ray ray, Mat4 transform) {
    Mat4 inverse = glms_mat4_inv(transform);
    return (Ray){mat4_point(inverse, ray.origin), glms_mat4_mulv3(inverse, ray.direction, 0)};
}

static bool meets_box(Ray ray, Box box, float within_m) {
    float enter_m = 0;
    float leave_m = within_m;
    for (int axis = 0; axis < 3; axis++) {
        float low_m = (box.low.raw[axis] - ray.origin.raw[axis]) / ray.direction.raw[axis];
        float high_m = (box.high.raw[axis] - ray.origin.raw[axis]) / ray.direction.raw[axis];
        enter_m = fmaxf(enter_m, fminf(low_m, high_m));
        leave_m = fminf(leave_m, fmaxf(low_m, high_m));
    }
    return enter_m <= leave_m;
}

/* These two give `within_m` if nothing is nearer. */
static float distance_to_mesh_m(const ModelMesh *mesh, Ray ray, float within_m) {
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *corners = &mesh->indices[i];
        float distance_m;
        if (glm_ray_triangle(ray.origin.raw, ray.direction.raw,
                             mesh->vertices[corners[0]].position.raw,
                             mesh->vertices[corners[1]].position.raw,
                             mesh->vertices[corners[2]].position.raw, &distance_m)) {
            within_m = lesser(within_m, distance_m);
        }
    }
    return within_m;
}

static float distance_to_model_m(const Model *model, Mat4 transform, Ray ray, float within_m) {
    ray = ray_within(ray, transform);
    int node_count = meets_box(ray, model->bounds, within_m) ? model->node_count : 0;
    for (const ModelNode *node = model->nodes; node < model->nodes + node_count; node++) {
        for (int i = 0; i < node->mesh_count && !node->collision; i++) {
            const ModelMesh *mesh = &model->meshes[node->meshes[i]];
            Ray own = mesh->skinned ? ray : ray_within(ray, node->to_model);
            if (meets_box(own, mesh->bounds, within_m)) {
                within_m = distance_to_mesh_m(mesh, own, within_m);
            }
        }
    }
    return within_m;
}

GroundPick pick_ground(const Draft *shown, Ray ray) {
    float land_m = distance_to_land_m(shown, ray);
    float nearest_m = land_m;
    for (int i = 0; shown && i < shown->track.first_listed_prop; i++) {
        const Prop *prop = &shown->track.props[i];
        nearest_m =
            distance_to_model_m(&shown->track.models[prop->model], prop->transform, ray, nearest_m);
    }
    bool found = isfinite(nearest_m);
    return (GroundPick){found, along(ray, found ? nearest_m : SKY_M), nearest_m < land_m};
}

const Thing *pick_thing(const Things *things, const Draft *shown, const Wires *wires, Vec2 at_px,
                        unsigned kinds, float reach_px) {
    Ray ray = wires_ray(wires, at_px);
    float nearest_m = distance_to_land_m(shown, ray) + BURIED_M;
    const Thing *by_dot = NULL;
    const Thing *by_model = NULL;
    for (ThingKind kind = 0; kind < THING_KINDS; kind++) {
        for (int i = 0; kinds & 1U << kind && i < things->counts[kind]; i++) {
            const Thing *thing = &things->of_kind[kind][i];
            const Model *model = thing_model(thing, shown);
            if (model) {
                float away_m = distance_to_model_m(model, thing_transform(thing), ray, nearest_m);
                by_model = away_m < nearest_m ? thing : by_model;
                nearest_m = away_m;
            } else {
                float away_px = wires_distance_px(wires, thing->at, thing->at, at_px);
                by_dot = away_px < reach_px ? thing : by_dot;
                reach_px = lesser(reach_px, away_px);
            }
        }
    }
    return by_dot ? by_dot : by_model;
}
