/* guide.h: what the pages that lead a player through steps have in common. */
#pragma once

#include "platform/listener.h"
#include "screens/settings/side_card.h"

typedef enum {
    GUIDE_GOING,
    GUIDE_FINISHED,
    GUIDE_CALLED_OFF
} GuideState;

typedef struct {
    int step; /* -1 before it has been started */
    float step_began_s;
} Guide;

void guide_advance(Guide *guide, Gui *gui);

/* A share. The device that is being listened to cannot call a guide off, but it can be left alone.
 */
float guide_patience_left(const Guide *guide, const Gui *gui);

/* Takes the column's next row. `answer` is shown once the step is done. */
void guide_step_row(const Guide *guide, Gui *gui, int step, const char *label, const char *answer);

/* Once it has started. It has no buttons then, and this tells the foot of the page so. */
bool guide_is_called_off(const Guide *guide, Gui *gui, const ControlListener *listener);
