#include "content/car_tuning.h"

#include "content/car/placing.h"
#include "content/identity.h"
#include "content/library.h"
#include "content/rig/take.h"
#include "content/versions.h"
#include "core/json_text.h"

#include <string.h>

#define MOST_KEY_GREY_SHARE 0.3f

static const char *const DIFFERENTIALS[] = {"open", "limited-slip", "locked", NULL};
static const char *const BANKS[] = {"usual", "inline", "odd-even", "halves", NULL};
static const char *const LINKAGES[] = {"independent", "beam", NULL};
static const char *const LAYOUTS[] = {"rear", "four-wheel", NULL};

/* Rows are: key, member, default, least, most, meaning. */
// clang-format off
#define KEYED(key, member, ...) {key, FIELD_ROW(CarTuning, member, FIELD_FLOAT, __VA_ARGS__)}
#define NUMBER(member, ...) KEYED(#member, member, __VA_ARGS__)
#define SOUND(member, ...) KEYED("engine." #member, engine.sound.member, __VA_ARGS__)
#define WHOLE(member, ...) {#member, FIELD_ROW(CarTuning, member, FIELD_INT, __VA_ARGS__)}
#define LIST(member, ...) {#member, FIELD_ROW(CarTuning, member, FIELD_LIST, __VA_ARGS__)}
#define TEXT(member, preset, help) \
    {#member, FIELD_ROW(CarTuning, member, FIELD_TEXT, preset, 0, 0, help)}
#define CHOICE(key, member, preset, names, help) \
    {key, FIELD_ROW(CarTuning, member, FIELD_CHOICE, preset, 0, 0, help), .choices = (names)}

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments name members
#define DIFFERENTIAL(key, member) \
    CHOICE(key ".kind", member.kind, "limited-slip", DIFFERENTIALS, "how it shares torque"), \
    KEYED(key ".preload_nm", member.preload_nm, "60", 0, 10000, \
          "limited-slip: the torque that it always resists with"), \
    KEYED(key ".power_lock", member.power_lock, "0.3", 0, 1, \
          "limited-slip: how much more, as a share of driving torque"), \
    KEYED(key ".coast_lock", member.coast_lock, "0.15", 0, 1, \
          "limited-slip: the same when the engine is braking")

#define ON_AXLE(key, axle, member, ...) KEYED(key "." #member, axles[axle].member, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

#define AXLE(key, axle) \
    ON_AXLE(key, axle, wheel_mass_kg, "55", 5, 500, "each wheel with what moves with it"), \
    ON_AXLE(key, axle, wheel_inertia_kgm2, "5", 1, 100, "each wheel, about its axle"), \
    ON_AXLE(key, axle, brake_nm, "1600", 0, 50000, "each wheel, at full pedal"), \
    ON_AXLE(key, axle, tyre.grip, "1", 0.1, 3, "multiplies the surface's grip"), \
    ON_AXLE(key, axle, tyre.load_sensitivity, "0.1", 0, 0.5, \
            "the share of grip lost at twice the resting load"), \
    ON_AXLE(key, axle, tyre.stiffness_npm, "160000", 20000, 2000000, "against being squashed"), \
    ON_AXLE(key, axle, tyre.damping_nspm, "900", 0, 20000, "the same"), \
    ON_AXLE(key, axle, tyre.relaxation_m, "0.3", 0.1, 2, "how far it rolls to build its force"), \
    ON_AXLE(key, axle, tyre.peak_slip_scale, "1", 0.5, 2, "multiplies the surface's peak slips"), \
    ON_AXLE(key, axle, suspension.travel_m, "0.56", 0.05, 1.5, "from full droop to full bump"), \
    ON_AXLE(key, axle, suspension.sag_share, "0.42", 0.1, 0.8, "of travel, used up at rest"), \
    ON_AXLE(key, axle, suspension.spring_npm, "15000", 1000, 500000, "at the wheel, at rest"), \
    ON_AXLE(key, axle, suspension.progression, "1", 0, 10, \
            "how much stiffer the spring is at full bump: 1 doubles it"), \
    ON_AXLE(key, axle, suspension.bump_nspm, "1400", 0, 100000, "damping as the wheel rises"), \
    ON_AXLE(key, axle, suspension.rebound_nspm, "2200", 0, 100000, "damping as it drops"), \
    ON_AXLE(key, axle, suspension.bump_zone_share, "0.35", 0.01, 1, \
            "of travel, over which damping stiffens towards full bump"), \
    ON_AXLE(key, axle, suspension.bump_zone_nspm, "6000", 0, 200000, "added by full bump"), \
    ON_AXLE(key, axle, suspension.droop_zone_share, "0.1", 0.01, 1, \
            "of travel, over which damping stiffens towards full droop"), \
    ON_AXLE(key, axle, suspension.droop_zone_nspm, "1500", 0, 200000, "added by full droop"), \
    ON_AXLE(key, axle, suspension.bump_stop_m, "0.06", 0.001, 0.5, "the bump stop's length"), \
    ON_AXLE(key, axle, suspension.bump_stop_npm, "150000", 0, 2000000, "its stiffness"), \
    ON_AXLE(key, axle, suspension.anti_roll_npm, "4000", 0, 200000, \
            "for each metre between the two wheels' travel"), \
    CHOICE(key ".linkage", axles[axle].linkage, "independent", LINKAGES, \
           "a beam is a solid axle that joins the two wheels"), \
    ON_AXLE(key, axle, beam.spring_base_share, "0.7", 0.3, 1, \
            "a beam's springs stand this share of the track apart"), \
    ON_AXLE(key, axle, beam.roll_centre_m, "0.4", 0, 1.5, \
            "the height at which a beam's links hold it sideways"), \
    DIFFERENTIAL(key ".differential", axles[axle].differential)

static const Field CAR_FIELDS[] = {
    TEXT(name, "Unnamed car", "what players see"),
    TEXT(description, "", "one line about it, for the garage"),
    TEXT(model, "", "its model's file"),
    {"paint_key", FIELD_ROW(CarTuning, paint_key, FIELD_COLOUR, "#00ff00", 0, 0,
                            "the base colour that takes the driver's paint")},
    NUMBER(mass_kg, "1450", 100, 20000, "all of it, with driver and wheels"),
    NUMBER(front_weight_share, "0.42", 0.2, 0.8, "of the weight, on the front axle"),
    NUMBER(centre_height_m, "0.72", 0.05, 3, "of the centre of mass, at mid travel"),
    NUMBER(pitch_radius_m, "1.3", 0.2, 5, "radius of gyration in pitch"),
    NUMBER(yaw_radius_m, "1.35", 0.2, 5, "the same in yaw"),
    NUMBER(roll_radius_m, "0.65", 0.2, 5, "the same in roll"),
    NUMBER(drag_area_m2, "1.7", 0, 20, "frontal area times drag coefficient"),
    NUMBER(handbrake_nm, "4000", 0, 50000, "each rear wheel"),

    NUMBER(steering.lock_deg, "38", 5, 60, "the wheels' angle at full lock"),
    NUMBER(steering.rate_degps, "240", 10, 2000, "the fastest that they turn"),
    NUMBER(steering.ackermann, "0.4", 0, 1, "0 turns both alike, 1 aims both round one centre"),
    NUMBER(steering.trail_m, "0.05", 0, 0.3, "the lever by which the tyres pull on the steering"),

    WHOLE(engine.cylinders, "8", 1, ENGINE_MOST_CYLINDERS, "for its sound"),
    LIST(engine.curve_rpm, "1000, 3000, 5000, 7000", 0, 20000, "the torque curve's revs, rising"),
    LIST(engine.curve_nm, "300, 440, 480, 380", 0, 10000, "full-throttle torque at each of them"),
    NUMBER(engine.idle_rpm, "950", 300, 5000, "revs with no throttle"),
    NUMBER(engine.limit_rpm, "6800", 1000, 20000, "where the limiter cuts in"),
    NUMBER(engine.inertia_kgm2, "0.22", 0.02, 5, "with its flywheel"),
    NUMBER(engine.braking_nm, "70", 0, 2000, "drag with no throttle, at the limit"),
    NUMBER(engine.turbo_gain, "0", 0, 3, "torque added at full boost, as a share; 0 for no turbo"),
    NUMBER(engine.turbo_full_rpm, "4000", 1000, 20000, "revs needed for full boost"),
    NUMBER(engine.turbo_lag_s, "0.6", 0.01, 5, "how slowly boost builds"),
    {"engine.firing_order", FIELD_ROW(CarTuning, engine.sound.firing_order, FIELD_LIST, "0", 0,
                                      ENGINE_MOST_CYLINDERS, "0 for the usual one")},
    CHOICE("engine.banks", engine.sound.banks, "usual", BANKS, "which cylinders share a pipe"),
    SOUND(lope, "0.5", 0, 1, "how unevenly it idles"),
    SOUND(exhaust.primary_m, "0.8", 0.1, 2, "each cylinder's pipe, as far as the collector"),
    SOUND(exhaust.tail_m, "1.5", 0.1, ENGINE_LONGEST_PIPE_M, "from the collector to the air"),
    SOUND(exhaust.silencer, "0.3", 0, 1, "0 is an open pipe, 1 a road car's"),

    LIST(gearbox.ratios, "2.8, 1.95, 1.48, 1.18, 1", 0.1, 20, "forward gears, falling"),
    NUMBER(gearbox.reverse_ratio, "3", 0.1, 20, "reverse gear"),
    NUMBER(gearbox.final_ratio, "6", 0.1, 30, "multiplies every gear"),
    NUMBER(gearbox.efficiency, "0.88", 0.3, 1, "the share of torque that reaches the wheels"),
    NUMBER(gearbox.shift_s, "0.14", 0.01, 2, "how long a shift breaks the drive"),
    NUMBER(gearbox.up_rpm, "6400", 500, 20000, "the automatic shifts up here at full throttle"),
    NUMBER(gearbox.down_rpm, "3800", 300, 20000, "and down here"),
    NUMBER(gearbox.clutch_nm, "900", 10, 30000, "the most torque that the clutch holds"),
    NUMBER(gearbox.launch_rpm, "3600", 500, 20000, "revs at which the clutch is fully home"),
    NUMBER(gearbox.whine, "0.5", 0, 1, "0 is silent, 1 straight-cut gears"),

    CHOICE("drive.layout", drive.layout, "rear", LAYOUTS, "which wheels are driven"),
    NUMBER(drive.front_share, "0.35", 0.05, 0.95, "four-wheel drive: of torque, to the front"),
    DIFFERENTIAL("drive.centre", drive.centre),

    NUMBER(damage.toughness, "1", 0.1, 10, "multiplies the energy that any harm to it takes"),
    NUMBER(damage.engine_forward_share, "0.2", -0.5, 1.5,
           "where the engine is: 0 over the rear axle, 1 over the front"),

    AXLE("front", AXLE_FRONT),
    AXLE("rear", AXLE_REAR),
};
// clang-format on

FieldTable car_tuning_fields(void) {
    return (FieldTable)FIELD_TABLE(CAR_FIELDS);
}

static bool is_ordered(const FloatList *list, float direction) {
    for (int i = 1; i < list->count; i++) {
        if ((list->values[i] - list->values[i - 1]) * direction <= 0) {
            return false;
        }
    }
    return true;
}

static bool check_engine(const EngineDef *engine, Error *error) {
    if (!is_ordered(&engine->curve_rpm, 1)) {
        return fail(error, "engine.curve_rpm must rise from each number to the next");
    }
    if (engine->curve_nm.count != engine->curve_rpm.count) {
        return fail(error, "engine.curve_nm must have a torque for each of the %d in curve_rpm",
                    engine->curve_rpm.count);
    }
    if (engine->idle_rpm >= engine->limit_rpm) {
        return fail(error, "engine.idle_rpm must be below engine.limit_rpm");
    }
    return engine_sound_def_check(&engine->sound, engine->cylinders, error);
}

static bool check_gearbox(const GearboxDef *gearbox, const EngineDef *engine, Error *error) {
    if (gearbox->ratios.count > CAR_MOST_GEARS || !is_ordered(&gearbox->ratios, -1)) {
        return fail(error, "gearbox.ratios must be up to %d gears, each lower than the one before",
                    CAR_MOST_GEARS);
    }
    if (gearbox->down_rpm >= gearbox->up_rpm || gearbox->up_rpm >= engine->limit_rpm) {
        return fail(error, "gearbox.up_rpm must lie between gearbox.down_rpm and engine.limit_rpm");
    }
    if (gearbox->launch_rpm <= engine->idle_rpm || gearbox->launch_rpm >= engine->limit_rpm) {
        return fail(error,
                    "gearbox.launch_rpm must lie between engine.idle_rpm and engine.limit_rpm");
    }
    return true;
}

static bool check_tuning(const CarTuning *tuning, Error *error) {
    if (!tuning->model[0]) {
        return fail(error, "model must name the car's .glb, .gltf, .fbx or .obj file");
    }
    if (glms_vec3_min(tuning->paint_key) >=
        MOST_KEY_GREY_SHARE * glms_vec3_max(tuning->paint_key)) {
        return fail(error,
                    "paint_key is too near grey to be told from the rest; use a vivid colour");
    }
    return check_engine(&tuning->engine, error) &&
           check_gearbox(&tuning->gearbox, &tuning->engine, error);
}

bool car_tuning_read(const cJSON *root, const char *path, CarTuning *out, Error *error) {
    JsonLayout layout = {
        .path = path,
        .table = FIELD_TABLE(CAR_FIELDS),
        .other_keys = (const char *[]){"version", TAKE_KEY, PLACING_KEY, ENGINE_LOOPS_KEY, NULL},
    };
    *out = (CarTuning){0};
    fields_set_presets(layout.table, out);
    return json_read(root, &layout, out, error) &&
           engine_sound_def_read_loops(root, path, &out->engine.sound, error) &&
           (check_tuning(out, error) || fail_within(error, "%s: ", path));
}

/* A member's own name may have dots in it too. */
static bool holds_key(const cJSON *object, const char *key) {
    for (const cJSON *member = object->child; member; member = member->next) {
        size_t length = strlen(member->string);
        if (strncmp(key, member->string, length) == 0 &&
            (!key[length] || (key[length] == '.' && cJSON_IsObject(member) &&
                              holds_key(member, &key[length + 1])))) {
            return true;
        }
    }
    return false;
}

bool car_tuning_is_given(const cJSON *root, const Field *field) {
    return holds_key(root, field->key);
}

/* A car in a cars/ folder goes by its own folder's name, and any other by its file's. */
static const char *name_of_bare_car(Arena *arena, const char *path, const char *file) {
    const char *folder = identity_name(arena, path);
    if (path_has_ending(path, arena_printf(arena, "cars/%s/%s", folder, file))) {
        return folder;
    }
    return path_stem(arena, file);
}

bool car_text_load(Arena *arena, const char *path, const char **out, Error *error) {
    if (!library_is_model(path)) {
        return format_load(arena, &CAR_FORMAT, path, out, error);
    }
    const char *file = path_last_name(path);
    *out = arena_printf(arena, "{\n  \"version\": %d,\n  \"name\": %s,\n  \"model\": %s\n}\n",
                        CAR_VERSION, json_of_string(arena, name_of_bare_car(arena, path, file)),
                        json_of_string(arena, file));
    return true;
}

bool car_tuning_load(const char *path, CarTuning *out, Error *error) {
    Arena scratch = {0};
    const char *text;
    cJSON *root = NULL;
    CarTuning tuning;
    bool loaded = car_text_load(&scratch, path, &text, error) &&
                  json_parse(path, text, CAR_VERSION, &root, error) &&
                  car_tuning_read(root, path, &tuning, error);
    cJSON_Delete(root);
    arena_free(&scratch);
    if (loaded) {
        *out = tuning;
    }
    return loaded;
}
