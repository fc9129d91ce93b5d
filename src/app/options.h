/* options.h: the command line. Each option is a row in a table that parsing, --help and the manual
 * page all read. */
#pragma once

#include "ai/driver.h"
#include "render/renderer.h"
#include "screens/viewer/controls.h"
#include "session/race_plan.h"
#include "settings/settings.h"
#include "view/camera.h"

#define MOST_ASSIGNMENTS 64
#define MOST_OPTIONS 64
#define MOST_ARGUMENTS 1024

/* For a number that was not given, and whose default depends on something else. */
#define NOT_GIVEN (-100)

#define USUAL_CAR "jackal"

/* Paths and names point into the command line, and are null if they were not given. */
typedef struct {
    const char *argument;                  /* the command's own, such as bake's TRACK */
    const char *arguments[MOST_ARGUMENTS]; /* that one and the rest, where it takes several */
    int argument_count;
    bool help;
    bool version;

    const char *track;
    const char *car;
    const char *rival_car;
    const char *assets;
    bool reverse;

    RaceMode mode;
    Difficulty difficulty;
    int damage;
    int ghost;
    int laps;
    int seed;
    int players;
    int ai;
    float time_h;
    bool autopilot;
    const char *inputs;

    PixelSize size;
    int quality;
    CameraKind camera;
    RenderChannel channel;

    ViewerControls viewer;
    int page;
    const char *clip;
    float clip_frame;
    int number;

    bool headless;
    float seconds;
    float at_s;
    float from_s;
    float speed;
    int frames;
    int frames_per_s;
    int followed;
    int replay_camera;
    int settle;
    int lamps_times;
    const char *report;
    const char *telemetry;
    const char *audio_out;
    const char *record;
    const char *video;
    const char *out;
    const char *line;
    const char *map;

    const char *name; /* these are for online races */
    const char *password;
    const char *bind;
    const char *config;
    const char *directory;
    int port;
    int min_players;
    int races;
    bool spectate;

    const char *given[MOST_OPTIONS]; /* the key of each that was, once */
    int given_count;

    const char *assignments[MOST_ASSIGNMENTS]; /* each --set */
    int assignment_count;

    Error settings_trouble; /* for the game to show: what was wrong with the file, if anything */
} Options;

#define OPTION(name, member, ...)                                                                  \
    { "--" name, FIELD_ROW(Options, member, __VA_ARGS__) }

#define CHOICE_OPTION(name, member, preset, names, help)                                           \
    { "--" name, FIELD_ROW(Options, member, FIELD_CHOICE, preset, 0, 0, help), .choices = (names) }

#define SETTLE_OPTION                                                                              \
    OPTION("settle", settle, FIELD_INT, "3", 0, 600,                                               \
           "frames drawn first, if render.aa is taa; more give a smoother picture")

/* The groups of options that commands share. */
typedef enum {
    OPTIONS_ASSETS = 1 << 0,
    OPTIONS_CAR = 1 << 1,
    OPTIONS_RACE = 1 << 2,
    OPTIONS_DRIVING = 1 << 3,
    OPTIONS_PICTURE = 1 << 4,
    OPTIONS_SETTINGS = 1 << 5,
    OPTIONS_OF_A_RACE = OPTIONS_ASSETS | OPTIONS_CAR | OPTIONS_RACE | OPTIONS_DRIVING |
                        OPTIONS_PICTURE | OPTIONS_SETTINGS,
} OptionGroup;

#define OPTION_GROUP_COUNT 6

typedef struct {
    const char *topic; /* as in "the options of the picture" */
    FieldTable table;
} SharedOptions;

/* In the order of OptionGroup's bits. */
extern const SharedOptions SHARED_OPTIONS[OPTION_GROUP_COUNT];

typedef struct {
    const char *argument; /* the name of the word that it needs, or null; "NAME..." takes several */
    FieldTable own;
    unsigned groups;
} Syntax;

static inline bool syntax_has_group(const Syntax *syntax, int group) {
    return syntax->groups >> group & 1;
}

/* `words` are those after the command's name. Every error here is one of usage. */
bool options_parse(const Syntax *syntax, int count, char **words, Options *out, Error *error);

/* Whether the command line has it, as in "--laps". */
bool options_have(const Options *options, const char *key);

/* Lays --quality, --damage and each --set over the settings. */
bool options_apply(const Options *options, Settings *settings, Error *error);

/* The race that they ask for. */
RacePlan options_plan(const Options *options, const Settings *settings);
