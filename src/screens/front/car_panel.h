/* car_panel.h: a car's figures, each with a bar that compares it with the catalogue's other cars.
 */
#pragma once

#include "content/car_setup.h"
#include "screens/front/catalogue.h"
#include "ui/gui.h"

typedef enum {
    FIGURE_POWER, /* in watts, at its peak */
    FIGURE_MASS,
    FIGURE_TRAVEL,       /* the greater of the two axles' */
    FIGURE_GEARED_SPEED, /* at the limiter in top gear; 0 until the model gives the wheels' size */
    FIGURE_COUNT
} Figure;

/* In SI units. */
float car_figure(const CarEntry *entry, CarSetup setup, Figure figure);

/* It lies in the bottom right corner of `room`, which is in units. */
void car_panel_draw(const Gui *gui, const Catalogue *catalogue, int car, CarSetup setup,
                    bool imperial, Rect room);
