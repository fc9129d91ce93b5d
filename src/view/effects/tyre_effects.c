#include "view/effects/tyre_effects.h"

#include "view/effects/mist.h"
#include "view/effects/plume.h"

#include <assert.h>

#define SUBJECTS_ON_A_CAR 3
static_assert(MAX_CARS * SUBJECTS_ON_A_CAR <= WORLD_MOST_SUBJECTS, "dust must hide no car");

#define LONGEST_STEP_S 0.5f
#define SHORTEST_JUMP_S 0.2f
#define DRYING_M 12.0f
#define SINKING_RADII 0.2f /* of a tyre at rest on the softest ground */

/* How far a front tyre runs beside the line of the rear one, in tyres' widths. */
#define SAME_LINE 0.4f
#define OWN_LINE 0.9f

TyreEffects *tyre_effects_create(Arena *arena, const Track *track, const Ground *ground,
                                 const Entrant *entrants, int entrant_count) {
    TyreEffects *effects = ARENA_NEW(arena, TyreEffects);
    effects->surfaces = track->surfaces;
    effects->water = &track->water;
    effects->shelters = &track->shelters;
    effects->ground = ground;
    effects->car_count = entrant_count;
    effects->time_s = -INFINITY;
    effects->dust.wind_mps = track_wind_mps(track);
    for (int i = 0; i < entrant_count; i++) {
        effects->cars[i].car = entrants[i].car;
    }
    return effects;
}

static float own_line_of(const WatchedCar *car, int wheel, const TyreContact *contact) {
    if (!contact->front) {
        return 1;
    }
    const TyreContact *rear = &car->tyres[wheel == WHEEL_FL ? WHEEL_RL : WHEEL_RR].contact;
    Vec3 gap = v3_sub(car->tyres[wheel].contact.point, rear->point);
    float beside_m = fabsf(v3_cross(gap, v3_unit(contact->velocity_mps)).y);
    return ramp(SAME_LINE, OWN_LINE, beside_m / contact->width_m);
}

/* A tyre that lands on a slope comes down only as hard as it meets that. */
static float landing_mps(WatchedTyre *tyre, const Ground *ground, const TyreContact *contact) {
    if (contact->load <= 0) {
        tyre->airborne_s += CONTACT_SAMPLE_S;
        return 0;
    }
    bool jumped = tyre->airborne_s >= SHORTEST_JUMP_S;
    tyre->airborne_s = 0;
    GroundTouch touch;
    float reach_m = contact->radius_m;
    if (!jumped ||
        !ground_touch_point(ground, contact->point, contact->point.y + reach_m, reach_m, &touch)) {
        return 0;
    }
    return greater(-v3_dot(contact->velocity_mps, touch.normal), 0);
}

static void take_sample(TyreEffects *effects, TyreSample sample) {
    WatchedCar *car = &effects->cars[sample.tyre / WHEEL_COUNT];
    int wheel = sample.tyre % WHEEL_COUNT;
    WatchedTyre *tyre = &car->tyres[wheel];
    sample.landing_mps = landing_mps(tyre, effects->ground, &sample.contact);
    sample.water_depth_m = water_depth_m(effects->water, sample.contact.point);
    sample.sheltered = ramp(0, DRYING_M, shelters_depth_m(effects->shelters, sample.contact.point));
    splash_throw(&effects->splashing, &sample);
    roost_throw(&effects->roost, &sample);
    plume_raise(&effects->dust, &sample);
    mist_raise(&effects->dust, &sample);
    if (sample.contact.load > 0) {
        tyre->last_touched = sample.contact.surface;
    } else if (tyre->last_touched) {
        plume_shed(&effects->dust, &sample, tyre->last_touched, tyre->airborne_s);
    }
    debris_throw(&effects->debris, effects->ground, &sample);
    tyre_track_lay(&tyre->track, &effects->marks, effects->ground, &sample,
                   own_line_of(car, wheel, &sample.contact));
}

static WatchedTyre *watched_tyre(TyreEffects *effects, int tyre) {
    return &effects->cars[tyre / WHEEL_COUNT].tyres[tyre % WHEEL_COUNT];
}

static int last_sample_by(float time_s) {
    return (int)floorf(time_s * CONTACT_SAMPLES_PER_SECOND);
}

static void take_samples(TyreEffects *effects, const TyreContact *contacts, float time_s) {
    int last = last_sample_by(time_s);
    for (int number = last_sample_by(effects->time_s) + 1; number <= last; number++) {
        TyreSample sample = {.number = number};
        float share = ramp(effects->time_s, time_s, tyre_sample_time_s(&sample));
        for (sample.tyre = 0; sample.tyre < effects->car_count * WHEEL_COUNT; sample.tyre++) {
            const TyreContact *before = &watched_tyre(effects, sample.tyre)->contact;
            sample.contact = tyre_contact_blend(before, &contacts[sample.tyre], share);
            take_sample(effects, sample);
        }
    }
}

void tyre_effects_advance(TyreEffects *effects, const RaceFrame *frame) {
    float step_s = frame->time_s - effects->time_s;
    if (step_s < -LONGEST_STEP_S) {
        dust_clear(&effects->dust);
        effects->debris.born = 0;
        effects->roost.born = 0;
        effects->splashing.born = 0;
        marks_erase_after(&effects->marks, frame->time_s);
    } else if (step_s <= 0) {
        return;
    }
    bool followed = fabsf(step_s) <= LONGEST_STEP_S;

    TyreContact contacts[MAX_CARS * WHEEL_COUNT];
    for (int i = 0; i < effects->car_count; i++) {
        WatchedCar *car = &effects->cars[i];
        for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
            TyreContact *contact = &contacts[i * WHEEL_COUNT + wheel];
            *contact = tyre_contact_of(car->car, &frame->cars[i], wheel, effects->surfaces);
            if (!followed || frame->cars[i].resets != car->resets) {
                car->tyres[wheel] = (WatchedTyre){.contact = *contact};
            }
        }
        car->position = frame->cars[i].pose.position;
        car->resets = frame->cars[i].resets;
    }
    if (followed) {
        take_samples(effects, contacts, frame->time_s);
    }
    for (int tyre = 0; tyre < effects->car_count * WHEEL_COUNT; tyre++) {
        watched_tyre(effects, tyre)->contact = contacts[tyre];
    }
    effects->time_s = frame->time_s;
}

CarFrame tyre_effects_dug_in(const TyreEffects *effects, int car, const CarFrame *frame) {
    CarFrame dug = *frame;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        TyreContact tyre = tyre_contact_of(effects->cars[car].car, frame, wheel, effects->surfaces);
        dug.wheels[wheel].travel_m -=
            SINKING_RADII * tyre.radius_m * surface_softness(tyre.surface) * saturate(tyre.load);
    }
    return dug;
}

/* The rear wheels and their suspension are what a chase camera sees of a car. Under a
 * truck, that is only their lower halves. */
static void list_subjects(const TyreEffects *effects, PuffList *out) {
    out->subject_count = 0;
    for (int i = 0; i < effects->car_count; i++) {
        const WatchedCar *car = &effects->cars[i];
        out->subjects[out->subject_count++] = car->position;
        for (int wheel = WHEEL_RL; wheel <= WHEEL_RR; wheel++) {
            const TyreContact *tyre = &car->tyres[wheel].contact;
            out->subjects[out->subject_count++] =
                v3_add_scaled(tyre->point, V3_UP, tyre->radius_m / 2);
        }
    }
}

void tyre_effects_show(TyreEffects *effects) {
    dust_show(&effects->dust, effects->time_s, &effects->puffs);
    list_subjects(effects, &effects->puffs);
    roost_show(&effects->roost, effects->time_s, &effects->clumps, &effects->puffs);
    splash_show(&effects->splashing, effects->time_s, &effects->splashes);
    debris_show(&effects->debris, effects->time_s, &effects->stones);
    for (int i = 0; i < effects->car_count * WHEEL_COUNT; i++) {
        const WatchedTyre *tyre = watched_tyre(effects, i);
        tyre_track_reach(&tyre->track, &effects->marks, effects->ground, &tyre->contact);
    }
}
