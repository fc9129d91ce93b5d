#include "sim/loose_props.h"

#include "sim/vehicle/vehicle.h"

#define DRAG_COEFFICIENT 0.6f
#define SPIN_LAG_S 1.5f /* rolling drag, without which a barrel would roll for ever */

#define STILL_MPS 0.12f
#define REST_AFTER_S 0.4f

/* A hull has upright sides, but real tyres and bumpers scoop what they hit into the air. */
#define SCOOP_SHARE 0.35f /* of the closing speed */
#define MOST_SCOOP_MPS 6.0f

static PointCloud corners_of(Arena *arena, const ModelHulls *model, Mat4 transform) {
    int count = 0;
    for (int i = 0; i < model->count; i++) {
        count += model->hulls[i].corner_count;
    }
    if (count == 0) {
        /* A model with nothing solid in it is a point. */
        return (PointCloud){arena_copy(arena, &transform.col[3], sizeof(Vec3)), 1};
    }
    PointCloud cloud = {ARENA_ARRAY(arena, Vec3, count), 0};
    for (int i = 0; i < model->count; i++) {
        for (int j = 0; j < model->hulls[i].corner_count; j++) {
            cloud.points[cloud.count++] = mat4_point(transform, model->hulls[i].corners[j]);
        }
    }
    return cloud;
}

Vec3 loose_box_inertia_kgm2(Vec3 size_m, float mass_kg) {
    Vec3 squares = v3_mul(size_m, size_m);
    Vec3 spread = v3(squares.y + squares.z, squares.z + squares.x, squares.x + squares.y);
    return v3_scale(spread, mass_kg / 12);
}

/* It has a box's inertia, about a point half way from the box's centre to its corners' mean. */
static BodyDesc weigh(PointCloud cloud, float mass_kg, LooseProp *out) {
    Box bounds = box_empty();
    Vec3 sum = v3(0, 0, 0);
    for (int i = 0; i < cloud.count; i++) {
        bounds = box_grow(bounds, cloud.points[i]);
        sum = v3_add(sum, cloud.points[i]);
    }
    out->home = v3_lerp(box_centre(bounds), v3_scale(sum, 1 / (float)cloud.count), 0.5f);
    for (int i = 0; i < cloud.count; i++) {
        cloud.points[i] = v3_sub(cloud.points[i], out->home);
        out->radius_m = greater(out->radius_m, v3_length(cloud.points[i]));
    }

    const float least_size_m = 0.1f;
    Vec3 size = glms_vec3_maxv(box_size(bounds), glms_vec3_fill(least_size_m));
    float area_m2 = (size.x * size.y + size.y * size.z + size.z * size.x) / 3;
    out->drag_ipm = AIR_DENSITY_KGPM3 * DRAG_COEFFICIENT * area_m2 / (2 * mass_kg);

    return (BodyDesc){.points = cloud.points,
                      .point_count = cloud.count,
                      .mass_kg = mass_kg,
                      .inertia_kgm2 = loose_box_inertia_kgm2(size, mass_kg)};
}

LooseProps loose_props_create(Arena *arena, const Track *track, const ModelHulls *hulls,
                              int first_body) {
    LooseProps loose = {
        .props = ARENA_ARRAY(arena, LooseProp, TRACK_MOST_LOOSE_PROPS),
        .bodies = ARENA_ARRAY(arena, BodyDesc, TRACK_MOST_LOOSE_PROPS),
        .first_body = first_body,
    };
    for (int i = 0; i < track->prop_count; i++) {
        const Prop *prop = &track->props[i];
        if (prop_is_loose(prop)) {
            PointCloud cloud = corners_of(arena, &hulls[prop->model], prop->transform);
            loose.bodies[loose.count] = weigh(cloud, prop->mass_kg, &loose.props[loose.count]);
            loose.count++;
        }
    }
    return loose;
}

void loose_props_set_out(const LooseProps *loose, LooseState *states) {
    for (int i = 0; i < loose->count; i++) {
        states[i] = (LooseState){.body.pose = {loose->props[i].home, glms_quat_identity()}};
    }
}

bool loose_is_within_reach(const BodyState *body, Vec3 place, float gap_m) {
    float reach_m = gap_m + v3_length(body->velocity_mps) * (LOOSE_LOOK_TICKS + 1) * TICK_S;
    return glms_vec3_distance2(body->pose.position, place) < square(reach_m);
}

/* One that lies against a moving prop may be leaning on it, and so must fall too. */
static LoosePhase look_about(const LooseProps *loose, const LooseState *states, int index,
                             const BodyMove *moves, int move_count) {
    Vec3 place = states[index].body.pose.position;
    LoosePhase phase = LOOSE_RESTING;
    for (int i = 0; i < move_count; i++) {
        int other = moves[i].body - loose->first_body;
        float gap_m = loose->props[index].radius_m +
                      (other < 0 ? LOOSE_CAR_REACH_M : loose->props[other].radius_m);
        if (loose_is_within_reach(moves[i].to, place, gap_m)) {
            if (other >= 0 && states[other].still_s == 0 &&
                v3_distance(moves[i].from.position, place) < gap_m) {
                return LOOSE_MOVING;
            }
            phase = LOOSE_WAITING;
        }
    }
    return phase;
}

void loose_fly(float drag_ipm, BodyState *body) {
    float drag_share = drag_ipm * v3_length(body->velocity_mps) * TICK_S;
    body->velocity_mps = v3_scale(body->velocity_mps, 1 / (1 + drag_share));
    body->velocity_mps.y -= GRAVITY_MPS2 * TICK_S;
    body->spin_radps = v3_scale(body->spin_radps, 1 - TICK_S / SPIN_LAG_S);
    body->pose.position = v3_add_scaled(body->pose.position, body->velocity_mps, TICK_S);
    body->pose.rotation = quat_advance(body->pose.rotation, body->spin_radps, TICK_S);
}

static BodyMove move_of(const LooseProps *loose, LooseState *states, int index) {
    LooseState *state = &states[index];
    BodyMove move = {.body = loose->first_body + index,
                     .from = state->body.pose,
                     .to = &state->body,
                     .waiting = state->phase == LOOSE_WAITING};
    if (!move.waiting) {
        loose_fly(loose->props[index].drag_ipm, &state->body);
    }
    return move;
}

int loose_props_move(const LooseProps *loose, LooseState *states, int tick, BodyMove *moves,
                     int car_count) {
    int count = car_count;
    for (int i = 0; i < loose->count; i++) {
        if (states[i].phase == LOOSE_MOVING) {
            moves[count++] = move_of(loose, states, i);
        }
    }
    int moving_count = count;
    for (int i = int_wrap(tick, LOOSE_LOOK_TICKS); i < loose->count; i += LOOSE_LOOK_TICKS) {
        if (states[i].phase != LOOSE_MOVING) {
            states[i].phase = look_about(loose, states, i, moves, moving_count);
            states[i].still_s = TICK_S;
            if (states[i].phase == LOOSE_MOVING) {
                moves[count++] = move_of(loose, states, i);
            }
        }
    }
    for (int i = 0; i < loose->count; i++) {
        if (states[i].phase == LOOSE_WAITING) {
            moves[count++] = move_of(loose, states, i);
        }
    }
    return count;
}

/* It changes the prop's direction and not its speed, so it adds no energy. */
void loose_prop_kick(BodyState *body, float closing_mps) {
    Vec3 velocity = body->velocity_mps;
    velocity.y = greater(velocity.y, lesser(SCOOP_SHARE * closing_mps, MOST_SCOOP_MPS));
    body->velocity_mps = v3_scale(v3_unit(velocity), v3_length(body->velocity_mps));
}

void loose_settle(LooseState *state, float radius_m) {
    float speed_mps =
        v3_length(state->body.velocity_mps) + v3_length(state->body.spin_radps) * radius_m;
    if (state->phase == LOOSE_MOVING || speed_mps > 0) {
        state->phase = LOOSE_MOVING;
        state->still_s = speed_mps < STILL_MPS ? state->still_s + TICK_S : 0;
    }
    if (state->phase == LOOSE_MOVING && state->still_s > REST_AFTER_S) {
        *state = (LooseState){.body.pose = state->body.pose, .phase = LOOSE_WAITING};
    }
}

void loose_props_settle(const LooseProps *loose, LooseState *states) {
    for (int i = 0; i < loose->count; i++) {
        if (states[i].phase != LOOSE_RESTING) {
            loose_settle(&states[i], loose->props[i].radius_m);
        }
    }
}

void loose_props_describe(const LooseProps *loose, const LooseState *states, RaceFrame *out) {
    out->prop_count = loose->count;
    for (int i = 0; i < loose->count; i++) {
        out->props[i] = (PropFrame){loose->props[i].home, states[i].body.pose};
    }
}
