/* safe_start_page.h: the offer of safe picture settings, after a start that crashed. */
#pragma once

#include "settings/settings.h"
#include "ui/gui.h"

typedef enum {
    SAFE_START_UNDECIDED,
    SAFE_START_TAKEN,
    SAFE_START_DECLINED
} SafeStartChoice;

typedef struct {
    Settings own;
    Settings safe;
    SafeStartChoice choice;
} SafeStartPage;

/* Gives false if the settings are safe already, and so there is nothing to offer. */
bool safe_start_page_open(SafeStartPage *page, const Settings *own);

GuiPage safe_start_page_run;
