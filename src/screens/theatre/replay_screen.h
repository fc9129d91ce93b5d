/* replay_screen.h: the bar that works a replay's transport. It hides while it is left alone. */
#pragma once

#include "ui/gui.h"
#include "view/theatre/projector.h"

typedef enum {
    REPLAY_WATCH,
    REPLAY_PHOTO,
    REPLAY_LEAVE
} ReplayRequest;

/* Give it the first two, and leave the rest zero. */
typedef struct {
    const Replay *replay;
    Transport transport;
    float idle_s;
    ReplayRequest request;
} ReplayScreen;

/* Once a frame, with the frame's events in the Gui. */
ReplayRequest replay_screen_handle(ReplayScreen *screen, Gui *gui, float step_s);

/* A GuiPage of a ReplayScreen. */
void replay_screen_page(Gui *gui, void *context);
