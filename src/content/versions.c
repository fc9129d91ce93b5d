#include "content/versions.h"

#include "content/car_tuning.h"
#include "content/track/keys.h"
#include "core/json_text.h"
#include "core/maths.h"

#include <assert.h>
#include <stdlib.h>

/* Each ends with a null. */
static Migration *const CAR_STEPS[] = {NULL};
static Migration *const TRACK_STEPS[] = {NULL};

static_assert(COUNT_OF(CAR_STEPS) == CAR_VERSION, "each older car.json needs a step");
static_assert(COUNT_OF(TRACK_STEPS) == TRACK_VERSION, "each older track.json needs a step");

const FileFormat CAR_FORMAT = {CAR_VERSION, CAR_STEPS};
const FileFormat TRACK_FORMAT = {TRACK_VERSION, TRACK_STEPS};

bool format_load(Arena *arena, const FileFormat *format, const char *path, const char **out,
                 Error *error) {
    const char *text;
    if (!json_text_load(arena, path, format->newest, &text, error)) {
        return false;
    }

    int written = (int)strtod(json_text_get(arena, text, "version"), NULL);
    for (int version = written; version < format->newest; version++) {
        text = format->steps[version - 1](arena, text);
        text = json_text_set(arena, text, "version", arena_printf(arena, "%d", version + 1));
    }
    *out = text;
    return true;
}
