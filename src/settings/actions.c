#include "settings/actions.h"

#define KEY(name, key, ...) #key,
const char *const ACTION_KEYS[ACTION_COUNT] = {EACH_ACTION(KEY)};

#define LABEL(name, key, label, ...) label,
const char *const ACTION_LABELS[ACTION_COUNT] = {EACH_ACTION(LABEL)};
