#include "app/options.h"

#include "core/asset_path.h"
#include "platform/window.h"
#include "session/mode_names.h"

#include <assert.h>
#include <string.h>

#define MOST_TABLES (1 + OPTION_GROUP_COUNT)

// clang-format off
static const Field ASSET_OPTIONS[] = {
    OPTION("assets", assets, FIELD_PATH, NULL, 0, 0, "one more assets folder, searched first"),
};

static const Field CAR_OPTIONS[] = {
    OPTION("car", car, FIELD_PATH, USUAL_CAR, 0, 0, "a car's name or folder"),
    OPTION("reverse", reverse, FIELD_SWITCH, NULL, 0, 0, "take the track the other way"),
};

static const Field RACE_OPTIONS[] = {
    OPTION("track", track, FIELD_PATH, "gorge", 0, 0, "a track's name or folder"),
    CHOICE_OPTION("mode", mode, "race", MODE_NAMES, "only a race has rivals unless --ai is given"),
    OPTION("laps", laps, FIELD_INT, "3", 1, MAX_LAPS, "laps of a circuit"),
    OPTION("players", players, FIELD_INT, "1", 0, MAX_PLAYERS, "people at this screen"),
    OPTION("ai", ai, FIELD_INT, NULL, 0, MAX_CARS, "AI drivers; 7 in a race"),
    OPTION("rival-car", rival_car, FIELD_PATH, NULL, 0, 0, "what they drive, if not the same"),
    CHOICE_OPTION("difficulty", difficulty, "medium", DIFFICULTY_NAMES, "how fast they are"),
    CHOICE_OPTION("damage", damage, NULL, DAMAGE_MODE_NAMES, "in place of the setting"),
    OPTION("seed", seed, FIELD_INT, "1", 0, INT32_MAX, "draws the grid and the drivers' form"),
    OPTION("time", time_h, FIELD_TIME, NULL, 0, 0, "the time of day, in place of the track's own"),
};

static const Field DRIVING_OPTIONS[] = {
    OPTION("autopilot", autopilot, FIELD_SWITCH, NULL, 0, 0, "the AI drives the players' cars"),
    OPTION("inputs", inputs, FIELD_PATH, NULL, 0, 0,
           "player 1 follows this CSV of time,steer,throttle,brake,handbrake"),
    OPTION("telemetry", telemetry, FIELD_PATH, NULL, 0, 0,
           "write the first car's every tick to this CSV"),
    OPTION("audio-out", audio_out, FIELD_PATH, NULL, 0, 0,
           "write all that is heard, from the green light, to this WAV"),
    OPTION("record", record, FIELD_PATH, NULL, 0, 0, "write a replay to this file"),
    CHOICE_OPTION("camera", camera, "chase", CAMERA_NAMES, "how each view starts"),
};

static const Field PICTURE_OPTIONS[] = {
    OPTION("size", size, FIELD_SIZE, "1280x720", WINDOW_LEAST_SIDE, 8192, "of the window or picture"),
    CHOICE_OPTION("quality", quality, NULL, RENDER_QUALITY_NAMES, "in place of the setting"),
    CHOICE_OPTION("channel", channel, "final", RENDER_CHANNEL_NAMES, "what is shown"),
};

static const Field SETTING_OPTIONS[] = {
    OPTION("set", assignments, FIELD_PATH, NULL, 0, 0,
           "KEY=VALUE: override a setting for this run; may be repeated"),
};
// clang-format on

const SharedOptions SHARED_OPTIONS[OPTION_GROUP_COUNT] = {
    {"the assets", FIELD_TABLE(ASSET_OPTIONS)},    {"the car", FIELD_TABLE(CAR_OPTIONS)},
    {"the race", FIELD_TABLE(RACE_OPTIONS)},       {"the driving", FIELD_TABLE(DRIVING_OPTIONS)},
    {"the picture", FIELD_TABLE(PICTURE_OPTIONS)}, {"the settings", FIELD_TABLE(SETTING_OPTIONS)},
};

/* Those that the command does not take are left empty. */
static void gather_tables(const Syntax *syntax, FieldTable tables[MOST_TABLES]) {
    tables[0] = syntax->own;
    for (int i = 0; i < OPTION_GROUP_COUNT; i++) {
        tables[i + 1] = syntax_has_group(syntax, i) ? SHARED_OPTIONS[i].table : (FieldTable){0};
    }
}

static const Field *find_option(const FieldTable *tables, const char *name, Error *error) {
    const char *nearest = NULL;
    for (int i = 0; i < MOST_TABLES; i++) {
        const Field *field = field_find(tables[i], name);
        if (field) {
            return field;
        }
        nearest = nearest ? nearest : fields_nearest_key(tables[i], name);
    }
    if (nearest) {
        error_set(error, "there is no option %s; did you mean %s?", name, nearest);
    } else {
        error_set(error, "there is no option %s; --help lists them", name);
    }
    return NULL;
}

bool options_have(const Options *options, const char *key) {
    for (int i = 0; i < options->given_count; i++) {
        if (strcmp(options->given[i], key) == 0) {
            return true;
        }
    }
    return false;
}

static bool set_option(const Field *field, const char *value, Options *options, Error *error) {
    if (!options_have(options, field->key)) {
        assert(options->given_count < MOST_OPTIONS);
        options->given[options->given_count++] = field->key;
    }
    if (field != SETTING_OPTIONS) {
        return field_parse(field, options, value, error);
    }
    if (options->assignment_count == MOST_ASSIGNMENTS) {
        return fail(error, "--set may be given up to %d times", MOST_ASSIGNMENTS);
    }
    options->assignments[options->assignment_count++] = value;
    return true;
}

/* Takes --name VALUE, --name=VALUE or a bare switch, and steps `index` past it. */
static bool take_option(const FieldTable *tables, int count, char **words, int *index,
                        Options *options, Error *error) {
    const char *word = words[*index];
    char name[FIELD_TEXT_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    const Field *field = find_option(tables, name, error);
    if (!field) {
        return false;
    }

    const char *equals = strchr(word, '=');
    const char *value = "";
    if (equals) {
        value = equals + 1;
    } else if (field->kind == FIELD_SWITCH) {
        value = "on";
    } else if (*index + 1 < count && strncmp(words[*index + 1], "--", 2) != 0) {
        value = words[++*index];
    }
    if (!value[0]) {
        return fail(error, "%s needs a value (%s)", name, field->help);
    }
    return set_option(field, value, options, error);
}

static bool take_argument(const Syntax *syntax, const char *word, Options *options, Error *error) {
    if (!syntax->argument || (options->argument && !strstr(syntax->argument, "..."))) {
        return fail(error, "\"%s\" was not expected; options start with --", word);
    }
    if (options->argument_count == MOST_ARGUMENTS) {
        return fail(error, "%s may be up to %d at a time", syntax->argument, MOST_ARGUMENTS);
    }
    options->arguments[options->argument_count++] = word;
    options->argument = options->arguments[0];
    return true;
}

static bool settle_grid(Options *options, Error *error) {
    const int usual_rivals = 7;
    if (options->ai == NOT_GIVEN) {
        options->ai = options->mode == MODE_RACE ? usual_rivals : 0;
    }
    int cars = options->players + options->ai;
    if (cars < 1 || cars > MAX_CARS) {
        return fail(error, "--players and --ai must make from 1 to %d cars, not %d", MAX_CARS,
                    cars);
    }
    if (options->inputs && options->players == 0) {
        return fail(error, "--inputs drives player 1, so --players must be 1 or more");
    }
    return true;
}

bool options_parse(const Syntax *syntax, int count, char **words, Options *out, Error *error) {
    Options options = {
        .ai = NOT_GIVEN,
        .time_h = NOT_GIVEN,
        .damage = NOT_GIVEN,
        .ghost = NOT_GIVEN,
        .quality = NOT_GIVEN,
        .seconds = INFINITY,
        .viewer = {.exhibit.travel = NOT_GIVEN,
                   .orbit = {.elevation_deg = NOT_GIVEN, .distance_m = NOT_GIVEN}},
        .page = NOT_GIVEN,
        .clip_frame = NOT_GIVEN,
    };
    FieldTable tables[MOST_TABLES];
    gather_tables(syntax, tables);
    for (int i = 0; i < MOST_TABLES; i++) {
        fields_set_presets(tables[i], &options);
    }

    for (int i = 0; i < count; i++) {
        options.help = strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0;
        options.version = strcmp(words[i], "--version") == 0;
        if (options.help || options.version) {
            *out = options;
            return true;
        }
        if (words[i][0] == '-') {
            if (!take_option(tables, count, words, &i, &options, error)) {
                return false;
            }
        } else if (!take_argument(syntax, words[i], &options, error)) {
            return false;
        }
    }
    if (syntax->argument && !options.argument) {
        return fail(error, "%s must be given", syntax->argument);
    }
    bool races_here = syntax->groups & OPTIONS_RACE && syntax->groups & OPTIONS_DRIVING;
    if (races_here && !settle_grid(&options, error)) {
        return false;
    }
    if (options.assets) {
        asset_folder_add(options.assets);
    }
    *out = options;
    return true;
}

bool options_apply(const Options *options, Settings *settings, Error *error) {
    if (options->quality != NOT_GIVEN) {
        settings->render.quality = options->quality;
    }
    if (options->damage != NOT_GIVEN) {
        settings->race.damage = options->damage;
    }
    for (int i = 0; i < options->assignment_count; i++) {
        if (!settings_assign(settings, options->assignments[i], error)) {
            return fail_within(error, "--set: ");
        }
    }
    return true;
}

RacePlan options_plan(const Options *options, const Settings *settings) {
    return (RacePlan){
        .track = options->track,
        .reverse = options->reverse,
        .own_time = options->time_h != NOT_GIVEN,
        .time_h = options->time_h,
        .mode = options->mode,
        .difficulty = options->difficulty,
        .damage = settings->race.damage,
        .laps = options->laps,
        .seed = options->seed,
        .players = options->players,
        .ai = options->ai,
        .line_up = {.players[0].car = options->car, .rival_cars[0] = options->rival_car},
    };
}
