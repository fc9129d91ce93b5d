/* monitor.h: what a display tells whoever is working on the renderer, over any screen: the cost of
 * its frames, and news of shaders that have been saved. */
#pragma once

#include "view/hud/announcement.h"
#include "view/hud/performance.h"

/* A zeroed one is ready to use. */
typedef struct {
    bool shows_performance;
    Performance performance;
    Announcement shader_news;
    double last_frame_s; /* by the wall's clock; 0 before the first */
    double next_look_s;
} Monitor;

/* Call it once a frame, at the same point of each. */
void monitor_time_frame(Monitor *monitor, Renderer *renderer, double now_s);

/* Call it between frames. A few times a second it reloads the shaders that have been saved. */
void monitor_watch_shaders(Monitor *monitor, double now_s);

void monitor_draw(const Monitor *monitor, Canvas *canvas, PixelSize size);
