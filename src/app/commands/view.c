/* view.c: `roost view`, a car, a track or a model on show: in a window, or as one picture. */

#include "app/command.h"
#include "app/game.h"
#include "app/viewing.h"

/* By then a page has slid into place. */
#define PAGE_AGE_S 1.0f

// clang-format off
static const Field OPTIONS[] = {
    OPTION("out", out, FIELD_PATH, NULL, 0, 0, "write a picture to this PNG file; needs no display"),
    SETTLE_OPTION,
    CHOICE_OPTION("look", viewer.orbit.target, "car", ORBIT_TARGET_NAMES, "the car, or a wheel's corner"),
    OPTION("along", viewer.orbit.along_m, FIELD_FLOAT, "-1", -1, 1e6,
           "metres along a track's road to look at; -1 is all of it"),
    OPTION("bearing", viewer.orbit.bearing_deg, FIELD_FLOAT, "40", -360, 360,
           "of the camera: 0 is ahead of what it looks at, 90 to its left"),
    OPTION("elevation", viewer.orbit.elevation_deg, FIELD_FLOAT, NULL, ORBIT_LOWEST_DEG,
           ORBIT_HIGHEST_DEG, "of the camera, in degrees; it stays above the ground"),
    OPTION("distance", viewer.orbit.distance_m, FIELD_FLOAT, NULL, 0.001, 1e6,
           "of the camera, in metres; without it, what is looked at fits"),
    OPTION("skeleton", viewer.skeleton, FIELD_SWITCH, NULL, 0, 0,
           "draw the bones and nodes, or a track's road"),
    OPTION("collision", viewer.collision, FIELD_SWITCH, NULL, 0, 0, "draw the collision shape"),
    OPTION("dimensions", viewer.dimensions, FIELD_SWITCH, NULL, 0, 0,
           "draw a model's box, axes and lights"),
    OPTION("clip", clip, FIELD_PATH, NULL, 0, 0, "play the model's clip of this name"),
    OPTION("frame", clip_frame, FIELD_FLOAT, NULL, 0, 1e6, "hold the clip at this frame"),
    CHOICE_OPTION("page", page, NULL, VIEWER_PAGE_NAMES, "open this page; a picture then shows it"),
    OPTION("travel", viewer.exhibit.travel, FIELD_FLOAT, NULL, -1, 1,
           "-1 is full droop and 1 full bump; without it, the car is at rest"),
    OPTION("cycle", viewer.exhibit.cycle_hz, FIELD_FLOAT, "0", 0, EXHIBIT_MOST_CYCLE_HZ,
           "in a window, strokes of the suspension a second"),
    OPTION("steer", viewer.exhibit.steer, FIELD_FLOAT, "0", -1, 1, "-1 is full left lock and 1 full right"),
    OPTION("speed", viewer.exhibit.speed_kmh, FIELD_FLOAT, "0", 0, EXHIBIT_MOST_SPEED_KMH,
           "of the wheels, in km/h"),
    OPTION("brake", viewer.exhibit.brake, FIELD_FLOAT, "0", 0, 1, "the pedal, for the brake lights"),
    OPTION("paint", viewer.exhibit.hue_deg, FIELD_FLOAT, "25", 0, 360,
           "its hue: 0 is red, 120 green and 240 blue"),
    OPTION("saturation", viewer.exhibit.saturation, FIELD_FLOAT, "0.9", 0, 1, "of the paint; 0 is grey"),
    OPTION("brightness", viewer.exhibit.brightness, FIELD_FLOAT, "0.93", 0, 1, "of the paint; 0 is black"),
    OPTION("dust", viewer.exhibit.dust, FIELD_FLOAT, "0", 0, 1, "how much has settled on the car"),
    OPTION("mud", viewer.exhibit.mud, FIELD_FLOAT, "0", 0, 1, "how much has stuck to it"),
    OPTION("damage", viewer.exhibit.damage, FIELD_FLOAT, "0", 0, 1, "from 0, whole, to 1, a wreck"),
    OPTION("number", number, FIELD_INT, "27", 1, 99, "on its plates"),
    OPTION("time", time_h, FIELD_TIME, NULL, 0, 0, "the time of day; without it, early morning or a track's own"),
};
// clang-format on

static void draw_frame(Viewing *viewing, Display *display, const Options *options) {
    ViewerScreen *screen = &viewing->screen;
    PixelSize size = options->size;
    Gui gui = {.canvas = display->canvas};
    gui_begin(&gui, size, PAGE_AGE_S);
    bool has_page = options->page != NOT_GIVEN;
    RenderCamera camera = has_page ? viewer_screen_camera(screen, &gui)
                                   : orbit_camera(&screen->controls.orbit, screen->piece,
                                                  gui.window.width / gui.window.height, v2(0, 0));
    display_begin(display, size);
    showroom_draw(&viewing->room, display, screen, &camera, HIDDEN_FRAME_S);
    if (has_page) {
        gui_draw(&gui, viewer_screen_page, screen);
    }
    display_end(display);
    if (screen->piece->kind == SHOWPIECE_CAR) {
        exhibit_advance(&screen->controls.exhibit, &screen->piece->car, HIDDEN_FRAME_S);
    }
}

static bool take_picture(Viewing *viewing, Display *display, const Options *options, Error *error) {
    const Showpiece *piece = viewing->bench.piece;
    Verdict *verdict = &viewing->screen.verdict;
    verdict->outdated = false;
    if (!showroom_show(&viewing->room, display, piece, options->number, error) ||
        (options->page == VIEWER_HANDLING &&
         !verdict_measure(&piece->car, &piece->surfaces, &verdict->now, error))) {
        return false;
    }
    for (int i = display_settling_frames(display, options); i >= 0; i--) {
        draw_frame(viewing, display, options);
    }
    return display_save(display, options->out, error);
}

static Status view(const Options *options, const Settings *settings, Error *error) {
    if (!options->out) {
        return status_of(game_run(options, settings, &VIEWER_ACTIVITY, error));
    }
    Viewing viewing;
    Display display = {0};
    bool taken = viewing_open(&viewing, options->argument, options, error) &&
                 display_open_empty(&display, options, settings, true, error) &&
                 take_picture(&viewing, &display, options, error);
    viewing_close(&viewing);
    display_close(&display);
    return status_of(taken);
}

const Subcommand VIEW_COMMAND = {
    .name = "view",
    .summary = "Look round a car, a track or any model, and edit a car's clips and handling",
    .syntax = {.argument = "PATH",
               .own = FIELD_TABLE(OPTIONS),
               .groups = OPTIONS_ASSETS | OPTIONS_PICTURE | OPTIONS_SETTINGS},
    .run = view,
    .can_open_game = true,
};
