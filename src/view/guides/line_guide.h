/* line_guide.h: the racing line as chevrons on the road ahead of a car.
 *
 * Each is coloured by what the car would have to do there at the speed that it has now. So the red
 * before a corner starts at the braking point, and draws back as the car slows. */
#pragma once

#include "ai/line/racing_line.h"
#include "render/ribbons.h"
#include "settings/settings.h"
#include "sim/frame.h"

#define LINE_GUIDE_GO ((Colour){52, 226, 120, 255})
#define LINE_GUIDE_LIFT ((Colour){255, 196, 28, 255})
#define LINE_GUIDE_BRAKE ((Colour){255, 36, 40, 255})

typedef struct {
    const Track *track;
    const RacingLine *line;
    const CarFrame *car;
    LineGuideMode mode;
} LineGuide;

/* Adds nothing if there is nothing to be seen. */
void line_guide_show(const LineGuide *guide, Ribbons *ribbons);
