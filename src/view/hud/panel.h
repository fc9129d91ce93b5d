/* panel.h: what the instruments of one view share: their place, their size and their glass. */
#pragma once

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/hud_race.h"

/* In units. */
#define HUD_GAP 4.0f
#define HUD_MARK_WIDTH 8.0f
#define HUD_PADDING 17.0f
#define HUD_CAPTION_SIZE 15.0f
#define HUD_ROW_HEIGHT 27.0f
#define HUD_ROW_SIZE 21.0f

/* For time lost and gained. Its sign says the same to those who cannot tell red from green. */
#define HUD_LOSS ((Colour){255, 92, 84, 255})
#define HUD_GAIN ((Colour){74, 214, 120, 255})

typedef struct {
    Canvas *canvas;
    const HudRace *race;
    const RaceFrame *frame;
    int index; /* of the car that the view follows */
    const CarFrame *car;
    Rect view;
    Rect safe; /* the instruments stand in its corners */
    float unit_px;
} Hud;

/* It is left out where it would be too small to read. */
void panel_caption(const Hud *hud, Vec2 at, Align align, const char *text);

/* The place for a panel under another, along the same slant. `height` is in units. */
Rect panel_under(const Hud *hud, Rect above, float height);

/* A box round both. */
Rect panel_join(Rect a, Rect b);
