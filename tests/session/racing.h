/* racing.h: races of AI drivers, for tests. */
#pragma once

#include "session/session.h"

/* Given `--full`, a test program runs its whole sample, and not only the short one that CI does. */
bool racing_is_full(int argc, char **argv);

const Settings *racing_settings(void);

/* A track's name or path, with the Jackal. */
const RaceContent *racing_load(const char *track, bool reverse);
const RaceContent *racing_load_car(const char *car, const char *track, bool reverse);

Session *racing_start(const RaceContent *content, int ai, int laps, int seed,
                      Difficulty difficulty);
void racing_run_for(Session *session, float seconds);

/* Fails unless every car finishes in good time. Gives the number of resets. */
int racing_run_to_end(Session *session);
