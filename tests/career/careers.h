/* careers.h: careers in scratch folders, for tests. */
#pragma once

#include "career/career.h"
#include "support/testing.h"

/* In that scratch folder, with the game's own cups. It fails the test on any trouble. */
Career *careers_open(const char *folder);

/* Saves it, closes it, and opens it again as the next start of the game would. */
void careers_restart(Career *career);
