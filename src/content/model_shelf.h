/* model_shelf.h: models that are read once, for whoever builds one track over and over. A zeroed
 * shelf is empty, and freeing its arena ends it. One thread at a time may use it. */
#pragma once

#include "content/model.h"

typedef struct ModelShelf {
    Arena arena;
    struct ShelvedModel *newest;
} ModelShelf;

/* As model_load. The model's memory is the shelf's. */
bool model_shelf_load(ModelShelf *shelf, const char *path, Model *out, Error *error);
