#include "core/damage_mode.h"

#include <stddef.h>

const char *const DAMAGE_MODE_NAMES[] = {"off", "visual", "full", NULL};
