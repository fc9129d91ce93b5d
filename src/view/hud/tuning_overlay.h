/* tuning_overlay.h: what one car's tyres, suspension and driver are doing, as live plots.
 *
 * A panel stands at each side of the window, between the HUD's corners and clear of the car. */
#pragma once

#include "content/surface.h"
#include "ui/canvas.h"
#include "view/hud/tuning_history.h"

typedef struct {
    const TuningHistory *history;
    const CarFrame *car;
    const CarTuning *tuning;
    const Surfaces *surfaces;
} TuningSubject;

/* Of each wheel's lines: cool in front and warm behind. */
extern const Colour TUNING_WHEEL_COLOURS[WHEEL_COUNT];

void tuning_overlay_draw(Canvas *canvas, const TuningSubject *subject, Rect window);
