#include "screens/settings/page_rows.h"

// clang-format off
#define ROW(setting, ...) {.key = (setting), .label = __VA_ARGS__}
#define NAMES(...) .names = (const char *const[]){__VA_ARGS__}
#define STOPS(...) .stops = (const float[]){__VA_ARGS__, -1}
#define PERCENT .reading = READING_PERCENT
#define SECONDS .reading = READING_SECONDS, .zero = "At once"
#define DEGREES .unit = "°"
#define SHARE(by) PERCENT, .step = (by), .zero = "Off"
#define DEAD_ZONE(by, end) PERCENT, .step = (by), .most = (end), .zero = "None"
#define HEADING(text) {.label = (text)}

static const SettingRow PICTURE[] = {
    ROW("render.quality", "Quality", .stays = true),
    ROW("render.scale", "Resolution", PERCENT, STOPS(0.25f, 0.5f, 0.67f, 0.75f, 1, 1.5f, 2),
        .help = "under 100% is faster, and over it is smoother"),
    ROW("display.fullscreen", "Full screen"),
    ROW("display.vsync", "Vsync"),
    ROW("display.frame_cap", "Frame limit", .zero = "None", .unit = " fps",
        STOPS(0, 30, 60, 90, 120, 144, 240),
        .help = "the most frames a second; a limit saves power and noise"),
    ROW("render.aa", "Smooth edges", NAMES("Fast (FXAA)", "Best (TAA)", "Off", "Auto")),
    ROW("render.anisotropy", "Texture filtering", .zero = "Auto", .unit = "×",
        STOPS(0, 1, 2, 4, 8, 16),
        .help = "how sharp the ground is far ahead; auto follows the quality"),
    HEADING("LIGHT"),
    ROW("render.shadows", "Sun shadows"),
    ROW("render.ssao", "Ambient occlusion"),
    ROW("render.lamps", "Lamps"),
    ROW("render.lamp_shadows", "Lamp shadows"),
    ROW("render.beams", "Beams"),
    ROW("render.ssr", "Reflections"),
    HEADING("DETAIL"),
    ROW("render.foliage", "Foliage"),
    ROW("render.particles", "Dust and flames"),
    ROW("render.wheel_blur", "Wheel blur"),
    HEADING("LENS"),
    ROW("render.motion_blur", "Motion blur"),
    ROW("render.dof", "Depth of field"),
    ROW("render.bloom", "Bloom"),
    ROW("render.auto_exposure", "Auto exposure"),
};

static const SettingRow SOUND[] = {
    ROW("audio.master", "Volume", SHARE(0.05f)),
    ROW("audio.engines", "Engines", SHARE(0.05f)),
    ROW("audio.effects", "Effects", SHARE(0.05f)),
    ROW("audio.music_volume", "Music volume", SHARE(0.05f)),
    ROW("audio.music", "Music"),
    ROW("audio.hrtf", "Headphone surround"),
};

static const SettingRow ASSISTS[] = {
    ROW("assists.countersteer", "Countersteer", SHARE(0.1f)),
    ROW("assists.traction_control", "Traction control", SHARE(0.1f)),
    ROW("assists.abs", "Anti-lock brakes", SHARE(0.1f)),
    ROW("assists.speed_sensitive_steering", "Calm at speed", SHARE(0.1f)),
    ROW("assists.automatic_gears", "Automatic gears"),
    HEADING("IN A RACE"),
    ROW("ui.line", "Racing line", NAMES("Off", "Braking only", "Full")),
    ROW("race.rewind", "Rewind"),
    ROW("race.damage", "Damage", NAMES("Off", "Looks only", "Full"),
        .help = "full costs power and steering, and can end a race; it applies from the next one"),
};

static const SettingRow INSTRUMENTS[] = {
    ROW("ui.units", "Units", NAMES("km/h", "mph")),
    ROW("ui.hud", "Instruments"),
    ROW("ui.scale", "Size", PERCENT, .step = 0.05f),
    ROW("ui.names", "Names over cars"),
    ROW("ui.corners", "Corner warnings"),
    ROW("ui.hints", "Control hints"),
    HEADING("IN A CRASH"),
    ROW("camera.shake", "Camera shake"),
    ROW("camera.slow_motion", "Slow motion"),
};

static const SettingRow KEYBOARD[] = {
    HEADING("FEEL"),
    ROW("keyboard.steer_s", "Time to steer", SECONDS, STOPS(0, 0.1f, 0.15f, 0.2f, 0.25f, 0.3f, 0.4f, 0.5f, 0.75f)),
    ROW("keyboard.centre_s", "Time to centre", SECONDS, STOPS(0, 0.06f, 0.09f, 0.12f, 0.18f, 0.25f, 0.5f)),
    ROW("keyboard.pedal_s", "Time to floor a pedal", SECONDS, STOPS(0, 0.06f, 0.09f, 0.12f, 0.18f, 0.25f, 0.5f)),
};

static const SettingRow PAD[] = {
    HEADING("FEEL"),
    ROW("pad.dead_zone", "Stick dead zone", DEAD_ZONE(0.02f, 0.5f)),
    ROW("pad.curve", "Stick curve", .step = 0.25f,
        .help = "higher makes the stick finer near its middle"),
    ROW("pad.trigger_dead_zone", "Trigger dead zone", DEAD_ZONE(0.01f, 0.4f)),
    ROW("pad.rumble", "Rumble", SHARE(0.1f)),
};

const float WHEEL_RANGES_DEG[] = {180, 200, 240, 270, 360, 450, 540, 720, 900, 1080, 1440, 2520, -1};

static const SettingRow WHEEL[] = {
    HEADING("STEERING AND PEDALS"),
    ROW("wheel.range_deg", "Wheel turns through", DEGREES, .stays = true, .stops = WHEEL_RANGES_DEG),
    ROW("wheel.lock_deg", "Lock to lock", DEGREES, STOPS(180, 240, 270, 300, 360, 420, 480, 540, 630, 720, 900, 1080)),
    ROW("wheel.pedal_dead_zone", "Pedal dead zone", DEAD_ZONE(0.01f, 0.2f)),
    ROW("wheel.countersteer", "Countersteer", SHARE(0.1f)),
    ROW("wheel.speed_sensitive_steering", "Calm at speed", SHARE(0.1f)),
    HEADING("FORCE FEEDBACK"),
    ROW("wheel.force_feedback", "Force feedback"),
    ROW("wheel.force_gain", "Strength", SHARE(0.05f)),
    ROW("wheel.force_damping", "Damping", SHARE(0.05f)),
    ROW("wheel.force_invert", "Reverse the force"),
};
// clang-format on

const SettingRows PICTURE_ROWS = SETTING_ROWS(PICTURE);
const SettingRows SOUND_ROWS = SETTING_ROWS(SOUND);
const SettingRows ASSIST_ROWS = SETTING_ROWS(ASSISTS);
const SettingRows INSTRUMENT_ROWS = SETTING_ROWS(INSTRUMENTS);
const SettingRows KEYBOARD_ROWS = SETTING_ROWS(KEYBOARD);
const SettingRows PAD_ROWS = SETTING_ROWS(PAD);
const SettingRows WHEEL_ROWS = SETTING_ROWS(WHEEL);
