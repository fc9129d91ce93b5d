#include "app/first_run.h"

#include "core/clock.h"

/* The grid is timed, and a race adds dust to that. */
#define MOST_FRAME_S 0.013
#define ULTRA_OVER_HIGH 1.5 /* at the least */

#define WARMING_FRAMES 2
#define TIMED_FRAMES 4

RenderQuality first_run_search(FrameTimer *frame_s, void *context) {
    double high_s = frame_s(context, QUALITY_HIGH);
    if (high_s > MOST_FRAME_S) {
        return frame_s(context, QUALITY_MEDIUM) > MOST_FRAME_S ? QUALITY_LOW : QUALITY_MEDIUM;
    }
    bool ultra_fits =
        high_s * ULTRA_OVER_HIGH <= MOST_FRAME_S && frame_s(context, QUALITY_ULTRA) <= MOST_FRAME_S;
    return ultra_fits ? QUALITY_ULTRA : QUALITY_HIGH;
}

bool first_run_quality_is_given(const Options *options) {
    Error error;
    Settings given = {.render.quality = QUALITY_COUNT};
    return options_apply(options, &given, &error) && given.render.quality != QUALITY_COUNT;
}

bool first_run_is_due(const Options *options) {
    Arena scratch = {0};
    bool saved = settings_file_has(settings_path(&scratch), "render.quality");
    arena_free(&scratch);
    return !saved && !first_run_quality_is_given(options);
}

typedef struct {
    Display *display;
    const Options *options;
    Settings settings;
} Trial;

/* The quickest frame counts, as the others may have waited for something else. */
static double time_frame_s(void *context, RenderQuality quality) {
    Trial *trial = context;
    Display *display = trial->display;
    Error error;
    trial->settings.render.quality = quality;
    if (!display_configure(display, trial->options, &trial->settings, &error)) {
        return INFINITY;
    }
    double quickest_s = INFINITY;
    for (int frame = -WARMING_FRAMES; frame < TIMED_FRAMES; frame++) {
        double began_s = clock_wall_s();
        window_stay_awake();
        PixelSize size = window_drawable_size(display->window);
        display_begin(display, size);
        race_view_draw(display->view, size);
        display_end(display);
        renderer_wait(display->renderer);
        quickest_s = frame < 0 ? quickest_s : fmin(quickest_s, clock_wall_s() - began_s);
    }
    return quickest_s;
}

void first_run_choose(Display *display, const Options *options, Settings *settings) {
    Trial trial = {display, options, *settings};
    settings->render.quality = renderer_is_software(display->renderer)
                                   ? QUALITY_LOW
                                   : first_run_search(time_frame_s, &trial);
}
