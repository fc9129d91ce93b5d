#include "session/online/server_config.h"

#include "core/utf8.h"
#include "session/mode_names.h"
#include "settings/json_list.h"

#include <string.h>

#define KEY(key, member, ...) key, FIELD_ROW(ServerConfig, member, __VA_ARGS__)

#define LONGEST_RACE_S 86400

// clang-format off
static const Field FIELDS[] = {
    {KEY("name", name, FIELD_TEXT, "Roost server", 0, 0, "what players see in the list")},
    {KEY("bind", bind, FIELD_TEXT, "0.0.0.0", 0, 0, "the address to listen on")},
    {KEY("port", port, FIELD_INT, NULL, 0, UINT16_MAX, "the UDP port; 0 picks a free one")},
    {KEY("password", password, FIELD_TEXT, "", 0, 0, "that players must give")},
    {KEY("admin_password", admin_password, FIELD_TEXT, "", 0, 0, "whoever gives it may kick")},
    {KEY("directory", directory, FIELD_TEXT, "", 0, 0, "the HOST:PORT of one to be listed in")},
    {KEY("min_players", min_players, FIELD_INT, "1", 0, MAX_CARS, "before a race starts")},
    {KEY("grid", grid, FIELD_INT, "8", 1, MAX_CARS, "the AI makes the cars up to this many")},
    {KEY("ai", ai, FIELD_INT, NULL, 0, MAX_CARS, "AI drivers, in place of filling the grid")},
    {KEY("mode", mode, FIELD_CHOICE, "race", 0, 0, "of every race"), .choices = MODE_NAMES},
    {KEY("difficulty", difficulty, FIELD_CHOICE, "medium", 0, 0, "of the AI"),
     .choices = DIFFICULTY_NAMES},
    {KEY("damage", damage, FIELD_CHOICE, "visual", 0, 0, "what crashes do"),
     .choices = DAMAGE_MODE_NAMES},
    {KEY("seed", seed, FIELD_INT, "1", 0, INT32_MAX, "of the first race")},
    {KEY("lobby_seconds", lobby_s, FIELD_FLOAT, "30", 0, MOST_LOBBY_WAIT_S,
         "the wait for all to be ready; 0 for no limit")},
    {KEY("loading_seconds", loading_s, FIELD_FLOAT, "30", 0, MOST_LOBBY_WAIT_S,
         "the wait for all to load")},
    {KEY("finish_seconds", finish_s, FIELD_FLOAT, "45", 0, MOST_LOBBY_WAIT_S,
         "the wait for the rest once a player has finished")},
    {KEY("results_seconds", results_s, FIELD_FLOAT, "12", 0, MOST_LOBBY_WAIT_S,
         "for which the results stay up")},
    {KEY("longest_race_seconds", longest_race_s, FIELD_FLOAT, "3600", 0, LONGEST_RACE_S,
         "after which a race ends as it stands")},
};

static const Field ROUND_FIELDS[] = {
    {"track", FIELD_ROW(RoundConfig, track, FIELD_TEXT, "", 0, 0, "its folder's name")},
    {"reverse", FIELD_ROW(RoundConfig, reverse, FIELD_SWITCH, "off", 0, 0, "the other way round")},
    {"laps", FIELD_ROW(RoundConfig, laps, FIELD_INT, "3", 1, MAX_LAPS, "a stage is always one")},
    {"time", FIELD_ROW(RoundConfig, time_h, FIELD_TIME, NULL, 0, 0, "in place of the track's own")},
};
// clang-format on

static const JsonList ROUND_LIST = {
    .key = "races",
    .table = FIELD_TABLE(ROUND_FIELDS),
    .needed = (const char *const[]){"track", NULL},
    .item_size = sizeof(RoundConfig),
    .most = MOST_ROUNDS,
};

ServerConfig server_config_defaults(void) {
    ServerConfig config = {.port = GAME_PORT, .ai = AI_FILLS_GRID};
    fields_set_presets((FieldTable)FIELD_TABLE(FIELDS), &config);
    for (int i = 0; i < MOST_ROUNDS; i++) {
        config.rounds[i].time_h = ROUND_TRACKS_OWN_TIME;
    }
    return config;
}

static bool check_length(const char *key, const char *text, Error *error) {
    return strlen(text) < ONLINE_NAME_SIZE ||
           fail(error, "%s is too long; keep it to %d bytes", key, ONLINE_NAME_SIZE - 1);
}

/* One that is nothing but spaces would be none at all when it was sent. */
static bool check_password(const char *key, const char *password, Error *error) {
    char plain[FIELD_TEXT_SIZE];
    utf8_copy_plain(plain, sizeof plain, password);
    if (strcmp(plain, password) != 0) {
        return fail(error, "%s cannot be typed in the game; use UTF-8, with no spaces at its ends",
                    key);
    }
    return check_length(key, password, error);
}

bool server_config_check(const ServerConfig *config, Error *error) {
    if (config->admin_password[0] && strcmp(config->admin_password, config->password) == 0) {
        return fail(error, "admin_password is the same as password, so every player could kick");
    }
    return check_length("name", config->name, error) &&
           check_password("password", config->password, error) &&
           check_password("admin_password", config->admin_password, error);
}

static bool read_cars(const cJSON *root, const char *path, ServerConfig *config, Error *error) {
    return !cJSON_GetObjectItemCaseSensitive(root, "cars") ||
           json_list_read_names(root, path, "cars", MOST_ONLINE_KINDS, config->cars,
                                &config->car_count, error);
}

bool server_config_load(const char *path, ServerConfig *out, Error *error) {
    cJSON *root;
    if (!json_load(path, SERVER_CONFIG_VERSION, &root, error)) {
        return false;
    }
    ServerConfig config = server_config_defaults();
    JsonLayout layout = {.path = path,
                         .table = FIELD_TABLE(FIELDS),
                         .other_keys = (const char *[]){"version", "races", "cars", NULL}};
    bool read =
        json_read(root, &layout, &config, error) && read_cars(root, path, &config, error) &&
        json_list_read(root, &layout, &ROUND_LIST, config.rounds, &config.round_count, error) &&
        (server_config_check(&config, error) || fail_within(error, "%s: ", path));
    cJSON_Delete(root);
    if (read) {
        *out = config;
    }
    return read;
}
