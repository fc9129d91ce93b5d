/* strokes.h: reads a track's terrain.strokes. */
#pragma once

#include "content/land/strokes.h"
#include "content/track/parts.h"

/* The first `layer_count` layers have been read. A painted surface that none of them has takes one
 * of the rest. */
bool track_read_strokes(const TrackReader *reader, const cJSON *list, int layer_count,
                        LandStrokes *out, Error *error);
