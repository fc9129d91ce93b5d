/* keys.h: the tables of track.json's keys, for an editor to make its rows from. Their offsets are
 * into records that only their readers know. */
#pragma once

#include "core/field.h"

#define TRACK_VERSION 1

extern const FieldTable TRACK_KEYS;
extern const FieldTable TRACK_ROAD_KEYS;
extern const FieldTable TRACK_POINT_KEYS;
extern const FieldTable TRACK_MODULE_KEYS;
extern const FieldTable TRACK_PROP_KEYS;
extern const FieldTable TRACK_LIGHT_KEYS;
extern const FieldTable TRACK_TERRAIN_KEYS;
extern const FieldTable TRACK_SKY_KEYS;
extern const FieldTable TRACK_GRADE_KEYS;
