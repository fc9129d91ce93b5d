/* settings.json, as it is read, mended and saved again; --set; and the table of wheels. */

#include "controls/hands.h"
#include "fuzz/harness.h"
#include "settings/settings_file.h"
#include "settings/wheel_models.h"

#include <string.h>

enum {
    READ_FILE,
    READ_ASSIGNMENT,
    READ_WHEELS
};

static Settings defaults;

static bool check_wheel(const Settings *settings, Error *error) {
    WheelLayout layout;
    if (!wheel_layout_parse(&settings->wheel_bindings, "", &layout, error)) {
        return false;
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        char text[FIELD_TEXT_SIZE];
        WheelControl again;
        wheel_control_format(&layout.controls[action], text);
        bool parsed = wheel_control_parse(text, &again, error);
        assert(parsed && again.kind == layout.controls[action].kind);
    }
    return true;
}

static void steer_with(const Settings *settings) {
    for (DeviceKind kind = DEVICE_KEYBOARD; kind <= DEVICE_WHEEL; kind++) {
        DeviceInput device = {kind, .values = {[ACTION_THROTTLE] = 1, [ACTION_STEER_LEFT] = 0.5f}};
        CarControls controls = hands_step(&(Hands){0}, settings, &device);
        assert(controls.steer >= -1 && controls.steer <= 0 && controls.throttle > 0);
    }
}

static bool holds(Arena *arena, const char *path, Bytes wanted) {
    Bytes bytes;
    return file_read(arena, path, &bytes, &(Error){0}) && bytes.size == wanted.size &&
           memcmp(bytes.data, wanted.data, bytes.size) == 0;
}

static void check_file_gives(const char *path, const Settings *wanted) {
    Settings read = defaults;
    Error error;
    assert_succeeds(settings_load(path, &read, &error), &error);
    assert(!settings_differ(&read, wanted, ""));
}

static void read_file(Arena *arena, Bytes input) {
    const char *path = fuzz_write(arena, "settings.json", input);
    const char *aside = arena_printf(arena, "%s.damaged", path);
    Settings settings = defaults;
    Error error;
    bool loaded = settings_load_or_mend(path, &settings, check_wheel, &error);
    bool moved = file_exists(aside);
    assert(holds(arena, moved ? aside : path, input) && !(loaded && moved));
    remove(aside);
    steer_with(&settings);
    if (!loaded && !moved) {
        return;
    }

    Settings changed = settings;
    changed.audio.music = !changed.audio.music;
    changed.pad.rumble = changed.pad.rumble > 0 ? 0 : 1;
    assert_succeeds(settings_save_changes(path, &changed, &settings, &error), &error);
    check_file_gives(path, &changed);
}

static void read_assignment(Arena *arena, Bytes input) {
    (void)arena;
    Settings settings = defaults;
    Error error;
    if (settings_assign(&settings, (const char *)input.data, &error)) {
        check_wheel(&settings, &error);
        steer_with(&settings);
    }
}

static void read_wheels(Arena *arena, Bytes input) {
    WheelModels models;
    if (wheel_models_load(arena, fuzz_write(arena, "wheels.json", input), &models, &(Error){0})) {
        for (const WheelModel *model = models.models; model < models.models + models.count;
             model++) {
            assert(wheel_models_find(&models, model->vendor, model->product));
        }
    }
}

static void prepare(void) {
    defaults = settings_defaults();
    const char *path = scratch_path("every.json");
    Error error;
    assert_succeeds(settings_save_changes(path, &defaults, &(Settings){0}, &error), &error);
    Bytes every;
    assert_succeeds(file_read(test_arena(), path, &every, &error), &error);
    fuzz_seed(READ_FILE, every);
    fuzz_seed_text(READ_FILE, "{\"version\": 1, \"pad.rumble\": 0, \"keys1\": {\"camera\": \"f\"}, "
                              "\"wheel\": {\"brake\": \"axis 2 from 1 to -1 on Pedals\", "
                              "\"reset\": \"hat 0 up\", \"pause\": \"button 4\"}}");
    fuzz_seed_text(READ_ASSIGNMENT, "render.aa=fxaa");
    fuzz_seed_text(READ_ASSIGNMENT, "pad.curve=2.5");
    fuzz_seed_text(READ_ASSIGNMENT, "wheel.brake=axis 2 from 0.2 to 0.3 on Pedals");
    fuzz_seed_file(READ_WHEELS, "assets/wheels.json");
}

static const char *const WORDS[] = {"axis ", "button ", "hat ", " from ", " to ", " on ", "none",
                                    "left",  "nan",     "inf",  "1e9",    "0x1p", NULL};
static const FuzzReader READERS[] = {
    [READ_FILE] = {read_file, fuzz_mutate_json},
    [READ_ASSIGNMENT] = {.read = read_assignment},
    [READ_WHEELS] = {read_wheels, fuzz_mutate_json},
};
const FuzzTarget FUZZ_TARGET = {prepare, READERS, COUNT_OF(READERS), WORDS};
