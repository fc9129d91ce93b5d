#include "session/mode_names.h"

#include <stddef.h>

const char *const MODE_NAMES[] = {"race", "time-trial", "free-roam", NULL};
