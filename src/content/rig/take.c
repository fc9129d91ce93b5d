#include "content/rig/take.h"

#define MOST_FRAMES 1000000

const char *const RIG_CLIP_NAMES[RIG_CLIPS] = {"travel_FL", "travel_FR", "travel_RL", "travel_RR",
                                               "steer"};

// clang-format off
#define RANGE(key, clip) \
    {key, FIELD_ROW(Take, frames[clip], FIELD_LIST, NULL, 0, MOST_FRAMES, "first and last frame")}

static const Field TAKE_FIELDS[] = {
    {"frames_per_second", FIELD_ROW(Take, frames_per_second, FIELD_FLOAT, "24", 1, 1000,
                                    "of a take in glTF, which counts seconds")},
    RANGE("travel_FL", RIG_TRAVEL_FL),
    RANGE("travel_FR", RIG_TRAVEL_FR),
    RANGE("travel_RL", RIG_TRAVEL_RL),
    RANGE("travel_RR", RIG_TRAVEL_RR),
    RANGE("steer", RIG_STEER),
};
// clang-format on

static bool read_ranges(const cJSON *object, const char *path, Take *take, Error *error) {
    JsonLayout layout = {.path = path, .place = TAKE_KEY ".", .table = take_fields()};
    fields_set_presets(layout.table, take);
    if (!json_read(object, &layout, take, error)) {
        return false;
    }
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        const FloatList *range = &take->frames[clip];
        if (range->count != 2 || range->values[0] >= range->values[1]) {
            return fail(error,
                        "%s: " TAKE_KEY ".%s must be that clip's first frame in the take and then "
                        "its last, such as [1, 21]",
                        path, RIG_CLIP_NAMES[clip]);
        }
    }
    return true;
}

FieldTable take_fields(void) {
    return (FieldTable)FIELD_TABLE(TAKE_FIELDS);
}

bool take_read(const cJSON *root, const char *path, Take *out, Error *error) {
    const cJSON *object = cJSON_GetObjectItemCaseSensitive(root, TAKE_KEY);
    *out = (Take){.given = object != NULL};
    return !object || read_ranges(object, path, out, error);
}

bool take_equals(const Take *a, const Take *b) {
    bool equal = a->given == b->given && a->frames_per_second == b->frames_per_second;
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        equal = equal && a->frames[clip].values[0] == b->frames[clip].values[0] &&
                a->frames[clip].values[1] == b->frames[clip].values[1];
    }
    return equal;
}
