/* export.h: a replay to the files that the options name, with no window. */
#pragma once

#include "app/options.h"
#include "view/theatre/projector.h"

/* As the options ask for it to start. Fails if they name a car or a time that it has not. */
bool export_transport(const Options *options, const Replay *replay, Transport *out, Error *error);

/* --video, or with none --out. */
bool export_pictures(const Venue *venue, const Options *options, Error *error);

/* Prints the results, and writes --report. */
bool export_results(const Venue *venue, const Options *options, Error *error);
