/* viewer_screen.h: the viewer's pages, and the mouse, keys and controllers at its camera.
 *
 * It is plain data. Its pages change `keys` and set `request`, and its owner acts on those. */
#pragma once

#include "platform/desk.h"
#include "screens/viewer/car_draft.h"
#include "screens/viewer/controls.h"
#include "screens/viewer/verdict.h"
#include "ui/gui.h"

typedef enum {
    VIEWER_NO_REQUEST,
    VIEWER_PUT_BACK, /* the key in `put_back` */
    VIEWER_REVERT,
    VIEWER_SAVE,
    VIEWER_DRIVE, /* a car is saved first */
    VIEWER_SAVE_AND_LEAVE,
    VIEWER_LEAVE
} ViewerRequest;

typedef enum {
    DRAG_NOTHING,
    DRAG_ORBIT,
    DRAG_PAN,
    DRAG_RULER
} ViewerDrag;

typedef struct ViewerScreen {
    const Showpiece *piece;
    const CarDraft *draft;
    Verdict verdict;
    Error trouble; /* why the last edit or save was refused; empty if it was not */
    Error unread;  /* the same, of the last reload */

    CarKeys keys;
    ViewerRequest request;
    char put_back[FIELD_TEXT_SIZE];

    ViewerControls controls;
    ViewerControls first; /* what a slider is put back to */
    ViewerPage page;
    int group;  /* of the handling's keys */
    int marked; /* the rig's clip whose range is being marked */
    bool paused;
    float pace;
    bool asks_to_save;

    bool touched; /* until then, the camera circles by itself */
    ViewerDrag drag;
    Vec2 pointer_px;
} ViewerScreen;

ViewerScreen viewer_screen_create(const Showpiece *piece, const CarDraft *draft,
                                  ViewerControls controls);

/* After a reload. All that still makes sense stays as it is. */
void viewer_screen_show(ViewerScreen *screen, const Showpiece *piece);

bool viewer_screen_has_page(const ViewerScreen *screen, ViewerPage page);

/* Once a frame, with the frame's events in the Gui. Moves all on by the Gui's step. */
void viewer_screen_handle(ViewerScreen *screen, Gui *gui, const InputFrame *input,
                          const Desk *desk);

/* Gives whether there is nothing to lose. If there is, it asks whether to save. */
bool viewer_screen_may_leave(ViewerScreen *screen, Gui *gui);

/* It frames the showpiece in what the page leaves of the window. */
RenderCamera viewer_screen_camera(const ViewerScreen *screen, const Gui *gui);

/* The clip that poses the model, or null. */
const Clip *viewer_screen_clip(const ViewerScreen *screen);

float viewer_screen_frames_per_s(const ViewerScreen *screen);

/* A GuiPage of a ViewerScreen. */
void viewer_screen_page(Gui *gui, void *context);
