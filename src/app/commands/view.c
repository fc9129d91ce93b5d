/* view.c: `roost view`, a car on show: in a window with sliders, or as one picture. */

#include "app/command.h"
#include "app/showroom.h"

#define FRAME_S (1.0f / 60)

// clang-format off
static const Field OPTIONS[] = {
    OPTION("out", out, FIELD_PATH, NULL, 0, 0, "write a picture to this PNG file; needs no display"),
    CHOICE_OPTION("look", orbit.target, "car", ORBIT_TARGET_NAMES, "the car, or a wheel's corner"),
    OPTION("bearing", orbit.bearing_deg, FIELD_FLOAT, "40", -360, 360,
           "of the camera: 0 is ahead of the car, 90 to its left"),
    OPTION("elevation", orbit.elevation_deg, FIELD_FLOAT, "10", ORBIT_LOWEST_DEG, ORBIT_HIGHEST_DEG,
           "of the camera, in degrees; it stays above the ground"),
    OPTION("distance", orbit.distance_m, FIELD_FLOAT, NULL, ORBIT_NEAREST_M, ORBIT_FURTHEST_M,
           "of the camera, in metres; without it, what is looked at fits"),
    OPTION("travel", exhibit.travel, FIELD_FLOAT, NULL, -1, 1,
           "-1 is full droop and 1 full bump; without it, the car is at rest"),
    OPTION("steer", exhibit.steer, FIELD_FLOAT, "0", -1, 1, "-1 is full left lock and 1 full right"),
    OPTION("speed", exhibit.speed_kmh, FIELD_FLOAT, "0", 0, EXHIBIT_MOST_SPEED_KMH,
           "of the wheels, in km/h"),
    OPTION("brake", exhibit.brake, FIELD_FLOAT, "0", 0, 1, "the pedal, for the brake lights"),
    OPTION("paint", exhibit.hue_deg, FIELD_FLOAT, "25", 0, 360,
           "its hue: 0 is red, 120 green and 240 blue"),
    OPTION("saturation", exhibit.saturation, FIELD_FLOAT, "0.9", 0, 1, "of the paint; 0 is grey"),
    OPTION("brightness", exhibit.brightness, FIELD_FLOAT, "0.93", 0, 1, "of the paint; 0 is black"),
    OPTION("time", time_h, FIELD_TIME, NULL, 0, 0, "the time of day; without it, early morning"),
};
// clang-format on

static Exhibit first_exhibit(const Options *options, const Car *car) {
    Exhibit exhibit = options->exhibit;
    if (exhibit.travel == NOT_GIVEN) {
        exhibit.travel = exhibit_resting_travel(car);
    }
    return exhibit;
}

static Orbit first_orbit(const Options *options, const Car *car) {
    Orbit orbit = options->orbit;
    if (orbit.distance_m == NOT_GIVEN) {
        orbit.distance_m = orbit_fitting_distance_m(orbit.target, &car->shape);
    }
    return orbit;
}

static bool take_picture(Showroom *room, const Options *options, Error *error) {
    Exhibit exhibit = first_exhibit(options, &room->car);
    Orbit orbit = first_orbit(options, &room->car);
    PixelSize size = options->size;
    RenderCamera camera =
        orbit_camera(&orbit, &room->car.shape, (float)size.width / (float)size.height, 0);

    /* Velocity is the change from one frame to the next. */
    int frames = options->channel == CHANNEL_VELOCITY ? 2 : 1;
    for (int i = 0; i < frames; i++) {
        showroom_update(room, &exhibit, FRAME_S);
        display_begin(&room->display, size);
        showroom_draw(room, &camera, size);
        display_end(&room->display);
        exhibit_advance(&exhibit, &room->car, FRAME_S);
    }
    return display_save(&room->display, options->out, error);
}

static Status view(const Options *options, const Settings *settings, Error *error) {
    if (!options->out) {
        error_set(error, "--out must name the picture to write");
        return STATUS_WRONG_USAGE;
    }
    Showroom room;
    bool shown =
        showroom_open(&room, options, settings, error) && take_picture(&room, options, error);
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
