#include "settings/settings.h"

#include <string.h>

const char *const LINE_GUIDE_NAMES[LINE_GUIDE_COUNT + 1] = {"off", "braking", "full"};
static const char *const UNITS_NAMES[] = {"km/h", "mph", NULL};

// clang-format off
#define NUMBER(member, ...) {#member, FIELD_ROW(Settings, member, FIELD_FLOAT, __VA_ARGS__)}
#define WHOLE(member, ...) {#member, FIELD_ROW(Settings, member, FIELD_INT, __VA_ARGS__)}
#define SWITCH(member, preset, help) \
    {#member, FIELD_ROW(Settings, member, FIELD_SWITCH, preset, 0, 0, help)}
#define CHOICE(member, preset, names, help) \
    {#member, FIELD_ROW(Settings, member, FIELD_CHOICE, preset, 0, 0, help), .choices = (names)}
#define WORDS(member, preset, help) \
    {#member, FIELD_ROW(Settings, member, FIELD_TEXT, preset, 0, 0, help)}
#define BINDING(key, member, preset, help) \
    {key, FIELD_ROW(Settings, member, FIELD_TEXT, preset, 0, 0, help)},

#define FIRST_KEY(name, key, label, first, second, pad) \
    BINDING("keys1." #key, keys[0].names[ACTION_##name], first, label)
#define SECOND_KEY(name, key, label, first, second, pad) \
    BINDING("keys2." #key, keys[1].names[ACTION_##name], second, label)
#define PAD_CONTROL(name, key, label, first, second, pad) \
    BINDING("pad." #key, pad_bindings.names[ACTION_##name], pad, label)
#define WHEEL_CONTROL(name, key, label, ...) \
    BINDING("wheel." #key, wheel_bindings.names[ACTION_##name], "", label)

static const Field SETTINGS_FIELDS[] = {
    SWITCH(display.fullscreen, "off", "fill the screen; F11 switches it"),
    SWITCH(display.vsync, "on", "wait for the screen's refresh"),
    WHOLE(display.frame_cap, "0", 0, 1000, "the most frames a second; 0 is no cap"),

    CHOICE(render.quality, "high", RENDER_QUALITY_NAMES, "detail of every effect; chosen to suit the machine on the first run"),
    CHOICE(render.aa, "auto", RENDER_ANTIALIAS_NAMES, "smoothing of edges; auto is the best, but a light touch at low quality"),
    SWITCH(render.shadows, "on", "the sun's shadows"),
    SWITCH(render.ssao, "on", "darkening in creases and under things"),
    SWITCH(render.foliage, "on", "grass and small plants"),
    SWITCH(render.bloom, "on", "the glow round bright lights"),
    SWITCH(render.auto_exposure, "on", "the picture adapts to shade and glare"),
    SWITCH(render.wheel_blur, "on", "spinning wheels blur round their axles"),
    SWITCH(render.particles, "on", "dust, stones, tyre tracks and flames"),
    SWITCH(render.lamps, "on", "lamps and headlights light what is round them"),
    SWITCH(render.lamp_shadows, "on", "the lamps that matter most cast shadows"),
    SWITCH(render.beams, "on", "lamps light the haze"),
    SWITCH(render.ssr, "on", "wet and shiny things mirror the scene"),
    SWITCH(render.motion_blur, "on", "what moves across the view is blurred"),
    SWITCH(render.dof, "on", "close-up and trackside cameras have a shallow focus"),
    NUMBER(render.scale, "1", 0.25, 2, "pixels drawn for each of the window's, across"),
    WHOLE(render.anisotropy, "0", 0, 16, "sharpness of ground seen at a slant; 0 follows quality"),

    NUMBER(audio.master, "0.8", 0, 1, "the volume of everything"),
    NUMBER(audio.engines, "1", 0, 1, "the volume of engines"),
    NUMBER(audio.effects, "1", 0, 1, "the volume of tyres, crashes, surroundings and menus"),
    SWITCH(audio.music, "on", "play music"),
    NUMBER(audio.music_volume, "0.4", 0, 1, "the volume of music"),
    SWITCH(audio.hrtf, "off", "places sound all round you, on headphones"),

    SWITCH(camera.shake, "on", "a big crash shakes the picture"),
    SWITCH(camera.slow_motion, "on", "a big crash slows time, when you play alone"),

    SWITCH(ui.hud, "on", "instruments, map and messages"),
    CHOICE(ui.units, "km/h", UNITS_NAMES, "the units in which speeds are shown"),
    NUMBER(ui.scale, "1", 0.7, 1.3, "the size of the instruments"),
    SWITCH(ui.names, "on", "names float over the other cars"),
    SWITCH(ui.corners, "on", "a sign warns of the next corner or jump"),
    SWITCH(ui.hints, "on", "the way out when you are stuck; and the controls, in your first race or once switched back on"),
    CHOICE(ui.line, "off", LINE_GUIDE_NAMES, "the racing line on the road; braking shows only where to slow"),
    SWITCH(ui.telemetry, "off", "plots of the tyres and suspension; F3 switches it in a race"),
    SWITCH(ui.intents, "off", "what each AI driver means to do; F4 switches it in a race"),
    SWITCH(ui.performance, "off", "the time that frames and their passes take; F2 switches it"),

    CHOICE(race.damage, "visual", DAMAGE_MODE_NAMES,
           "what crashes do; full costs power and steering, and can end the race"),
    SWITCH(race.rewind, "on", "hold a button to go back up to 10 s, when you play alone"),

    WORDS(online.directory, "", "the HOST:PORT of a directory of servers, for the Online page to ask"),
    SWITCH(online.lan, "on", "the Online page searches the local network, by broadcast"),
    WORDS(online.bind, "0.0.0.0", "the address on which a race that is hosted from the menu listens"),

    NUMBER(assists.countersteer, "0.7", 0, 1, "steers into a slide"),
    NUMBER(assists.traction_control, "0.6", 0, 1, "eases the throttle when the wheels spin"),
    NUMBER(assists.abs, "0.8", 0, 1, "eases the brakes when a wheel locks"),
    NUMBER(assists.speed_sensitive_steering, "1", 0, 1, "gives less lock at speed"),
    SWITCH(assists.automatic_gears, "on", "shifts for you"),

    NUMBER(keyboard.steer_s, "0.25", 0, 2, "time for a held key to reach full steering"),
    NUMBER(keyboard.centre_s, "0.12", 0, 2, "time for the steering to come back to the centre"),
    NUMBER(keyboard.pedal_s, "0.12", 0, 2, "time for a held key to floor a pedal"),

    NUMBER(pad.dead_zone, "0.12", 0, 0.9, "the share of the stick's throw that does nothing"),
    NUMBER(pad.curve, "1.5", 0.5, 4, "above 1 makes the stick finer near its middle"),
    NUMBER(pad.trigger_dead_zone, "0.03", 0, 0.4, "the share at each end that does nothing"),
    NUMBER(pad.rumble, "0.8", 0, 1, "for landings, hits, rough ground and wheelspin"),

    NUMBER(wheel.range_deg, "900", 40, 2880, "how far the wheel itself turns, end to end"),
    NUMBER(wheel.lock_deg, "480", 40, 2880, "how much of its turn takes the car from lock to lock"),
    NUMBER(wheel.pedal_dead_zone, "0.03", 0, 0.4, "the share at each end that does nothing"),
    NUMBER(wheel.countersteer, "0", 0, 1, "steers into a slide; a wheel has this in place of the assist"),
    NUMBER(wheel.speed_sensitive_steering, "0", 0, 1, "gives less lock at speed; a wheel has this in place of the assist"),
    SWITCH(wheel.force_feedback, "on", "the front tyres pull at the wheel"),
    NUMBER(wheel.force_gain, "0.6", 0, 2, "the share of the motor's force at the limit of grip"),
    NUMBER(wheel.force_damping, "0.3", 0, 1, "resists quick turns, more so at speed"),
    SWITCH(wheel.force_invert, "off", "for a wheel that pulls into corners"),

    EACH_ACTION(FIRST_KEY)
    EACH_ACTION(SECOND_KEY)
    EACH_ACTION(PAD_CONTROL)
    EACH_ACTION(WHEEL_CONTROL)
};
// clang-format on

FieldTable settings_fields(void) {
    return (FieldTable)FIELD_TABLE(SETTINGS_FIELDS);
}

Settings settings_defaults(void) {
    Settings settings = {0};
    fields_set_presets(settings_fields(), &settings);
    return settings;
}

AssistSettings settings_assists(const Settings *settings, DeviceKind kind) {
    AssistSettings assists = settings->assists;
    if (kind == DEVICE_WHEEL) {
        assists.countersteer = settings->wheel.countersteer;
        assists.speed_sensitive_steering = settings->wheel.speed_sensitive_steering;
    }
    return assists;
}

bool settings_assign(Settings *settings, const char *assignment, Error *error) {
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        return fail(error, "a setting is given as KEY=VALUE, not \"%s\"", assignment);
    }
    char key[FIELD_TEXT_SIZE];
    snprintf(key, sizeof key, "%.*s", (int)(equals - assignment), assignment);
    const Field *field = field_find(settings_fields(), key);
    if (field) {
        return field_parse(field, settings, equals + 1, error);
    }
    const char *nearest = fields_nearest_key(settings_fields(), key);
    return nearest ? fail(error, "there is no setting %s; did you mean %s?", key, nearest)
                   : fail(error, "there is no setting %s; `roost settings` lists them", key);
}
