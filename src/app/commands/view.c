/* view.c: `roost view`, a car on show: in a window with sliders, or as one picture. */

#include "app/command.h"
#include "app/showroom.h"
#include "core/clock.h"
#include "screens/viewer/viewer_screen.h"

#define FRAME_S (1.0f / 60)
#define LONGEST_FRAME_S 0.1

// clang-format off
static const Field OPTIONS[] = {
    OPTION("out", out, FIELD_PATH, NULL, 0, 0, "write a picture to this PNG file; needs no display"),
    SETTLE_OPTION,
    CHOICE_OPTION("look", orbit.target, "car", ORBIT_TARGET_NAMES, "the car, or a wheel's corner"),
    OPTION("bearing", orbit.bearing_deg, FIELD_FLOAT, "40", -360, 360,
           "of the camera: 0 is ahead of the car, 90 to its left"),
    OPTION("elevation", orbit.elevation_deg, FIELD_FLOAT, "7", ORBIT_LOWEST_DEG, ORBIT_HIGHEST_DEG,
           "of the camera, in degrees; it stays above the ground"),
    OPTION("distance", orbit.distance_m, FIELD_FLOAT, NULL, ORBIT_NEAREST_M, ORBIT_FURTHEST_M,
           "of the camera, in metres; without it, what is looked at fits"),
    OPTION("travel", exhibit.travel, FIELD_FLOAT, NULL, -1, 1,
           "-1 is full droop and 1 full bump; without it, the car is at rest"),
    OPTION("cycle", exhibit.cycle_hz, FIELD_FLOAT, "0", 0, EXHIBIT_MOST_CYCLE_HZ,
           "in a window, strokes of the suspension a second"),
    OPTION("steer", exhibit.steer, FIELD_FLOAT, "0", -1, 1, "-1 is full left lock and 1 full right"),
    OPTION("speed", exhibit.speed_kmh, FIELD_FLOAT, "0", 0, EXHIBIT_MOST_SPEED_KMH,
           "of the wheels, in km/h"),
    OPTION("brake", exhibit.brake, FIELD_FLOAT, "0", 0, 1, "the pedal, for the brake lights"),
    OPTION("paint", exhibit.hue_deg, FIELD_FLOAT, "25", 0, 360,
           "its hue: 0 is red, 120 green and 240 blue"),
    OPTION("saturation", exhibit.saturation, FIELD_FLOAT, "0.9", 0, 1, "of the paint; 0 is grey"),
    OPTION("brightness", exhibit.brightness, FIELD_FLOAT, "0.93", 0, 1, "of the paint; 0 is black"),
    OPTION("dust", exhibit.dust, FIELD_FLOAT, "0", 0, 1, "how much has settled on the car"),
    OPTION("mud", exhibit.mud, FIELD_FLOAT, "0", 0, 1, "how much has stuck to it"),
    OPTION("damage", exhibit.damage, FIELD_FLOAT, "0", 0, 1, "from 0, whole, to 1, a wreck"),
    OPTION("number", number, FIELD_INT, "27", 1, 99, "on its plates"),
    OPTION("time", time_h, FIELD_TIME, NULL, 0, 0, "the time of day; without it, early morning"),
};
// clang-format on

static ViewerScreen first_screen(const Options *options, const Car *car) {
    ViewerControls controls = {options->exhibit, options->orbit};
    if (controls.exhibit.travel == NOT_GIVEN) {
        controls.exhibit.travel = exhibit_resting_travel(car);
    }
    if (controls.orbit.distance_m == NOT_GIVEN) {
        controls.orbit.distance_m = orbit_fitting_distance_m(controls.orbit.target, &car->shape);
    }
    return viewer_screen_create(car, controls);
}

static bool take_picture(Showroom *room, const Options *options, Error *error) {
    ViewerControls controls = first_screen(options, &room->car).controls;
    PixelSize size = options->size;
    RenderCamera camera =
        orbit_camera(&controls.orbit, &room->car.shape, (float)size.width / (float)size.height, 0);

    int frames = 1 + display_settling_frames(&room->display, options);
    for (int i = 0; i < frames; i++) {
        showroom_update(room, &controls.exhibit, FRAME_S);
        display_begin(&room->display, size);
        showroom_draw(room, &camera, size);
        display_end(&room->display);
        exhibit_advance(&controls.exhibit, &room->car, FRAME_S);
    }
    return display_save(&room->display, options->out, error);
}

static void show(Showroom *room, const ViewerScreen *screen, PixelSize size) {
    RenderCamera camera = viewer_screen_camera(screen, size);
    room->display.monitor.shows_performance = screen->show_performance;
    display_begin(&room->display, size);
    showroom_draw(room, &camera, size);
    viewer_screen_draw(screen, room->display.canvas, size);
    display_end(&room->display);
    display_present(&room->display);
}

static void loop(Showroom *room, ViewerScreen *screen, Input *input) {
    double last_s = clock_wall_s();
    while (!screen->has_left) {
        double now_s = clock_wall_s();
        float step_s = (float)fmin(now_s - last_s, LONGEST_FRAME_S);
        last_s = now_s;

        const InputFrame *frame = input_poll(input);
        PixelSize size = window_drawable_size(room->display.window);
        viewer_screen_handle(screen, frame, size, step_s);
        showroom_update(room, &screen->controls.exhibit, step_s);
        show(room, screen, size);
    }
}

static bool browse(Showroom *room, const Options *options, const Settings *settings, Error *error) {
    Input *input = input_open(&room->arena, settings, error);
    if (!input) {
        return false;
    }
    ViewerScreen screen = first_screen(options, &room->car);
    screen.show_performance = settings->ui.performance;
    loop(room, &screen, input);
    input_close(input);
    return true;
}

static Status view(const Options *options, const Settings *settings, Error *error) {
    Showroom room;
    bool shown = showroom_open(&room, options, settings, error) &&
                 (options->out ? take_picture(&room, options, error)
                               : browse(&room, options, settings, error));
    showroom_close(&room);
    return status_of(shown);
}

const Subcommand VIEW_COMMAND = {
    .name = "view",
    .summary = "Look round a car, and work its suspension, steering, wheels and paint",
    .syntax = {.argument = "CAR",
               .own = FIELD_TABLE(OPTIONS),
               .groups = OPTIONS_ASSETS | OPTIONS_PICTURE | OPTIONS_SETTINGS},
    .run = view,
};
