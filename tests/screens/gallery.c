#include "screens/gallery.h"

#include "core/clock.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#define FRAME_S 0.1f
#define SETTLING_FRAMES 15
#define GLANCE_S 0.002

static const char GROUND[] = "{\"version\": 1, \"road\": {\"closed\": false, \"points\": ["
                             "{\"at\": [0, 0, -60]}, {\"at\": [0, 0, -20]}, {\"at\": [0, 0, 20]},"
                             "{\"at\": [0, 0, 60]}]}}";

static Gallery gallery;

int gallery_close(void **state) {
    (void)state;
    workbench_close(&gallery.bench);
    gallery = (Gallery){0};
    return 0;
}

Gallery *gallery_open(const char *name, ViewerPage page) {
    gallery_close(NULL);
    scratch_file("assets/showroom/track.json", GROUND);
    Error error;
    assert_succeeds(workbench_open(&gallery.bench, (Library){scratch_path("assets")}, name, &error),
                    &error);
    ViewerControls controls = {
        .orbit = {.along_m = ORBIT_WHOLE_TRACK, .bearing_deg = 40, .elevation_deg = 10}};
    orbit_fit(&controls.orbit, gallery.bench.piece);
    gallery.screen = workbench_screen(&gallery.bench, controls);
    assert_true(viewer_screen_has_page(&gallery.screen, page));
    gallery.screen.page = page;
    gallery.trial = (PageTrial){&gallery.gui, viewer_screen_page, &gallery.screen,
                                .context_size = sizeof gallery.screen};
    gallery_tap(GUI_NOTHING, 1);
    return &gallery;
}

void gallery_send(GuiEvent event) {
    gallery.gui.canvas = test_canvas;
    canvas_begin(test_canvas);
    gui_begin(&gallery.gui, (PixelSize){1280, 720}, FRAME_S);
    gui_push(&gallery.gui, event);
    viewer_screen_handle(&gallery.screen, &gallery.gui, &gallery.input, &gallery.desk);
    gallery.input.mouse.event_count = gallery.desk.event_count = 0;
    gallery.obeyed = workbench_obey(&gallery.bench, &gallery.screen);
}

void gallery_tap(GuiEventKind kind, int times) {
    for (int i = 0; i < times; i++) {
        gallery_send((GuiEvent){.kind = kind});
    }
}

void gallery_tap_at(int item, GuiEventKind kind, int times) {
    gallery.gui.focus = int_wrap(item, gallery.gui.item_count);
    gallery_tap(kind, times);
}

void gallery_drag(Vec2 from_px, Vec2 to_px) {
    gallery_send((GuiEvent){GUI_PRESS, from_px});
    gallery_send((GuiEvent){GUI_POINT, to_px});
    gallery_send((GuiEvent){GUI_RELEASE, to_px});
    gallery_send((GuiEvent){GUI_POINT, from_px});
}

void gallery_settle(void) {
    for (int quiet = 0; quiet < SETTLING_FRAMES; quiet = gallery.bench.working ? 0 : quiet + 1) {
        gallery.now_s += FRAME_S;
        Showpiece *fresh = workbench_poll(&gallery.bench, &gallery.screen, gallery.now_s, false);
        if (fresh) {
            workbench_adopt(&gallery.bench, &gallery.screen, fresh);
        }
        clock_sleep(gallery.bench.working ? GLANCE_S : 0);
    }
    gallery_tap(GUI_NOTHING, 1);
}
