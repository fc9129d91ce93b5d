/* on_screen.h: where in a view a place in the world is seen. */
#pragma once

#include "render/renderer.h"
#include "ui/rect.h"

/* False for a place that is out of view. */
bool on_screen(const RenderCamera *camera, Rect view, Vec3 place, Vec2 *out);
