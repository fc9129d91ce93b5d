/* car.json, beside a plain model and a rigged one. A car that loads is posed, and driven. */

#include "fuzz/harness.h"
#include "fuzz/pantry.h"
#include "fuzz/yard.h"

#include <string.h>

#define TICKS 48
#define TICKS_FOR_EACH_INPUT 12

static const RaceContent *yard;
static const char *path;

static void drive(Arena *arena, const Car *car) {
    static const CarControls MOVES[TICKS / TICKS_FOR_EACH_INPUT] = {
        {.throttle = 1},
        {.throttle = 1, .steer = 1, .buttons = BUTTON_MANUAL_GEARS | BUTTON_SHIFT_UP},
        {.handbrake = 1, .steer = -1, .clutch = 1},
        {.brake = 1},
    };
    SimDesc desc = {&yard->track,           yard->hulls,          .cars = {car}, .car_count = 1,
                    .mode = MODE_FREE_ROAM, .damage = DAMAGE_FULL};
    Sim *sim = sim_create(arena, &desc);
    BodyState *body = &sim->state.cars[0].vehicle.body;
    body->velocity_mps = v3_scale(axes_of(body->pose.rotation).forward, 15);
    for (int tick = 0; tick < TICKS; tick++) {
        SimEvents events;
        CarInput input = input_pack(MOVES[tick / TICKS_FOR_EACH_INPUT]);
        sim_step(sim, &input, &events);
    }
    RaceFrame *frame = ARENA_NEW(arena, RaceFrame);
    sim_describe(sim, frame);
    frame_check(frame);
    sim_destroy(sim);
}

static void read_car(Arena *arena, Bytes input) {
    Car *car = ARENA_NEW(arena, Car);
    Error error;
    if (!car_load_text(arena, path, (const char *)input.data, car, &error)) {
        return;
    }
    const CarTuning *tuning = &car->tuning;
    for (int place = 0; place < tuning->engine.cylinders; place++) {
        Firing firing =
            engine_sound_def_firing(&tuning->engine.sound, tuning->engine.cylinders, place);
        assert(firing.cylinder >= 0 && firing.cylinder < tuning->engine.cylinders);
        assert(firing.bank >= 0 && firing.bank < ENGINE_MOST_BANKS);
    }
    float lean = (float)(input.size % 3) - 1;
    car_setup_apply((CarSetup){lean, -lean, lean}, &car->tuning);
    drive(arena, car);
}

static void seed_on_kit(const char *source) {
    cJSON *root = cJSON_Parse((const char *)fuzz_source(source).data);
    cJSON_ReplaceItemInObject(root, "model", cJSON_CreateString("kit.obj"));
    cJSON_DeleteItemFromObject(root, "clips");
    char *text = cJSON_PrintUnformatted(root);
    fuzz_seed_text(0, text);
    cJSON_free(text);
    cJSON_Delete(root);
}

static void prepare(void) {
    yard = yard_load();
    path = yard->cars[0].path;
    pantry_shut((PantryRules){0});
    fuzz_write(test_arena(), "cars/kit/take.glb", fuzz_source("tests/content/cart/take.glb"));

    seed_on_kit("assets/cars/jackal/car.json");
    seed_on_kit("assets/cars/mule/car.json");
    seed_on_kit("assets/cars/gecko/car.json");
    seed_on_kit("tests/content/versions/car_1.json");
    fuzz_seed_text(0, "{\"version\": 1, \"model\": \"kit.obj\", \"" PLACING_KEY
                      "\": {\"length_m\": 3}, \"engine\": {\"loops\": [{\"file\": \"a.ogg\", "
                      "\"rpm\": 3000}]}}");
    fuzz_seed_text(0, "{\"version\": 1, \"model\": \"take.glb\", \"clips\": {\"travel_FL\": [1, "
                      "13], \"travel_FR\": [14, 26], \"travel_RL\": [27, 39], \"travel_RR\": [40, "
                      "52], \"steer\": [53, 65]}, \"steering\": {\"lock_deg\": 30, \"ackermann\": "
                      "0}, \"front\": {\"suspension\": {\"travel_m\": 0.4}}, \"rear\": "
                      "{\"suspension\": {\"travel_m\": 0.4}}}");
}

static const FuzzReader READERS[] = {{read_car, fuzz_mutate_json}};
const FuzzTarget FUZZ_TARGET = {prepare, READERS, .reader_count = COUNT_OF(READERS)};
