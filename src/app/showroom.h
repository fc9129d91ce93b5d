/* showroom.h: the viewer's showpiece, drawn by the scene that draws a race. */
#pragma once

#include "app/display.h"
#include "screens/viewer/viewer_screen.h"

/* Zeroed, it is empty. It must stay where it is. */
typedef struct {
    Arena arenas[2]; /* a new scene is made in the spare one */
    int spare;
    Scene *scene;
    RaceFrame frame;
} Showroom;

/* Shows `piece` in place of the last, which stays if that fails. `number` is for a car's plates.
 */
bool showroom_show(Showroom *room, Display *display, const Showpiece *piece, int number,
                   Error *error);
void showroom_close(Showroom *room);

/* Moves on by `step_s`, to the showpiece as the screen has it, and fills the picture with that and
 * its overlays. Call it between display_begin and display_end. */
void showroom_draw(Showroom *room, Display *display, const ViewerScreen *screen,
                   const RenderCamera *camera, float step_s);
