/* viewer_panel.h: the viewer's column of sliders: what each one sets, where it lies, and its look.
 */
#pragma once

#include "screens/viewer/exhibit.h"
#include "screens/viewer/orbit.h"
#include "ui/slider.h"

/* From the top. */
typedef enum {
    SLIDER_TRAVEL,
    SLIDER_CYCLE,
    SLIDER_STEER,
    SLIDER_SPEED,
    SLIDER_BRAKE,
    SLIDER_HUE,
    SLIDER_SATURATION,
    SLIDER_BRIGHTNESS,
    SLIDER_DUST,
    SLIDER_MUD,
    SLIDER_DAMAGE,
    SLIDER_TARGET,
    SLIDER_BEARING,
    SLIDER_ELEVATION,
    SLIDER_DISTANCE,
    SLIDER_COUNT
} ViewerSlider;

typedef struct {
    Exhibit exhibit;
    Orbit orbit;
} ViewerControls;

const SliderDef *viewer_slider_def(ViewerSlider slider);
float viewer_slider_value(const ViewerControls *controls, ViewerSlider slider);
void viewer_slider_set(ViewerControls *controls, ViewerSlider slider, float value);

/* The panel stands at the window's left, and is as large as fits. */
Rect viewer_panel_rect(PixelSize window);
Rect viewer_slider_rect(PixelSize window, ViewerSlider slider);

void viewer_panel_draw(Canvas *canvas, const Car *car, const ViewerControls *controls,
                       ViewerSlider selected, PixelSize window);
