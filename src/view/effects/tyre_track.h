/* tyre_track.h: the track that one tyre leaves: a rut in soft ground, or rubber where it slides. */
#pragma once

#include "physics/ground.h"
#include "render/effects/marks.h"
#include "view/effects/tyre_contact.h"

/* A track gains a node at most this often, but for its ends. */
#define TRACK_NODE_SAMPLES 3

/* Zeroed, it is broken off. */
typedef struct {
    MarkPen pen;
    MarkNode last; /* the last that was laid */
    int last_sample;
    float sliding; /* these two are smoothed */
    float load;
} TyreTrack;

/* `own_line` runs from 0, for a tyre whose track another will at once run over, to 1. */
void tyre_track_lay(TyreTrack *track, Marks *marks, const Ground *ground, const TyreSample *sample,
                    float own_line);

/* Draws the track on from its last node to where the tyre is now. */
void tyre_track_reach(const TyreTrack *track, Marks *marks, const Ground *ground,
                      const TyreContact *contact);
