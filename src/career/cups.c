#include "career/cups.h"

#include "settings/json_list.h"

#include <string.h>

#define CUPS_VERSION 1
#define MOST_POINTS 1000

/* A prize for each medal, and as many again. */
#define MOST_PRIZES 6
#define MOST_FREE_PAINTS (MOST_PAINTS - MOST_CUPS * MOST_PRIZES)

const char *const MEDAL_NAMES[MEDAL_COUNT + 1] = {"none", "bronze", "silver", "gold", NULL};

static const Field TOP_FIELDS[] = {
    {"points", FIELD_ROW(Cups, points, FIELD_LIST, "10, 8, 6, 5, 4, 3, 2, 1", 0, MOST_POINTS,
                         "for first place, second and so on")},
};

static const Field CUP_FIELDS[] = {
    {"name", FIELD_ROW(Cup, name, FIELD_TEXT, "", 0, 0, "progress is saved under it")},
    {"description", FIELD_ROW(Cup, description, FIELD_TEXT, "", 0, 0, "one line")},
};

static const Field RACE_FIELDS[] = {
    {"track", FIELD_ROW(CupRace, track, FIELD_TEXT, "", 0, 0, "its folder's name")},
    {"reverse", FIELD_ROW(CupRace, reverse, FIELD_SWITCH, "off", 0, 0, "the other way round")},
    {"time", FIELD_ROW(CupRace, time_h, FIELD_TIME, NULL, 0, 0, "in place of the track's own")},
    {"laps", FIELD_ROW(CupRace, laps, FIELD_INT, "3", 1, MAX_LAPS, "a stage is always one")},
    {"difficulty", FIELD_ROW(CupRace, difficulty, FIELD_CHOICE, "medium", 0, 0, "of the rivals"),
     .choices = DIFFICULTY_NAMES},
    {"handicap", FIELD_ROW(CupRace, handicap, FIELD_FLOAT, "0", 0, 0.35,
                           "the share of their pace that the slowest rivals give up")},
};

/* Only a prize has the last. */
static const Field PAINT_FIELDS[] = {
    {"name", FIELD_ROW(Paint, name, FIELD_TEXT, "", 0, 0, "a player's choice is saved by it")},
    {"colour", FIELD_ROW(Paint, colour, FIELD_COLOUR, NULL, 0, 0, "of the painted panels")},
    {"medal", FIELD_ROW(Paint, medal, FIELD_CHOICE, "bronze", 0, 0, "the least that earns it"),
     .choices = MEDAL_NAMES},
};

static const char *const PAINT_NEEDS[] = {"name", "colour", NULL};

static const JsonList CUP_LIST = {
    .key = "cups",
    .table = FIELD_TABLE(CUP_FIELDS),
    .other_keys = (const char *const[]){"races", "prizes", NULL},
    .needed = (const char *const[]){"name", NULL},
    .item_size = sizeof(Cup),
    .least = 1,
    .most = MOST_CUPS,
};

static const JsonList RACE_LIST = {
    .key = "races",
    .table = FIELD_TABLE(RACE_FIELDS),
    .needed = (const char *const[]){"track", NULL},
    .item_size = sizeof(CupRace),
    .least = 1,
    .most = CUP_MOST_RACES,
};

static const JsonList FREE_PAINT_LIST = {
    .key = "paints",
    .table = {PAINT_FIELDS, COUNT_OF(PAINT_FIELDS) - 1},
    .needed = PAINT_NEEDS,
    .item_size = sizeof(Paint),
    .most = MOST_FREE_PAINTS,
};

static const JsonList PRIZE_LIST = {
    .key = "prizes",
    .table = FIELD_TABLE(PAINT_FIELDS),
    .needed = PAINT_NEEDS,
    .item_size = sizeof(Paint),
    .most = MOST_PRIZES,
};

static bool read_cup(const cJSON *source, const char *path, int index, Cups *cups, Error *error) {
    Cup *cup = &cups->cups[index];
    for (int i = 0; i < CUP_MOST_RACES; i++) {
        cup->races[i].time_h = TRACKS_OWN_TIME;
    }
    char place[FIELD_TEXT_SIZE];
    snprintf(place, sizeof place, "cups[%d].", index);
    JsonLayout owner = {.path = path, .place = place};
    int prize_count;
    if (!json_list_read(source, &owner, &RACE_LIST, cup->races, &cup->race_count, error) ||
        !json_list_read(source, &owner, &PRIZE_LIST, cups->paints + cups->paint_count, &prize_count,
                        error)) {
        return false;
    }
    for (int i = 0; i < prize_count; i++) {
        cups->paints[cups->paint_count++].cup = index;
    }
    return true;
}

/* Saves know cups and paints by their names. */
static bool check_names(const Cups *cups, const char *path, Error *error) {
    for (int i = 0; i < cups->count; i++) {
        for (int other = 0; other < i; other++) {
            if (strcmp(cups->cups[i].name, cups->cups[other].name) == 0) {
                return fail(error, "%s: two cups are named \"%s\"; rename one", path,
                            cups->cups[i].name);
            }
        }
    }
    for (int i = 0; i < cups->paint_count; i++) {
        if (cups_find_paint(cups, cups->paints[i].name) != i) {
            return fail(error, "%s: two paints are named \"%s\"; rename one", path,
                        cups->paints[i].name);
        }
    }
    return true;
}

static bool read_all(const cJSON *root, const char *path, Cups *cups, Error *error) {
    JsonLayout layout = {
        .path = path,
        .table = FIELD_TABLE(TOP_FIELDS),
        .other_keys = (const char *[]){"version", "rival_cars", "paints", "cups", NULL},
    };
    fields_set_presets(layout.table, cups);
    bool read =
        json_read(root, &layout, cups, error) &&
        json_list_read_names(root, path, "rival_cars", MOST_RIVAL_CARS, cups->rival_cars,
                             &cups->rival_car_count, error) &&
        json_list_read(root, &layout, &FREE_PAINT_LIST, cups->paints, &cups->paint_count, error) &&
        json_list_read(root, &layout, &CUP_LIST, cups->cups, &cups->count, error);
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(root, CUP_LIST.key);
    for (int i = 0; read && i < cups->count; i++) {
        read = read_cup(cJSON_GetArrayItem(list, i), path, i, cups, error);
    }
    return read && check_names(cups, path, error);
}

bool cups_load(const char *path, Cups *out, Error *error) {
    cJSON *root;
    if (!json_load(path, CUPS_VERSION, &root, error)) {
        return false;
    }
    Cups cups = {0};
    bool read = read_all(root, path, &cups, error);
    cJSON_Delete(root);
    if (read) {
        *out = cups;
    }
    return read;
}

int cups_find_paint(const Cups *cups, const char *name) {
    for (int i = 0; i < cups->paint_count; i++) {
        if (strcmp(cups->paints[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}
