/* substance.h: what the ground or a prop is made of, which decides how it sounds when struck. */
#pragma once

#include "core/error.h"

/* It lies beside the models that it is about. */
#define MATERIALS_FILE "materials.json"

typedef enum {
    SUBSTANCE_EARTH,
    SUBSTANCE_ROCK,
    SUBSTANCE_CONCRETE,
    SUBSTANCE_STEEL,
    SUBSTANCE_WOOD,
    SUBSTANCE_FENCE,
    SUBSTANCE_BARREL,
    SUBSTANCE_PLASTIC,
    SUBSTANCE_SOFT,
    SUBSTANCE_CAR,
    SUBSTANCE_COUNT
} Substance;

/* Ends with a null. */
extern const char *const SUBSTANCE_NAMES[SUBSTANCE_COUNT + 1];

/* What the MATERIALS_FILE beside a model says of it. If there is none, or it says nothing, `out` is
 * left as it was. */
bool substance_of_model(const char *model_path, Substance *out, Error *error);
