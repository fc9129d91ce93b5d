/* photo_screen.h: photo mode's panel, and flying its camera with the driving controls. */
#pragma once

#include "platform/input.h"
#include "ui/gui.h"
#include "view/theatre/photo_camera.h"

typedef enum {
    PHOTO_COMPOSE,
    PHOTO_TAKE,
    PHOTO_LEAVE
} PhotoRequest;

typedef struct {
    PhotoCamera camera;
    float time_h;
    bool flying;    /* and the panel is hidden */
    float flight_s; /* for which it has been moving, which makes it faster */
    bool looking;   /* the mouse is down on the picture */
    Vec2 mouse_px;
    bool on_pad; /* whose back button is also its look back */
    PhotoRequest request;
} PhotoScreen;

/* Once a frame, with the frame's events in the Gui. */
PhotoRequest photo_screen_handle(PhotoScreen *screen, Gui *gui, const InputFrame *input,
                                 float step_s);

/* A GuiPage of a PhotoScreen. */
void photo_screen_page(Gui *gui, void *context);
