#include "fuzz/yard.h"

#include "fuzz/harness.h"
#include "support/kit_car.h"

#define MAP_PIXELS 129

const char YARD_TRACK_TEXT[] =
    "{\"version\": 1, \"name\": \"Yard\", \"road\": {\"points\": [{\"at\": [0, 0, -40], \"width\": "
    "12}, {\"at\": [40, 1, 0], \"surface\": \"mud\"}, {\"at\": [0, 2, 40], \"bank\": 5}, {\"at\": "
    "[-40, 0, 0]}]}, \"terrain\": {\"height_map\": \"map.png\", \"size_m\": [128, 128], "
    "\"height_range_m\": [0, 0]}, \"props\": [{\"model\": \"box.obj\", \"at\": [0, -48]}, "
    "{\"model\": \"box.obj\", \"at\": [-4, -40], \"mass_kg\": 20, \"scale\": 0.5}], \"scatter\": "
    "[{\"models\": [\"box.obj\"], \"per_hectare\": 20, \"solid\": true, \"road_m\": [3, 40]}]}";

static void write_map(void) {
    Image map = image_create(test_arena(), MAP_PIXELS, MAP_PIXELS);
    for (size_t i = 0; i < image_texel_count(&map) * IMAGE_CHANNELS; i++) {
        map.pixels[i] = (uint8_t)(i / IMAGE_CHANNELS % MAP_PIXELS);
    }
    Error error;
    assert_succeeds(image_save_png(&map, scratch_path("tracks/yard/map.png"), &error), &error);
}

RaceContentDesc yard_write(void) {
    scratch_file(YARD_TRACK_FILE, YARD_TRACK_TEXT);
    scratch_file("tracks/yard/box.obj", kit_box("Box", v3(0, 0.5f, 0), v3(0.5f, 0.5f, 0.5f)));
    write_map();
    scratch_file(YARD_CAR_FILE, "{\"version\": 1, \"model\": \"kit.obj\"}");
    kit_car_write("cars/kit/kit.obj", &(KitCar){KIT_HATCHBACK,
                                                {"wheel_FL", "wheel_FR", "wheel_RL", "wheel_RR"},
                                                .more = kit_box("panel_wing", v3(0, 1.5f, -1.8f),
                                                                v3(0.7f, 0.1f, 0.2f))});
    return (RaceContentDesc){{scratch_path(".")}, "yard", .car = "kit"};
}

const RaceContent *yard_load(void) {
    RaceContentDesc desc = yard_write();
    Error error;
    const RaceContent *content = race_content_load(test_arena(), &desc, &error);
    assert_succeeds(content != NULL, &error);
    return content;
}

Session *yard_race(Arena *arena, const RaceContent *content, int car_count) {
    Settings *settings = ARENA_NEW(arena, Settings);
    *settings = settings_defaults();
    SessionDesc desc = {content, settings, .damage = DAMAGE_FULL, .laps = 1, .ai = car_count};
    Session *session = session_create(arena, &desc);
    session->sim->state.tick = 0;
    return session;
}

void frame_check(const RaceFrame *frame) {
    for (const CarFrame *car = frame->cars; car < frame->cars + frame->car_count; car++) {
        assert(ALL_FINITE(car->pose) && ALL_FINITE(car->velocity_mps) && isfinite(car->rpm));
        assert(fabsf(glms_quat_norm(car->pose.rotation) - 1) < 0.01f);
        assert(car->position >= 1 && car->position <= frame->car_count);
        assert(car->damage.dent_count >= 0 && car->damage.dent_count <= CAR_MOST_DENTS);
        for (const WheelFrame *wheel = car->wheels; wheel < car->wheels + WHEEL_COUNT; wheel++) {
            assert(isfinite(wheel->travel_m + wheel->steer_rad + wheel->turn_rad + wheel->load_n));
            assert(wheel->surface >= 0 && wheel->surface < MAX_SURFACES);
        }
    }
    for (int i = 0; i < frame->prop_count; i++) {
        assert(ALL_FINITE(frame->props[i].pose));
    }
}
