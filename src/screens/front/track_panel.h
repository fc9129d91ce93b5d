/* track_panel.h: a track's picture, words, map and figures, or what is wrong with it. */
#pragma once

#include "career/records.h"
#include "screens/front/catalogue.h"
#include "settings/settings.h"
#include "ui/gui.h"

typedef struct {
    const TrackEntry *entry;
    bool reverse;
    bool roaming;             /* the land matters, and not the lap */
    const Settings *settings; /* for its units */
    const char *car_name;
    const LapRecord *record; /* in that car, or null */
    const char *mismatch;    /* why that is no fair mark, or null */
    float age_s;             /* since it was chosen */
} TrackPanel;

/* `rect` is in units. */
void track_panel_draw(const Gui *gui, const TrackPanel *panel, Rect rect);

/* The road's shape, in the place of a preview. It draws nothing for a track that has one. */
void track_outline_draw(const Gui *gui, const TrackEntry *entry, Rect rect);

/* Only a picture, with a name across its top, which slides in as `arrived` goes from 0 to 1. */
void track_poster_draw(const Gui *gui, const Photo *photo, const char *name, Rect rect,
                       float arrived);
