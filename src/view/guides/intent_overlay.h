/* intent_overlay.h: what the AI drivers near a view's car mean to do, for those who work on them.
 *
 * Each one's way is drawn on the ground in its paint, or as white chevrons while it recovers. A tag
 * over the car says what it is doing, to whom, and how fast it goes and wants to. */
#pragma once

#include "ai/driver.h"
#include "render/ribbons.h"
#include "session/entrant.h"
#include "ui/canvas.h"

#define INTENT_RECOVERY_COLOUR ((Colour){255, 255, 255, 255})

typedef struct {
    const RaceFrame *frame;
    const Entrant *entrants;
    const DriverIntent *intents; /* one for each car; `doing` is null where no AI drives */
    int car;                     /* the one that the view follows */
} IntentOverlay;

void intent_overlay_show_ways(const IntentOverlay *overlay, Ribbons *ribbons);

/* Nothing is drawn outside `view`, and no tag covers another. */
void intent_overlay_draw_tags(Canvas *canvas, const IntentOverlay *overlay,
                              const RenderCamera *camera, Rect view);
