/* viewer_screen.h: a car on show, with the mouse, keys and controllers at its sliders and camera.
 */
#pragma once

#include "platform/input.h"
#include "screens/viewer/viewer_panel.h"

typedef enum {
    DRAG_NOTHING,
    DRAG_SLIDER,
    DRAG_CAMERA
} ViewerDrag;

typedef struct {
    const Car *car;
    ViewerControls controls;
    ViewerControls first; /* what a slider is put back to */
    ViewerSlider selected;
    bool show_performance;
    bool has_left;

    bool touched; /* until then, the camera circles by itself */
    ViewerDrag drag;
    Vec2 pointer_px;
    float repeat_in_s;
} ViewerScreen;

/* The car must outlive it. */
ViewerScreen viewer_screen_create(const Car *car, ViewerControls controls);

/* Acts on a frame's input, and moves the car and the camera on by `step_s`. */
void viewer_screen_handle(ViewerScreen *screen, const InputFrame *input, PixelSize window,
                          float step_s);

/* It frames the car in what the panel leaves of the window. */
RenderCamera viewer_screen_camera(const ViewerScreen *screen, PixelSize window);

void viewer_screen_draw(const ViewerScreen *screen, Canvas *canvas, PixelSize window);
