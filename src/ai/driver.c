#include "ai/driver.h"

#include "ai/parking.h"

#define INTENT_S 3.0f
#define LEAST_INTENT_M 25.0f

static const char *const TACTIC_NAMES[TACTIC_COUNT] = {
    [TACTIC_RACING] = "racing",
    [TACTIC_FOLLOWING] = "following",
    [TACTIC_PASSING] = "passing",
    [TACTIC_LEAVING_ROOM] = "leaving room for",
    [TACTIC_BACKING_OUT] = "backing out from",
    [TACTIC_DEFENDING] = "defending from",
    [TACTIC_AVOIDING] = "going round",
    [TACTIC_GIVING_WAY] = "giving way to",
};

Driver driver_create(Difficulty difficulty, uint64_t seed, int team) {
    Random random = random_seeded(seed, (uint64_t)team);
    Character character = character_create(difficulty, team, &random);
    return (Driver){
        .character = character, .pilot = pilot_create(random), .craft.rival = -1, .resets = -1};
}

void driver_take_over(Driver *driver) {
    driver->resets = -1;
}

static Situation look_around(const Sim *sim, const TrackGuide *guide, int index) {
    const CarState *car = &sim->state.cars[index];
    const Vehicle *vehicle = &sim->vehicles[index];
    return (Situation){sim,
                       guide,
                       &sim->track->road,
                       index,
                       vehicle,
                       car,
                       car->progress.place,
                       vehicle_motion(vehicle, &car->vehicle, sim->track->surfaces)};
}

/* A driver soon learns to hold bent steering straight. */
static CarInput trimmed(const Situation *now, CarControls controls) {
    controls.steer += now->car->vehicle.pull_rad / radians(now->vehicle->tuning->steering.lock_deg);
    return input_pack(controls);
}

CarInput driver_step(Driver *driver, const Sim *sim, const TrackGuide *guide, int car) {
    Situation now = look_around(sim, guide, car);
    if (driver->resets != now.car->marshal.resets) {
        driver->resets = now.car->marshal.resets;
        driver->craft = craft_create(&now);
        driver->recovery = recovery_create(&now);
    }
    bool parking = !now.road->closed && sim_finished(sim, car);
    bool under_way = sim_time_s(sim) > driver->character.reaction_s && !parking;

    CarControls controls;
    driver->recovering =
        under_way && recovery_step(&driver->recovery, &now, driver->craft.queuing, &controls);
    if (driver->recovering) {
        driver->craft = craft_create(&now);
        return trimmed(&now, controls);
    }
    Character character = attack_character(&driver->craft.attack, &driver->character);
    if (parking) {
        Parking way = parking_plan(&now, &driver->craft.path);
        Orders orders = {&way.path, way.most_mps, .crowded = true};
        return trimmed(&now, pilot_step(&driver->pilot, &character, &now, &orders));
    }
    Orders orders = craft_step(&driver->craft, &character, &now);
    return trimmed(&now, pilot_step(&driver->pilot, &character, &now, &orders));
}

static DriverIntent recovering_intent(const Recovery *recovery, const Situation *now) {
    DriverIntent intent = {
        .doing = recovery_doing(recovery),
        .rival = recovery->waiting_for,
        .wanted_mps = recovery->wanted_mps,
        .recovering = true,
    };
    intent.point_count = recovery_way(recovery, now, intent.points, INTENT_POINTS);
    return intent;
}

DriverIntent driver_intent(const Driver *driver, const Sim *sim, const TrackGuide *guide, int car) {
    Situation now = look_around(sim, guide, car);
    if (driver->recovering) {
        return recovering_intent(&driver->recovery, &now);
    }
    DriverIntent intent = {
        .doing = TACTIC_NAMES[driver->craft.tactic],
        .rival = driver->craft.rival,
        .wanted_mps = driver->pilot.wanted_mps,
        .point_count = INTENT_POINTS,
    };
    float step_m = greater(INTENT_S * now.motion.speed_mps, LEAST_INTENT_M) / INTENT_POINTS;
    for (int i = 0; i < INTENT_POINTS; i++) {
        float distance_m = now.place.distance_m + (float)i * step_m;
        intent.points[i] = path_at(&driver->craft.path, guide, distance_m).position;
    }
    return intent;
}
