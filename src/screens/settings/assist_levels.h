/* assist_levels.h: a row that sets all the driving assists at once. */
#pragma once

#include "settings/settings.h"
#include "ui/gui.h"

/* "Custom" if they match no level. */
const char *assist_level_name(const AssistSettings *assists);

void assist_level_run(Gui *gui, AssistSettings *assists);
