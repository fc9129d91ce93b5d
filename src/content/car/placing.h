/* placing.h: brings a car's model upright, to a car's size and onto the ground at the origin. The
 * "placing" of car.json overrules what is guessed. */
#pragma once

#include "content/car/wheels.h"
#include "core/json.h"

#define PLACING_KEY "placing"

typedef struct {
    bool backwards;
    float length_m; /* 0 leaves it to be guessed */
} Placing;

/* Its keys, without PLACING_KEY in front. */
FieldTable placing_fields(void);

/* From the whole of the car.json that is at `path`. */
bool placing_read(const cJSON *root, const char *path, Placing *out, Error *error);

/* A model that is in place already is not touched. */
void placing_apply(const Placing *placing, const FoundWheels *wheels, Model *model);
