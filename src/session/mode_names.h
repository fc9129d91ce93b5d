/* mode_names.h: each RaceMode as the command line and the saves spell it. */
#pragma once

/* Ends with a null. */
extern const char *const MODE_NAMES[];
