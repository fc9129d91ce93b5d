/* settings_file.h: what the game in its window does with the settings file, beyond settings.h. */
#pragma once

#include "settings/settings.h"

/* What the table of settings cannot check for itself, such as the names of keys. */
typedef bool SettingsCheck(const Settings *settings, Error *error);

/* As settings_load, but the game can go on after it fails, and the error is for the player. A
 * damaged file is kept aside, and each setting in it that is sound goes into `settings` and into a
 * new file. One from a newer Roost is neither read nor touched. */
bool settings_load_or_mend(const char *path, Settings *settings, SettingsCheck *check,
                           Error *error);

/* Whether any setting whose key starts with `prefix` differs. */
bool settings_differ(const Settings *a, const Settings *b, const char *prefix);

/* As settings_save_one, for each that differs from `before`, in one write. */
bool settings_save_changes(const char *path, const Settings *settings, const Settings *before,
                           Error *error);
