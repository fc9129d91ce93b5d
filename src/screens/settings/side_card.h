/* side_card.h: the panel beside a settings page's column, which says what to do and shows what a
 * device is doing. */
#pragma once

#include "ui/gui.h"

typedef struct {
    const char *label;
    float position;  /* of the control itself */
    float effect;    /* what the car gets */
    float dead_zone; /* the share at rest that does nothing */
    bool is_centred; /* it runs from -1 to 1, and not from 0 */
    char reading[16];
} CardBar;

typedef struct {
    const char *title;
    const char *text;
    bool is_urgent;  /* the player is being asked for something, or refused it */
    float time_left; /* a share, which runs out along the card's top; 0 for none */
    bool shows_wheel;
    float wheel_deg;
    CardBar bars[3];
    int bar_count;
} SideCard;

/* After gui_column. The more room that leaves, the larger its words. */
void side_card_draw(const Gui *gui, const SideCard *card);
