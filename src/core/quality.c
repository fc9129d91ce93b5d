#include "core/quality.h"

#include <stddef.h>

const char *const RENDER_QUALITY_NAMES[QUALITY_COUNT + 1] = {"low", "medium", "high", "ultra",
                                                             NULL};
const char *const RENDER_ANTIALIAS_NAMES[ANTIALIAS_COUNT + 1] = {"fxaa", "taa", "off", "auto",
                                                                 NULL};
