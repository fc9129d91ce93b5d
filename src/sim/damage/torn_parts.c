#include "sim/damage/torn_parts.h"

#include "core/random.h"
#include "sim/track_physics.h"

/* Every part is taken for a plate of glass fibre with its brackets. */
#define PLATE_KGPM2 7.0f
#define LEAST_SIZE_M 0.2f
#define LEAST_HALF_THICKNESS_M 0.015f
#define CORE_CORNERS 6

#define FACE_DRAG_IPM (AIR_DENSITY_KGPM3 * 1.2f / (2 * PLATE_KGPM2))
#define EDGE_DRAG_IPM (FACE_DRAG_IPM / 8)

/* The air presses on a plate ahead of its middle, which turns it broadside and then on over. */
#define PRESSURE_LEAD 1.0f
#define MOST_SPIN_RADPS 22.0f

/* A part keeps this share of the velocity that the crash took from its car, and springs away. */
#define CARRY_ON_SHARE 0.4f
#define LEAST_SPRING_MPS 2.5f
#define MOST_SPRING_MPS 6.5f
#define FULL_SPRING_JOLT_MPS 25.0f
#define SPRING_SCATTER 0.45f
#define SPIN_PER_SPRING_IPM 2.2f
#define WALL_GAP_M 0.1f

#define STIRRING_MPS 0.3f /* a car that is slower does not disturb a resting part */
#define LEAST_HEARD_MPS 0.8f
#define BORNE_NORMAL_Y 0.5f

typedef struct {
    int car;
    int part;
} PartId;

static int first_body(const Sim *sim, int car) {
    int body = sim->car_count + sim->loose.count;
    for (int i = 0; i < car; i++) {
        body += sim->vehicles[i].shape->part_count;
    }
    return body;
}

int torn_parts_body_count(const Sim *sim) {
    return sim->damage == DAMAGE_OFF ? 0 : first_body(sim, sim->car_count) - first_body(sim, 0);
}

static float radius_m(const CarPart *part) {
    return greater(v3_length(box_size(part->bounds)), LEAST_SIZE_M) / 2;
}

/* The axis along which it is thinnest. */
static Vec3 face_normal(const CarPart *part) {
    Vec3 size = box_size(part->bounds);
    float least_m = glms_vec3_min(size);
    if (size.y == least_m) {
        return V3_UP;
    }
    return size.x == least_m ? v3(1, 0, 0) : v3(0, 0, 1);
}

/* A small core gives even a flat sheet some thickness. */
static void shape_body(Physics *physics, int body, const CarPart *part) {
    Vec3 points[PART_MOST_CORNERS + CORE_CORNERS] = {0};
    for (int i = 0; i < CORE_CORNERS; i++) {
        points[i].raw[i / 2] = i % 2 ? LEAST_HALF_THICKNESS_M : -LEAST_HALF_THICKNESS_M;
    }
    for (int i = 0; i < part->corner_count; i++) {
        points[CORE_CORNERS + i] = v3_sub(part->corners[i], part->centre);
    }
    Vec3 size = glms_vec3_maxv(box_size(part->bounds), glms_vec3_fill(LEAST_SIZE_M));
    float mass_kg = PLATE_KGPM2 * size.x * size.y * size.z / glms_vec3_min(size);
    BodyDesc desc = {.points = points,
                     .point_count = CORE_CORNERS + part->corner_count,
                     .mass_kg = mass_kg,
                     .inertia_kgm2 = loose_box_inertia_kgm2(size, mass_kg)};
    physics_set_body(physics, body, &desc);
}

void torn_parts_shape_bodies(Sim *sim) {
    for (int car = 0; sim->damage != DAMAGE_OFF && car < sim->car_count; car++) {
        const CarShape *shape = sim->vehicles[car].shape;
        for (int i = 0; i < shape->part_count; i++) {
            shape_body(sim->physics, first_body(sim, car) + i, &shape->parts[i]);
        }
    }
}

static bool is_torn(const CarState *car, int part) {
    return car->torn >> part & 1;
}

static Vec3 random_vector(Random *random) {
    Vec3 vector;
    for (int i = 0; i < COUNT_OF(vector.raw); i++) {
        vector.raw[i] = random_between(random, -1, 1);
    }
    return vector;
}

/* Where it sits on the car, or nearer the car's middle if that is in a wall or the ground. */
static Vec3 starting_place(const Sim *sim, Pose car, const CarPart *part) {
    Vec3 arm = v3_sub(pose_point(car, part->centre), car.position);
    Vec3 way = v3_unit(arm);
    float reach_m = v3_length(arm) + WALL_GAP_M;
    float clear =
        ground_cast_ray(sim_ground(sim), car.position, v3_add_scaled(car.position, way, reach_m));
    return v3_add_scaled(car.position, way, greater(clear * reach_m - WALL_GAP_M, 0));
}

static BodyState launch(const Sim *sim, PartId id) {
    const CarState *car = &sim->state.cars[id.car];
    const BodyState *body = &car->vehicle.body;
    Vec3 place = starting_place(sim, body->pose, &sim->vehicles[id.car].shape->parts[id.part]);
    Vec3 arm = v3_sub(place, body->pose.position);
    Random random = random_seeded((uint64_t)sim->state.tick,
                                  (uint64_t)id.car * CAR_MOST_PARTS + (uint64_t)id.part);

    float spring_mps = lerp(LEAST_SPRING_MPS, MOST_SPRING_MPS,
                            ramp(0, FULL_SPRING_JOLT_MPS, v3_length(car->jolt.change_mps)));
    Vec3 way = v3_add_scaled(v3_add(v3_unit(arm), V3_UP), random_vector(&random), SPRING_SCATTER);
    Vec3 velocity = v3_add(body->velocity_mps, v3_cross(body->spin_radps, arm));
    velocity = v3_add_scaled(velocity, car->jolt.change_mps, -CARRY_ON_SHARE);
    return (BodyState){
        .pose = {place, body->pose.rotation},
        .velocity_mps = v3_add_scaled(velocity, v3_unit(way), spring_mps),
        .spin_radps = v3_add_scaled(body->spin_radps, v3_unit(random_vector(&random)),
                                    SPIN_PER_SPRING_IPM * spring_mps),
    };
}

static void release(Sim *sim, int index, SimEvents *events) {
    CarState *car = &sim->state.cars[index];
    for (int i = 0; i < sim->vehicles[index].shape->part_count; i++) {
        if (car->damage.looseness[i] < 1 || is_torn(car, i)) {
            continue;
        }
        car->torn |= 1U << i;
        car->parts[i] = (LooseState){launch(sim, (PartId){index, i}), .phase = LOOSE_MOVING};
        Vec3 leaving_mps = v3_sub(car->parts[i].body.velocity_mps, car->vehicle.body.velocity_mps);
        events_add(events, (SimEvent){.kind = EVENT_TORN,
                                      .car = index,
                                      .other_car = -1,
                                      .point = car->parts[i].body.pose.position,
                                      .closing_mps = v3_length(leaving_mps),
                                      .normal = v3_unit(leaving_mps),
                                      .surface = -1,
                                      .part = i});
    }
}

static void flutter(const CarPart *part, BodyState *body) {
    Vec3 normal = glms_quat_rotatev(body->pose.rotation, face_normal(part));
    Vec3 velocity = body->velocity_mps;
    float drag_share = FACE_DRAG_IPM * v3_length(velocity) * TICK_S;
    Vec3 gain_mps = v3_scale(normal, -v3_dot(velocity, normal) * drag_share / (1 + drag_share));
    body->velocity_mps = v3_add(velocity, gain_mps);

    Vec3 spin = v3_add_scaled(body->spin_radps, v3_cross(v3_unit(velocity), gain_mps),
                              PRESSURE_LEAD / radius_m(part));
    body->spin_radps = v3_scale(spin, MOST_SPIN_RADPS / greater(v3_length(spin), MOST_SPIN_RADPS));
    loose_fly(EDGE_DRAG_IPM, body);
}

static bool is_stirred(const Sim *sim, const CarPart *part, Vec3 place) {
    for (int i = 0; i < sim->car_count; i++) {
        const BodyState *car = sim->moves[i].to;
        if (loose_is_within_reach(car, place, radius_m(part) + LOOSE_CAR_REACH_M) &&
            v3_length(car->velocity_mps) > STIRRING_MPS) {
            return true;
        }
    }
    return false;
}

/* Adds a move after the cars' for each part that needs one, and gives how many it added. */
static int list_moves(Sim *sim, PartId *ids) {
    int count = 0;
    for (int car = 0; car < sim->car_count; car++) {
        CarState *owner = &sim->state.cars[car];
        for (int i = 0; owner->torn >> i != 0; i++) {
            const CarPart *part = &sim->vehicles[car].shape->parts[i];
            LooseState *state = &owner->parts[i];
            if (is_torn(owner, i) && state->phase != LOOSE_MOVING &&
                int_wrap(sim->state.tick + car, LOOSE_LOOK_TICKS) == 0) {
                bool stirred = is_stirred(sim, part, state->body.pose.position);
                state->phase = stirred ? LOOSE_WAITING : LOOSE_RESTING;
            }
            if (state->phase == LOOSE_RESTING) {
                continue;
            }
            sim->moves[sim->car_count + count] =
                (BodyMove){.body = first_body(sim, car) + i,
                           .from = state->body.pose,
                           .to = &state->body,
                           .waiting = state->phase == LOOSE_WAITING};
            ids[count++] = (PartId){car, i};
            if (state->phase == LOOSE_MOVING) {
                flutter(part, &state->body);
            }
        }
    }
    return count;
}

static void note_contact(Sim *sim, PartId id, const Contact *contact, SimEvents *events) {
    LooseState *state = &sim->state.cars[id.car].parts[id.part];
    if (contact->other != PHYSICS_STATIC) {
        loose_prop_kick(&state->body, contact->closing_mps);
        if (contact->normal.y > BORNE_NORMAL_Y) {
            state->still_s = 0; /* or it would hang in the air once the car had gone */
        }
    }
    if (contact->closing_mps > LEAST_HEARD_MPS) {
        SimEvent event = track_physics_event(sim, contact);
        event.kind = EVENT_PART_HIT;
        event.car = id.car;
        event.part = id.part;
        events_add(events, event);
    }
}

/* A car that does not yield could force a part through anything, so this has the last word. */
static void keep_outside(const Sim *sim, const BodyMove *move) {
    Vec3 step = v3_sub(move->to->pose.position, move->from.position);
    Vec3 beyond = v3_add_scaled(move->to->pose.position, v3_unit(step), LEAST_HALF_THICKNESS_M / 2);
    if (ground_cast_ray(sim_ground(sim), move->from.position, beyond) < 1) {
        move->to->pose.position = move->from.position;
        move->to->velocity_mps = v3(0, 0, 0);
    }
}

void torn_parts_step(Sim *sim, SimEvents *events) {
    for (int car = 0; sim->damage != DAMAGE_OFF && car < sim->car_count; car++) {
        release(sim, car, events);
    }
    PartId ids[MAX_CARS * CAR_MOST_PARTS];
    int count = list_moves(sim, ids);
    if (count == 0) {
        return;
    }
    Contacts contacts;
    physics_step_debris(sim->physics, sim->moves, sim->car_count, count, TICK_S, &contacts);
    for (int i = 0; i < contacts.count; i++) {
        note_contact(sim, ids[contacts.items[i].body - sim->car_count], &contacts.items[i], events);
    }
    for (int i = 0; i < count; i++) {
        keep_outside(sim, &sim->moves[sim->car_count + i]);
        loose_settle(&sim->state.cars[ids[i].car].parts[ids[i].part],
                     radius_m(&sim->vehicles[ids[i].car].shape->parts[ids[i].part]));
    }
}

void torn_parts_describe(const CarState *car, DamageFrame *out) {
    for (int i = 0; i < CAR_MOST_PARTS; i++) {
        out->parts[i] =
            (PartFrame){car->damage.looseness[i], is_torn(car, i), car->parts[i].body.pose};
    }
}
