#include "replay/traces.h"

#include <string.h>

#define FARTHEST 1e5f
#define LONGEST_S 1e6f
#define FASTEST 1e3f

/* Of a quaternion. One such step moves the corner of a car by under a millimetre. */
#define ROTATION_STEP 0.00015f
#define TUMBLING_STEP 0.001f

/* Neighbouring numbers of one kind, such as a vector's. */
typedef struct {
    ReplayTrace first;
    int width;
} Row;

// clang-format off
#define FLOATS_IN(Record, member) _Generic(((Record *)0)->member, Quat: 4, Vec3: 3, float: 1)
#define ROW(Record, member, width, ...) {{__VA_ARGS__, offsetof(Record, member)}, width}
#define ANY(Record, member, kind, step, most) \
    ROW(Record, member, FLOATS_IN(Record, member), kind, step, -(most), most)
#define SHARE(Record, member, step) \
    ROW(Record, member, FLOATS_IN(Record, member), TRACE_LEVEL, step, 0, 1)
#define EXACT(Record, member, low, high) ROW(Record, member, 1, TRACE_EXACT, 1, low, high)
#define WHOLE(Record, member, low, high) ROW(Record, member, 1, TRACE_INT, 1, low, high)
#define FLAG(Record, member) ROW(Record, member, 1, TRACE_FLAG, 1, 0, 1)

static const Row RACE_ROWS[] = {
    WHOLE(RaceFrame, mode, MODE_RACE, MODE_FREE_ROAM),
    WHOLE(RaceFrame, laps, 0, MAX_LAPS),
    EXACT(RaceFrame, start_m, 0, FARTHEST),
    EXACT(RaceFrame, lap_m, 1, FARTHEST),
};

static const Row CAR_ROWS[] = {
    ANY(CarFrame, pose.position, TRACE_SMOOTH, 0.001f, FARTHEST),
    ANY(CarFrame, pose.rotation, TRACE_SMOOTH, ROTATION_STEP, 1),
    ANY(CarFrame, velocity_mps, TRACE_SMOOTH, 0.04f, FASTEST),
    ANY(CarFrame, spin_radps, TRACE_SMOOTH, 0.04f, FASTEST),
    ROW(CarFrame, rpm, 1, TRACE_LEVEL, 8, 0, 30000),
    SHARE(CarFrame, engine_load, 0.04f),
    SHARE(CarFrame, boost, 0.02f),
    WHOLE(CarFrame, gear, -1, CAR_MOST_GEARS),
    ANY(CarFrame, steer, TRACE_SMOOTH, 0.03f, 1),
    SHARE(CarFrame, throttle, 0.04f),
    SHARE(CarFrame, brake, 0.04f),
    SHARE(CarFrame, dirt.dust.colour, 0.002f),
    SHARE(CarFrame, dirt.dust.amount, 0.002f),
    SHARE(CarFrame, dirt.mud.colour, 0.002f),
    SHARE(CarFrame, dirt.mud.amount, 0.002f),
    WHOLE(CarFrame, damage.dent_count, 0, CAR_MOST_DENTS),
    EXACT(CarFrame, damage.body, 0, 1),
    EXACT(CarFrame, damage.engine, 0, 1),
    EXACT(CarFrame, damage.steering, 0, 1),
    FLAG(CarFrame, damage.wrecked),
    ROW(CarFrame, damage.wrecked_s, 1, TRACE_STEPS, TICK_S, 0, LONGEST_S),
    WHOLE(CarFrame, position, 1, MAX_CARS),
    WHOLE(CarFrame, laps_done, 0, MAX_LAPS),
    ANY(CarFrame, progress_m, TRACE_SMOOTH, 0.05f, FARTHEST * MAX_LAPS),
    ROW(CarFrame, lap_s, 1, TRACE_LEVEL, 0.001f, 0, LONGEST_S),
    EXACT(CarFrame, last_lap_s, 0, LONGEST_S),
    EXACT(CarFrame, best_lap_s, 0, LONGEST_S),
    EXACT(CarFrame, total_s, 0, LONGEST_S),
    WHOLE(CarFrame, resets, 0, LONGEST_S),
    WHOLE(CarFrame, car_contacts, 0, LONGEST_S),
    WHOLE(CarFrame, overtakes, 0, LONGEST_S),
    WHOLE(CarFrame, notice, NOTICE_NONE, NOTICE_SUNK),
    FLAG(CarFrame, finished),
    FLAG(CarFrame, ghost),
};

/* Slips and the forces along the ground are left out: only the tuning overlay shows them. */
static const Row WHEEL_ROWS[] = {
    ANY(WheelFrame, travel_m, TRACE_SMOOTH, 0.002f, 10),
    ANY(WheelFrame, steer_rad, TRACE_SMOOTH, 0.004f, PI),
    ANY(WheelFrame, turn_rad, TRACE_ANGLE, 0.03f, PI),
    ANY(WheelFrame, spin_radps, TRACE_LEVEL, 0.25f, FASTEST),
    ROW(WheelFrame, load_n, 1, TRACE_LEVEL, 300, 0, 1e7f),
    WHOLE(WheelFrame, surface, 0, UINT8_MAX),
};

static const Row DENT_ROWS[] = {
    ANY(Dent, centre, TRACE_SMOOTH, 0.002f, 100),
    ANY(Dent, push_m, TRACE_SMOOTH, 0.001f, 10),
    ROW(Dent, reach_m, 1, TRACE_LEVEL, 0.002f, 0, 100),
};

static const Row PART_ROWS[] = {
    SHARE(PartFrame, looseness, 0.005f),
    FLAG(PartFrame, torn),
    ANY(PartFrame, pose.position, TRACE_SMOOTH, 0.003f, FARTHEST),
    ANY(PartFrame, pose.rotation, TRACE_SMOOTH, TUMBLING_STEP, 1),
};

static const Row PROP_ROWS[] = {
    ANY(PropFrame, pose.position, TRACE_SMOOTH, 0.003f, FARTHEST),
    ANY(PropFrame, pose.rotation, TRACE_SMOOTH, TUMBLING_STEP, 1),
};

static const Row EVENT_ROWS[] = {
    WHOLE(SimEvent, kind, EVENT_LAP, EVENT_WRECKED),
    WHOLE(SimEvent, car, 0, MAX_CARS - 1),
    WHOLE(SimEvent, other_car, -1, MAX_CARS - 1),
    ANY(SimEvent, point, TRACE_STEPS, 0.01f, FARTHEST),
    ANY(SimEvent, closing_mps, TRACE_STEPS, 0.02f, FASTEST),
    ANY(SimEvent, normal, TRACE_STEPS, 0.01f, 1),
    ANY(SimEvent, sliding_mps, TRACE_STEPS, 0.1f, FASTEST),
    WHOLE(SimEvent, surface, -1, UINT8_MAX),
    WHOLE(SimEvent, part, 0, TRACK_MOST_LOOSE_PROPS - 1),
};
// clang-format on

/* Rows, and the records that have them: `each` in each of `owners`, which are cars or just one. */
typedef struct {
    const Row *rows;
    int row_count;
    size_t offset;
    int owners;
    int each;
    size_t stride;
} Group;

#define ROWS(rows) rows, COUNT_OF(rows)

/* With no room yet, it only counts them. */
static void list_group(const Group *group, ReplayTraces *traces) {
    for (const Row *row = group->rows; row < group->rows + group->row_count; row++) {
        for (int i = 0; i < row->width * group->owners * group->each; i++) {
            size_t item = (size_t)(i % group->each);
            size_t owner = (size_t)(i / group->each % group->owners);
            size_t part = (size_t)(i / group->each / group->owners);
            ReplayTrace trace = row->first;
            trace.offset += group->offset + owner * sizeof(CarFrame) + item * group->stride +
                            part * sizeof(float);
            if (traces->items) {
                traces->items[traces->count] = trace;
            }
            traces->count++;
        }
    }
}

static ReplayTraces list_groups(Arena *arena, const Group *groups, int count) {
    ReplayTraces traces = {0};
    for (int i = 0; i < count; i++) {
        list_group(&groups[i], &traces);
    }
    traces = (ReplayTraces){.items = ARENA_ARRAY(arena, ReplayTrace, traces.count)};
    for (int i = 0; i < count; i++) {
        list_group(&groups[i], &traces);
    }
    return traces;
}

ReplayTraces traces_of_frames(Arena *arena, int car_count, int prop_count) {
    const Group groups[] = {
        {ROWS(RACE_ROWS), 0, 1, 1, 0},
        {ROWS(CAR_ROWS), offsetof(RaceFrame, cars), car_count, 1, 0},
        {ROWS(WHEEL_ROWS), offsetof(RaceFrame, cars[0].wheels), car_count, WHEEL_COUNT,
         sizeof(WheelFrame)},
        {ROWS(DENT_ROWS), offsetof(RaceFrame, cars[0].damage.dents), car_count, CAR_MOST_DENTS,
         sizeof(Dent)},
        {ROWS(PART_ROWS), offsetof(RaceFrame, cars[0].damage.parts), car_count, CAR_MOST_PARTS,
         sizeof(PartFrame)},
        {ROWS(PROP_ROWS), offsetof(RaceFrame, props), 1, prop_count, sizeof(PropFrame)},
    };
    return list_groups(arena, groups, COUNT_OF(groups));
}

ReplayTraces traces_of_events(Arena *arena) {
    return list_groups(arena, &(Group){ROWS(EVENT_ROWS), 0, 1, 1, 0}, 1);
}

int32_t trace_read(const ReplayTrace *trace, const void *record, int32_t last) {
    const void *member = (const char *)record + trace->offset;
    if (trace->kind == TRACE_FLAG) {
        return *(const bool *)member;
    }
    if (trace->kind == TRACE_INT || trace->kind == TRACE_EXACT) {
        int32_t bits;
        memcpy(&bits, member, sizeof bits);
        return bits;
    }
    double value = *(const float *)member;
    if (trace->kind == TRACE_ANGLE) {
        double last_rad = last * (double)trace->step;
        value = last_rad + remainder(value - last_rad, 2 * M_PI);
    }
    return (int32_t)lrint(value / trace->step);
}

void trace_write(const ReplayTrace *trace, void *record, double steps) {
    void *member = (char *)record + trace->offset;
    int32_t whole = (int32_t)lrint(steps);
    float value = (float)(steps * trace->step);
    if (trace->kind == TRACE_EXACT) {
        memcpy(&value, &whole, sizeof value);
    } else if (trace->kind == TRACE_ANGLE) {
        value = (float)remainder(steps * trace->step, 2 * M_PI);
    }
    value = fminf(fmaxf(value, trace->low), trace->high);

    if (trace->kind == TRACE_FLAG) {
        *(bool *)member = whole != 0;
    } else if (trace->kind == TRACE_INT) {
        whole = (int32_t)lrintf(value);
        memcpy(member, &whole, sizeof whole);
    } else {
        *(float *)member = value;
    }
}

int trace_slack(const ReplayTrace *trace, int32_t value) {
    return trace->kind == TRACE_LEVEL ? value != 0
                                      : trace->kind == TRACE_SMOOTH || trace->kind == TRACE_ANGLE;
}
