/* inspect_page.c: what is drawn over the showpiece, which of its channels is shown, and from where.
 */

#include "content/sun.h"
#include "screens/viewer/cards.h"
#include "screens/viewer/pages.h"
#include "view/hud/readout.h"

#define ROAD_STEPS 100
#define DISTANCE_STEP 0.1f /* of its logarithm */
#define WHOLE_METRES_M 100

/* The channels that a material has. */
static const struct {
    RenderChannel channel;
    const char *name;
} CHANNELS[] = {
    {CHANNEL_FINAL, "Lit"},           {CHANNEL_BASE_COLOUR, "Base colour"},
    {CHANNEL_NORMAL, "Normal"},       {CHANNEL_ROUGHNESS, "Roughness"},
    {CHANNEL_METALNESS, "Metalness"}, {CHANNEL_OCCLUSION, "Occlusion"},
    {CHANNEL_EMISSIVE, "Emissive"},
};

static const char *const TARGETS[ORBIT_TARGET_COUNT] = {"Whole car", "Front left", "Front right",
                                                        "Rear left", "Rear right"};

static const SliderDef TIME = {"Time of day", 0, HOURS_PER_DAY, .step = 0.25f};
static const SliderDef BEARING = {"Bearing", -180, 180, .step = 5};
static const SliderDef ELEVATION = {"Elevation", ORBIT_LOWEST_DEG, ORBIT_HIGHEST_DEG, .step = 2};

/* The command line may have asked for one that is not listed. */
static void channel_row(ViewerControls *controls, Gui *gui) {
    int at = 0;
    const char *name = RENDER_CHANNEL_NAMES[controls->channel];
    for (int i = 0; i < COUNT_OF(CHANNELS); i++) {
        if (CHANNELS[i].channel == controls->channel) {
            at = i;
            name = CHANNELS[i].name;
        }
    }
    int way =
        widget_choice(gui, "Channel", name, "the finished picture, or one part of a material");
    if (way != 0) {
        controls->channel = CHANNELS[int_wrap(at + way, COUNT_OF(CHANNELS))].channel;
    }
}

static void target_row(ViewerScreen *screen, Gui *gui) {
    Orbit *orbit = &screen->controls.orbit;
    int way =
        widget_choice(gui, "Look at", TARGETS[orbit->target], "the car, or one of its corners");
    if (way != 0) {
        orbit->target = int_wrap((int)orbit->target + way, ORBIT_TARGET_COUNT);
        orbit_fit(orbit, screen->piece);
    }
}

/* Its first step is the whole track. */
static void road_row(ViewerScreen *screen, Gui *gui) {
    Orbit *orbit = &screen->controls.orbit;
    float length_m = screen->piece->track.road.length_m;
    SliderDef def = {"Look at", -length_m / ROAD_STEPS, length_m, .step = length_m / ROAD_STEPS};
    bool was_whole = orbit->along_m < 0;
    float along_m = was_whole ? def.low : orbit->along_m;
    Readout reading = readout_printf(was_whole ? "All" : "%.0f m", (double)along_m);
    if (viewer_slider(gui, &def, &along_m, def.low, reading.text, "a place along the road")) {
        orbit->along_m = along_m < 0 ? ORBIT_WHOLE_TRACK : along_m;
        orbit->shift_m = v3(0, 0, 0);
        if (was_whole != (along_m < 0)) {
            orbit_fit(orbit, screen->piece);
        }
    }
}

static void camera_rows(ViewerScreen *screen, Gui *gui) {
    Orbit *orbit = &screen->controls.orbit;
    const Orbit *first = &screen->first.orbit;

    /* Its two ends are the same place, so it goes round. */
    int way =
        gui->focus == gui->item_count ? gui_take(gui, GUI_RIGHT) - gui_take(gui, GUI_LEFT) : 0;
    orbit_turn(orbit, (float)way * BEARING.step, 0);
    viewer_slider(gui, &BEARING, &orbit->bearing_deg, first->bearing_deg,
                  readout_printf("%ld°", lroundf(orbit->bearing_deg)).text, "or drag the picture");
    viewer_slider(gui, &ELEVATION, &orbit->elevation_deg, first->elevation_deg,
                  readout_printf("%ld°", lroundf(orbit->elevation_deg)).text,
                  "or drag the picture");

    OrbitRange range = orbit_range(orbit, screen->piece);
    SliderDef def = {"Distance", 0, logf(range.furthest_m / range.nearest_m),
                     .step = DISTANCE_STEP};
    float place = logf(orbit->distance_m / range.nearest_m);
    Readout reading = readout_printf(orbit->distance_m < WHOLE_METRES_M ? "%.3g m" : "%.0f m",
                                     (double)orbit->distance_m);
    if (viewer_takes_accept(gui)) {
        orbit_fit(orbit, screen->piece);
    }
    if (widget_slider(gui, &def, &place, reading.text, "or scroll; choosing it frames all again")) {
        orbit->distance_m = range.nearest_m * expf(place);
    }
}

void inspect_page(ViewerScreen *screen, Gui *gui) {
    ViewerControls *controls = &screen->controls;
    ShowpieceKind kind = screen->piece->kind;
    widget_heading(gui, "SHOW");
    channel_row(controls, gui);
    if (kind == SHOWPIECE_TRACK) {
        widget_switch(gui, "Road", &controls->skeleton, "its edges, its start and its distances");
        widget_switch(gui, "Collision", &controls->collision, "the hulls of solid props nearby");
    } else {
        widget_switch(gui, "Skeleton", &controls->skeleton, "point at a joint for its name");
        widget_switch(gui, "Collision", &controls->collision, "the shape that things hit");
        widget_switch(gui, "Dimensions", &controls->dimensions, "its box, its axes and its lights");
    }
    viewer_slider(gui, &TIME, &controls->time_h, screen->first.time_h,
                  readout_hour(controls->time_h).text, "lights come on at dusk");

    widget_heading(gui, "CAMERA");
    if (kind != SHOWPIECE_MODEL) {
        (kind == SHOWPIECE_CAR ? target_row : road_row)(screen, gui);
    }
    camera_rows(screen, gui);
    if (kind == SHOWPIECE_TRACK) {
        widget_heading(gui, "");
        if (widget_button(gui, "Test drive", "roam it, and come back here")) {
            screen->request = VIEWER_DRIVE;
        }
        card_of_track(gui, &screen->piece->track);
    } else {
        card_of_model(gui, screen->piece->model);
    }
}
