#include "career/profile.h"

#include "session/mode_names.h"
#include "settings/json_list.h"
#include "settings/save_file.h"

#include <string.h>

#define PROFILE_VERSION 1

const char *const GHOST_NAMES[GHOST_CHOICE_COUNT + 1] = {"own", "pro", "none", NULL};

#define PLAYER(key, member, ...)                                                                   \
    { key, FIELD_ROW(PlayerProfile, member, __VA_ARGS__, NULL) }
#define CHOSEN(key, member, ...)                                                                   \
    { key, FIELD_ROW(Profile, member, __VA_ARGS__, NULL) }
#define CHOSEN_FROM(key, member, preset, names)                                                    \
    { key, FIELD_ROW(Profile, member, FIELD_CHOICE, preset, 0, 0, NULL), .choices = (names) }

static const Field PLAYER_FIELDS[] = {
    PLAYER("name", name, FIELD_TEXT, "", 0, 0),
    PLAYER("car", car, FIELD_TEXT, "", 0, 0),
    PLAYER("paint", paint, FIELD_TEXT, "", 0, 0),
    PLAYER("springs", setup.springs, FIELD_FLOAT, "0", -1, 1),
    PLAYER("gearing", setup.gearing, FIELD_FLOAT, "0", -1, 1),
    PLAYER("differential", setup.differential, FIELD_FLOAT, "0", -1, 1),
};

static const Field PROFILE_FIELDS[] = {
    CHOSEN_FROM("mode", race.mode, "race", MODE_NAMES),
    CHOSEN("track", race.track, FIELD_TEXT, "", 0, 0),
    CHOSEN("place", race.place, FIELD_TEXT, "", 0, 0),
    CHOSEN("reverse", race.reverse, FIELD_SWITCH, "off", 0, 0),
    CHOSEN("time_h", race.time_h, FIELD_FLOAT, "-1", TRACKS_OWN_TIME, HOURS_PER_DAY),
    CHOSEN("laps", race.laps, FIELD_INT, "3", 1, MAX_LAPS),
    CHOSEN("rivals", race.rivals, FIELD_INT, "7", 0, MAX_CARS - 1),
    CHOSEN("rival_car", race.rival_car, FIELD_TEXT, "", 0, 0),
    CHOSEN_FROM("difficulty", race.difficulty, "easy", DIFFICULTY_NAMES),
    CHOSEN_FROM("ghost", race.ghost, "own", GHOST_NAMES),
    CHOSEN("hints_seen", hints_seen, FIELD_SWITCH, "off", 0, 0),
};

static const FieldTable PROFILE_TABLE = FIELD_TABLE(PROFILE_FIELDS);

static const JsonList PLAYER_LIST = {
    .key = "players",
    .table = FIELD_TABLE(PLAYER_FIELDS),
    .item_size = sizeof(PlayerProfile),
    .most = MAX_PLAYERS,
};

void profile_reset(Profile *profile) {
    memset(profile, 0, sizeof *profile);
    fields_set_presets(PROFILE_TABLE, profile);
}

static bool read_profile(const cJSON *root, const char *path, void *out, Error *error) {
    JsonLayout layout = {
        .path = path,
        .table = PROFILE_TABLE,
        .other_keys = (const char *[]){"version", PLAYER_LIST.key, NULL},
    };
    Profile profile;
    profile_reset(&profile);
    int count;
    if (!json_read(root, &layout, &profile, error) ||
        !json_list_read(root, &layout, &PLAYER_LIST, profile.players, &count, error)) {
        return false;
    }
    *(Profile *)out = profile;
    return true;
}

bool profile_load(const char *path, Profile *profile, Error *error) {
    return save_file_load((SaveFile){path, PROFILE_VERSION}, read_profile, profile, error);
}

bool profile_save(const char *path, const Profile *profile, Error *error) {
    SaveFile file = {path, PROFILE_VERSION};
    cJSON *root = save_file_begin(file);
    save_file_put(root, PROFILE_TABLE, profile);
    json_list_put(root, &PLAYER_LIST, profile->players, MAX_PLAYERS);
    return save_file_write(file, root, error);
}
