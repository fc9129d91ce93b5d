/* take.h: the "clips" of car.json, which cut one long take into a rig's clips by frame ranges. */
#pragma once

#include "core/json.h"

#define TAKE_KEY "clips"

/* The first four are in the order of the wheels. */
enum {
    RIG_TRAVEL_FL,
    RIG_TRAVEL_FR,
    RIG_TRAVEL_RL,
    RIG_TRAVEL_RR,
    RIG_STEER,
    RIG_CLIPS
};

/* "travel_FL" and so on. */
extern const char *const RIG_CLIP_NAMES[RIG_CLIPS];

typedef struct {
    bool given;
    float frames_per_second;     /* for a format that does not record its own */
    FloatList frames[RIG_CLIPS]; /* the first and the last */
} Take;

/* Its keys, without TAKE_KEY in front: the rate, and then each clip's. */
FieldTable take_fields(void);

/* From the whole of the car.json that is at `path`. */
bool take_read(const cJSON *root, const char *path, Take *out, Error *error);

bool take_equals(const Take *a, const Take *b);
