#include "app/monitor.h"

#include "core/log.h"
#include "render/shader_reload.h"
#include "view/hud/readout.h"

#define LOOK_EVERY_S 0.25

/* The frame in which shaders are compiled may outlast the news of them. */
#define LONGEST_AGEING_S 0.5f

void monitor_time_frame(Monitor *monitor, Renderer *renderer, double now_s) {
    if (monitor->last_frame_s > 0) {
        float frame_s = (float)(now_s - monitor->last_frame_s);
        RenderStats stats = renderer_stats(renderer);
        performance_record(&monitor->performance, frame_s, &stats);
        announcement_age(&monitor->shader_news, lesser(frame_s, LONGEST_AGEING_S));
    }
    monitor->last_frame_s = now_s;
}

void monitor_watch_shaders(Monitor *monitor, double now_s) {
    if (now_s < monitor->next_look_s) {
        return;
    }
    monitor->next_look_s = now_s + LOOK_EVERY_S;
    const char *saved;
    Error error;
    if (!shaders_reload(&saved, &error)) {
        log_warning("%s", error.message);
        monitor->shader_news = announcement_of(error.message, true);
    } else if (saved) {
        monitor->shader_news = announcement_of(readout_printf("Reloaded %s", saved).text, false);
    }
}

void monitor_draw(const Monitor *monitor, Canvas *canvas, PixelSize size) {
    Rect window = {0, 0, (float)size.width, (float)size.height};
    if (monitor->shows_performance) {
        performance_draw(canvas, &monitor->performance, window);
    }
    announcement_draw(canvas, &monitor->shader_news, window);
}
