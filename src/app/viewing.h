/* viewing.h: the viewer as `roost view` asks for it, for a window or for one picture. */
#pragma once

#include "app/showroom.h"
#include "screens/viewer/workbench.h"

/* It must stay where it is. */
typedef struct {
    Workbench bench;
    ViewerScreen screen;
    Showroom room;
} Viewing;

/* It reads the showpiece of that name and sets up the screen, with no OpenGL. Even on failure, end
 * with viewing_close. */
bool viewing_open(Viewing *viewing, const char *name, const Options *options, Error *error);
void viewing_close(Viewing *viewing);
