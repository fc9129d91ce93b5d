/* overlays.h: the skeleton, the collision shape and the dimensions that the viewer draws over its
 * showpiece. */
#pragma once

#include "screens/viewer/stance.h"
#include "view/wires.h"

/* Those that the screen's controls ask for. */
void overlays_draw(const Wires *wires, const ViewerScreen *screen, const Stance *stance);
