/* hints.h: tells a new player the controls, a few at a time, at the foot of the view. */
#pragma once

#include "view/hud/panel.h"

#define HINT_MOST_ITEMS 3

typedef struct {
    const char *words;
    Action actions[2];
    int action_count;
} HintItem;

typedef struct {
    HintItem items[HINT_MOST_ITEMS];
    int count;
    float opacity;
} Hint;

/* Those of up to HINT_MOST_ITEMS items that have a control. */
Hint hint_of(const HudHints *hints, const HintItem *items, float opacity);

/* What the driver needs to know now: the way out of trouble, or else the next few controls. */
Hint hints_choose(const HudRace *race, int car);

/* In the middle of `room`, on its floor. What does not fit in one row takes more. */
void hint_draw(const Hud *hud, const Hint *hint, const HudHints *hints, Rect room);

/* The one that hints_choose gives for the view's car. */
void hints_draw(const Hud *hud, Rect room);
