/* layers.h: reads `terrain.layers`. */
#pragma once

#include "content/land/layers.h"
#include "content/track/parts.h"

/* Gives the rules, and sets the surfaces of the track's terrain. With no list, it is a desert. */
bool track_read_layers(const TrackReader *reader, const cJSON *list, LayerRules *out, Error *error);
