#include "career/ghost_file.h"

#include "settings/save_file.h"

#define GHOST_VERSION 1

/* A thousand kilometres, in millimetres. */
#define MOST_STEPS 1e9

/* Each is a list in the file: its first value in whole steps, and then each one's change. */
typedef struct {
    const char *key;
    size_t offset;
    double step;
} Channel;

static const Channel CHANNELS[] = {
    {"x_mm", offsetof(GhostSample, pose.position.x), 1e-3},
    {"y_mm", offsetof(GhostSample, pose.position.y), 1e-3},
    {"z_mm", offsetof(GhostSample, pose.position.z), 1e-3},
    {"rotation_x", offsetof(GhostSample, pose.rotation.x), 1e-4},
    {"rotation_y", offsetof(GhostSample, pose.rotation.y), 1e-4},
    {"rotation_z", offsetof(GhostSample, pose.rotation.z), 1e-4},
    {"rotation_w", offsetof(GhostSample, pose.rotation.w), 1e-4},
    {"steer_mrad", offsetof(GhostSample, steer_rad), 1e-3},
    {"rolled_crad", offsetof(GhostSample, rolled_rad), 1e-2},
    {"travel_FL_mm", offsetof(GhostSample, travel_m[WHEEL_FL]), 1e-3},
    {"travel_FR_mm", offsetof(GhostSample, travel_m[WHEEL_FR]), 1e-3},
    {"travel_RL_mm", offsetof(GhostSample, travel_m[WHEEL_RL]), 1e-3},
    {"travel_RR_mm", offsetof(GhostSample, travel_m[WHEEL_RR]), 1e-3},
    {"resets", offsetof(GhostSample, resets), 1},
};

static const Field CLOCK_FIELDS[] = {
    {"first_s", FIELD_ROW(Ghost, first_s, FIELD_FLOAT, "0", 0, 1, NULL)},
    {"count", FIELD_ROW(Ghost, count, FIELD_INT, "0", 2, GHOST_MOST_SAMPLES, NULL)},
};

static const FieldTable CLOCK_TABLE = FIELD_TABLE(CLOCK_FIELDS);

const char *ghost_file_path(Arena *arena, const char *folder, const LapKey *key) {
    return arena_printf(arena, "%s/ghosts/%s.%s%s.json", folder, save_file_name(arena, key->track),
                        key->reverse ? "reverse." : "", save_file_name(arena, key->car));
}

static float *value_in(GhostSample *sample, const Channel *channel) {
    return (float *)((char *)sample + channel->offset);
}

static bool read_channel(const cJSON *list, const Channel *channel, Ghost *ghost) {
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) != ghost->count) {
        return false;
    }
    double steps = 0;
    GhostSample *sample = ghost->samples;
    for (const cJSON *change = list->child; change; change = change->next) {
        steps += change->valuedouble;
        if (!cJSON_IsNumber(change) || fabs(steps) > MOST_STEPS) {
            return false;
        }
        *value_in(sample++, channel) = (float)(steps * channel->step);
    }
    return true;
}

static bool read_samples(const cJSON *root, const char *path, Arena *scratch, Ghost *ghost,
                         Error *error) {
    const cJSON *lists = cJSON_GetObjectItemCaseSensitive(root, "samples");
    ghost->samples = ARENA_ARRAY(scratch, GhostSample, ghost->count);
    for (const Channel *channel = CHANNELS; channel < CHANNELS + COUNT_OF(CHANNELS); channel++) {
        if (!read_channel(cJSON_GetObjectItemCaseSensitive(lists, channel->key), channel, ghost)) {
            return fail(error, "%s: samples.%s must be a list of %d numbers", path, channel->key,
                        ghost->count);
        }
    }
    for (int i = 0; i < ghost->count; i++) {
        Quat *rotation = &ghost->samples[i].pose.rotation;
        *rotation = glms_quat_normalize(*rotation);
    }
    return true;
}

static bool read_ghost(const cJSON *root, const char *path, void *out, Error *error) {
    JsonLayout top = {path, NULL, CLOCK_TABLE, (const char *[]){"version", "lap", "samples", NULL}};
    JsonLayout lap = {path, "lap.", .table = record_fields()};
    SavedGhost found = {0};
    Arena scratch = {0};
    bool read = json_read(root, &top, &found.ghost, error) &&
                json_read(cJSON_GetObjectItemCaseSensitive(root, "lap"), &lap, &found.lap, error) &&
                ((found.lap.lap_s > 0 && found.lap.splits_s.count > 0 && found.ghost.count > 0) ||
                 fail(error, "%s: needs a count, lap.lap_s and lap.splits_s", path)) &&
                read_samples(root, path, &scratch, &found.ghost, error);
    if (read) {
        SavedGhost *saved = out;
        found.ghost.lap_s = found.lap.lap_s;
        saved->lap = found.lap;
        ghost_copy(&found.ghost, &saved->ghost);
    }
    arena_free(&scratch);
    return read;
}

bool ghost_file_load(const char *path, SavedGhost *saved, Error *error) {
    return save_file_load((SaveFile){path, GHOST_VERSION}, read_ghost, saved, error);
}

static cJSON *list_of(const Ghost *ghost, const Channel *channel) {
    cJSON *list = cJSON_CreateArray();
    double last = 0;
    for (int i = 0; i < ghost->count; i++) {
        double steps = round((double)*value_in(&ghost->samples[i], channel) / channel->step);
        cJSON_AddItemToArray(list, cJSON_CreateNumber(steps - last));
        last = steps;
    }
    return list;
}

bool ghost_file_save(const char *path, const SavedGhost *saved, Error *error) {
    SaveFile file = {path, GHOST_VERSION};
    cJSON *root = save_file_begin(file);
    save_file_put(cJSON_AddObjectToObject(root, "lap"), record_fields(), &saved->lap);
    save_file_put(root, CLOCK_TABLE, &saved->ghost);
    cJSON *lists = cJSON_AddObjectToObject(root, "samples");
    for (const Channel *channel = CHANNELS; channel < CHANNELS + COUNT_OF(CHANNELS); channel++) {
        cJSON_AddItemToObject(lists, channel->key, list_of(&saved->ghost, channel));
    }
    return save_file_write(file, root, error);
}
