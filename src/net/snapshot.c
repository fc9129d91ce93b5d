#include "net/snapshot.h"

#include <assert.h>
#include <string.h>

#define WORLD_M 30000.0f
#define LONGEST_RACE_M 1e7f
#define LONGEST_RACE_S 2e5f
#define MOST_COUNT 1e7f

typedef enum {
    VALUE_FLOAT,
    VALUE_INT,
    VALUE_SHORT,
    VALUE_BYTE
} ValueKind;

/* Values that change together. A row that has not changed costs one bit. */
typedef struct {
    size_t offset;
    size_t stride;
    int count;
    ValueKind kind;
    float step;
    float low, high;
    int usual_bits; /* of its change over a fifth of a second, in steps */
} Row;

typedef struct {
    const Row *rows;
    int count;
} RowTable;

#define ONE(member) offsetof(CarState, member), 0, 1
#define RUN(member, count) offsetof(CarState, member), sizeof(float), (count)
#define WHEELS(member) offsetof(CarState, vehicle.wheels[0].member), sizeof(WheelState), WHEEL_COUNT
#define OF_PROP(member, count) offsetof(LooseState, member), sizeof(float), (count)

#define DENT_FLOATS ((int)(CAR_MOST_DENTS * sizeof(Dent) / sizeof(float)))

// clang-format off
static const Row CAR_ROWS[] = {
    {RUN(vehicle.body.pose.position, 3),       VALUE_FLOAT, 0.002f,  -WORLD_M, WORLD_M, 10},
    {RUN(vehicle.body.pose.rotation, 4),       VALUE_FLOAT, 0.0002f, -1, 1, 7},
    {RUN(vehicle.body.velocity_mps, 3),        VALUE_FLOAT, 0.01f,   -300, 300, 7},
    {RUN(vehicle.body.spin_radps, 3),          VALUE_FLOAT, 0.005f,  -100, 100, 6},
    {WHEELS(suspension.travel_m),              VALUE_FLOAT, 0.002f,  -3, 3, 4},
    {WHEELS(suspension.rising_mps),            VALUE_FLOAT, 0.1f,    -100, 100, 3},
    {WHEELS(tyre.slip_ratio),                  VALUE_FLOAT, 0.005f,  -10, 10, 3},
    {WHEELS(tyre.side_slip),                   VALUE_FLOAT, 0.005f,  -10, 10, 3},
    {RUN(vehicle.drivetrain.wheel_radps, 4),   VALUE_FLOAT, 0.1f,    -3000, 3000, 5},
    {ONE(vehicle.drivetrain.engine.speed_radps), VALUE_FLOAT, 1,     0, 5000, 5},
    {ONE(vehicle.drivetrain.engine.boost),     VALUE_FLOAT, 0.02f,   0, 1, 3},
    {ONE(vehicle.drivetrain.engine.cut_s),     VALUE_FLOAT, 0.002f,  0, 1, 4},
    {ONE(vehicle.drivetrain.gearbox.gear),     VALUE_INT,   1,       GEAR_REVERSE, FIELD_LIST_SIZE, 1},
    {ONE(vehicle.drivetrain.gearbox.shifting_s), VALUE_FLOAT, 0.002f, 0, 10, 6},
    {ONE(vehicle.drivetrain.gearbox.in_gear_s), VALUE_FLOAT, TICK_S, 0, 1, 6},
    {ONE(vehicle.drivetrain.gearbox.asking_s), VALUE_FLOAT, TICK_S,  0, 1, 6},
    {ONE(vehicle.steer_rad),                   VALUE_FLOAT, 0.001f,  -2, 2, 5},

    {ONE(vehicle.input.steer),                 VALUE_SHORT, 64,      -INT16_MAX, INT16_MAX, 5},
    {ONE(vehicle.input.throttle),              VALUE_BYTE,  5,       0, UINT8_MAX, 4},
    {ONE(vehicle.input.brake),                 VALUE_BYTE,  5,       0, UINT8_MAX, 4},
    {ONE(vehicle.input.handbrake),             VALUE_BYTE,  5,       0, UINT8_MAX, 6},
    {ONE(vehicle.input.clutch),                VALUE_BYTE,  5,       0, UINT8_MAX, 6},
    {ONE(vehicle.input.buttons),               VALUE_SHORT, 1,       0, UINT8_MAX, 3},

    {ONE(progress.place.distance_m),           VALUE_FLOAT, 1,       -WORLD_M, LONGEST_RACE_M, 4},
    {ONE(progress.earned_m),                   VALUE_FLOAT, 0.25f,   -WORLD_M, LONGEST_RACE_M, 6},
    {ONE(progress.left_at_m),                  VALUE_FLOAT, 1,       -WORLD_M, LONGEST_RACE_M, 4},
    {ONE(progress.detour_m),                   VALUE_FLOAT, 1,       0, LONGEST_RACE_M, 4},
    {ONE(marshal.notice),                      VALUE_INT,   1,       NOTICE_NONE, NOTICE_SUNK, 2},
    {ONE(marshal.notice_s),                    VALUE_FLOAT, TICK_S,  0, LONGEST_RACE_S, 6},
    {ONE(marshal.wrong_way_s),                 VALUE_FLOAT, 0.1f,    0, LONGEST_RACE_S, 2},
    {ONE(marshal.ghost_s),                     VALUE_FLOAT, 0.002f,  0, 10, 8},
    {ONE(marshal.resets),                      VALUE_INT,   1,       0, MOST_COUNT, 1},

    {ONE(standing.position),                   VALUE_INT,   1,       1, MAX_CARS, 1},
    {ONE(standing.laps_done),                  VALUE_INT,   1,       0, MAX_LAPS, 1},
    {ONE(standing.lap_began_s),                VALUE_FLOAT, 0.001f,  0, LONGEST_RACE_S, 16},
    {RUN(standing.laps_s, MAX_LAPS),           VALUE_FLOAT, 0.001f,  0, LONGEST_RACE_S, 0},
    {ONE(standing.overtakes),                  VALUE_INT,   1,       0, MOST_COUNT, 1},
    {ONE(standing.car_contacts),               VALUE_INT,   1,       0, MOST_COUNT, 1},

    {RUN(damage.dents.items, DENT_FLOATS),     VALUE_FLOAT, 0.005f,  -50, 50, 0},
    {ONE(damage.dents.count),                  VALUE_INT,   1,       0, CAR_MOST_DENTS, 1},
    {RUN(damage.looseness, CAR_MOST_PARTS),    VALUE_FLOAT, 0.02f,   0, 1, 0},
    {RUN(damage.body, 3),                      VALUE_FLOAT, 0.001f,  0, 1, 2},
    {ONE(damage.pull),                         VALUE_FLOAT, 0.001f,  -1, 1, 2},
    {ONE(torn),                                VALUE_INT,   1,       0, (1 << CAR_MOST_PARTS) - 1, 8},
    {ONE(wrecked_ticks),                       VALUE_INT,   1,       0, LONGEST_RACE_S * TICKS_PER_SECOND, 6},
};

static const Row PROP_ROWS[] = {
    {OF_PROP(body.pose.position, 3),           VALUE_FLOAT, 0.005f,  -WORLD_M, WORLD_M, 6},
    {OF_PROP(body.pose.rotation, 4),           VALUE_FLOAT, 0.005f,  -1, 1, 6},
    {OF_PROP(body.velocity_mps, 3),            VALUE_FLOAT, 0.1f,    -300, 300, 4},
    {OF_PROP(body.spin_radps, 3),              VALUE_FLOAT, 0.25f,   -300, 300, 4},
    {OF_PROP(phase, 1),                        VALUE_INT,   1,       LOOSE_RESTING, LOOSE_MOVING, 2},
};
// clang-format on

static_assert(offsetof(Damage, steering) == offsetof(Damage, body) + 2 * sizeof(float),
              "body, engine and steering are one row");

static const RowTable CAR_TABLE = {CAR_ROWS, COUNT_OF(CAR_ROWS)};
static const RowTable PROP_TABLE = {PROP_ROWS, COUNT_OF(PROP_ROWS)};

static double load_value(const Row *row, const void *place) {
    switch (row->kind) {
    case VALUE_FLOAT:
        return *(const float *)place;
    case VALUE_INT:
        return *(const int *)place;
    case VALUE_SHORT:
        return *(const int16_t *)place;
    default:
        return *(const uint8_t *)place;
    }
}

static void store_value(const Row *row, void *place, double value) {
    switch (row->kind) {
    case VALUE_FLOAT:
        *(float *)place = (float)value;
        break;
    case VALUE_INT:
        *(int *)place = (int)value;
        break;
    case VALUE_SHORT:
        *(int16_t *)place = (int16_t)value;
        break;
    default:
        *(uint8_t *)place = (uint8_t)value;
    }
}

static double within_range(const Row *row, double value) {
    return value > row->high ? row->high : value >= row->low ? value : row->low;
}

static int32_t steps_of(const Row *row, const void *place) {
    return (int32_t)lrint(within_range(row, load_value(row, place)) / row->step);
}

static void take_rows(RowTable table, const void *record, int32_t *values, int count) {
    for (const Row *row = table.rows; row < table.rows + table.count; row++) {
        for (int i = 0; i < row->count; i++, count--) {
            *values++ = steps_of(row, (const char *)record + row->offset + (size_t)i * row->stride);
        }
    }
    assert(count == 0);
}

static void apply_rows(RowTable table, const int32_t *values, void *record) {
    for (const Row *row = table.rows; row < table.rows + table.count; row++) {
        for (int i = 0; i < row->count; i++, values++) {
            void *place = (char *)record + row->offset + (size_t)i * row->stride;
            double value = within_range(row, *values * (double)row->step);
            bool is_near = fabs(load_value(row, place) - value) < row->step / 2;
            if (!is_near) {
                store_value(row, place, value);
            }
        }
    }
}

static bool differ(const int32_t *a, const int32_t *b, int count) {
    return memcmp(a, b, (size_t)count * sizeof *a) != 0;
}

/* A reader's values start as those before. */
static void wire_rows(Wire *wire, RowTable table, int32_t *values, const int32_t *before) {
    for (const Row *row = table.rows; row < table.rows + table.count; row++) {
        bool changed = differ(values, before, row->count);
        wire_flag(wire, &changed);
        for (int i = 0; changed && i < row->count; i++) {
            wire_change(wire, &values[i], before[i], row->usual_bits);
        }
        values += row->count;
        before += row->count;
    }
}

void snapshot_take(const Sim *sim, Snapshot *out) {
    out->tick = sim->state.tick;
    out->car_count = sim->car_count;
    out->prop_count = sim->loose.count;
    for (int i = 0; i < sim->car_count; i++) {
        CarState car = sim->state.cars[i];
        car.marshal.notice_s = car.marshal.notice == NOTICE_NONE ? 0 : car.marshal.notice_s;
        take_rows(CAR_TABLE, &car, out->cars[i], SNAPSHOT_CAR_VALUES);
    }
    for (int i = 0; i < sim->loose.count; i++) {
        LooseState prop = sim->state.props[i];
        prop.phase = prop.phase == LOOSE_MOVING ? LOOSE_MOVING : LOOSE_RESTING;
        take_rows(PROP_TABLE, &prop, out->props[i], SNAPSHOT_PROP_VALUES);
    }
}

/* The rows' ranges suit any race, and these are the limits of this one. */
static void make_fit(const Sim *sim, int index, CarState *car) {
    const Vehicle *vehicle = &sim->vehicles[index];
    GearboxState *gearbox = &car->vehicle.drivetrain.gearbox;
    Quat *rotation = &car->vehicle.body.pose.rotation;
    *rotation = glms_quat_normalize(*rotation);
    gearbox->gear = int_min(gearbox->gear, vehicle->tuning->gearbox.ratios.count);
    car->standing.position = int_min(car->standing.position, sim->car_count);
    car->standing.laps_done = int_min(car->standing.laps_done, sim->laps);
    car->torn &= sim->damage == DAMAGE_OFF ? 0 : (1U << vehicle->shape->part_count) - 1;
}

void snapshot_apply(const Snapshot *snapshot, const Sim *sim, const int *cars, SimState *state) {
    assert(snapshot->car_count == sim->car_count && snapshot->prop_count == sim->loose.count);
    state->tick = snapshot->tick;
    for (int i = 0; i < sim->car_count; i++) {
        apply_rows(CAR_TABLE, snapshot->cars[i], &state->cars[cars[i]]);
        make_fit(sim, cars[i], &state->cars[cars[i]]);
    }
    for (int i = 0; i < sim->loose.count; i++) {
        LooseState *prop = &state->props[i];
        bool waited = prop->phase == LOOSE_WAITING;
        apply_rows(PROP_TABLE, snapshot->props[i], prop);
        prop->body.pose.rotation = glms_quat_normalize(prop->body.pose.rotation);
        if (prop->phase != LOOSE_MOVING) {
            *prop = (LooseState){.body.pose = prop->body.pose,
                                 .phase = waited ? LOOSE_WAITING : LOOSE_RESTING};
        }
    }
}

/* Each prop that has changed is sent after the number that were passed over to reach it. */
static void wire_props(Wire *wire, Snapshot *snapshot, const Snapshot *before) {
    for (int next = 0; next < snapshot->prop_count && !wire->broken; next++) {
        int32_t passed = 0;
        while (!wire->reading && next + passed < snapshot->prop_count &&
               !differ(snapshot->props[next + passed], before->props[next + passed],
                       SNAPSHOT_PROP_VALUES)) {
            passed++;
        }
        wire_change(wire, &passed, 0, 0);
        wire->broken |= passed < 0 || passed > snapshot->prop_count - next;
        next += wire->broken ? 0 : passed;
        if (next < snapshot->prop_count) {
            wire_rows(wire, PROP_TABLE, snapshot->props[next], before->props[next]);
        }
    }
}

void snapshot_wire(Wire *wire, Snapshot *snapshot, const Snapshot *before) {
    static Snapshot nothing; /* not const, which would put its zeros in the program's file */
    before = before ? before : &nothing;
    if (wire->reading) {
        memcpy(snapshot->cars, before->cars, (size_t)snapshot->car_count * sizeof *before->cars);
        memcpy(snapshot->props, before->props,
               (size_t)snapshot->prop_count * sizeof *before->props);
    }
    for (int i = 0; i < snapshot->car_count; i++) {
        wire_rows(wire, CAR_TABLE, snapshot->cars[i], before->cars[i]);
    }
    wire_props(wire, snapshot, before);
}

const Snapshot *snapshot_find(const SnapshotRing *ring, int tick) {
    const Snapshot *snapshot = &ring->snapshots[snapshot_slot(tick)];
    return snapshot->car_count > 0 && snapshot->tick == tick ? snapshot : NULL;
}
