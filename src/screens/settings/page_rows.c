#include "screens/settings/page_rows.h"

// clang-format off
#define HEADING(text) {.label = (text)}
#define PLAIN(setting, text) {.key = (setting), .label = (text)}
#define NAMED(setting, text, ...) {(setting), (text), .names = (const char *const[]){__VA_ARGS__}}
#define SHARE(setting, text, by, none) {(setting), (text), (by), READING_PERCENT, .zero = (none)}
#define DEAD_ZONE(setting, text, by, end) {(setting), (text), (by), READING_PERCENT, (end), .zero = "None"}
#define STOPS(setting, text, kind, none, ...) \
    {(setting), (text), .reading = (kind), .stops = (const float[]){__VA_ARGS__, -1}, .zero = (none)}

static const SettingRow PICTURE[] = {
    {.key = "render.quality", .label = "Quality", .stays = true},
    STOPS("render.scale", "Resolution", READING_PERCENT, NULL, 0.25f, 0.5f, 0.67f, 0.75f, 1, 1.5f, 2),
    PLAIN("display.fullscreen", "Full screen"),
    PLAIN("display.vsync", "Vsync"),
    STOPS("display.frame_cap", "Frame cap", READING_NUMBER, "None", 0, 30, 60, 90, 120, 144, 240),
    NAMED("render.aa", "Smooth edges", "Fast (FXAA)", "Best (TAA)", "Off", "Auto"),
    STOPS("render.anisotropy", "Sharp ground", READING_NUMBER, "Auto", 0, 1, 2, 4, 8, 16),
    HEADING("LIGHT"),
    PLAIN("render.shadows", "Sun shadows"),
    PLAIN("render.ssao", "Ambient occlusion"),
    PLAIN("render.lamps", "Lamps"),
    PLAIN("render.lamp_shadows", "Lamp shadows"),
    PLAIN("render.beams", "Beams"),
    PLAIN("render.ssr", "Reflections"),
    HEADING("DETAIL"),
    PLAIN("render.foliage", "Foliage"),
    PLAIN("render.particles", "Dust and flames"),
    PLAIN("render.wheel_blur", "Wheel blur"),
    HEADING("LENS"),
    PLAIN("render.motion_blur", "Motion blur"),
    PLAIN("render.dof", "Depth of field"),
    PLAIN("render.bloom", "Bloom"),
    PLAIN("render.auto_exposure", "Auto exposure"),
};

static const SettingRow SOUND[] = {
    SHARE("audio.master", "Volume", 0.05f, "Off"),
    SHARE("audio.engines", "Engines", 0.05f, "Off"),
    SHARE("audio.effects", "Effects", 0.05f, "Off"),
    SHARE("audio.music_volume", "Music volume", 0.05f, "Off"),
    PLAIN("audio.music", "Music"),
    PLAIN("audio.hrtf", "Headphone surround"),
};

static const SettingRow ASSISTS[] = {
    SHARE("assists.countersteer", "Countersteer", 0.1f, "Off"),
    SHARE("assists.traction_control", "Traction control", 0.1f, "Off"),
    SHARE("assists.abs", "Anti-lock brakes", 0.1f, "Off"),
    SHARE("assists.speed_sensitive_steering", "Calm at speed", 0.1f, "Off"),
    PLAIN("assists.automatic_gears", "Automatic gears"),
    HEADING("IN A RACE"),
    NAMED("ui.line", "Racing line", "Off", "Braking only", "Full"),
    PLAIN("race.rewind", "Rewind"),
    NAMED("race.damage", "Damage", "Off", "Looks only", "Full"),
};

static const SettingRow INSTRUMENTS[] = {
    NAMED("ui.units", "Units", "km/h", "mph"),
    PLAIN("ui.hud", "Instruments"),
    SHARE("ui.scale", "Size", 0.05f, NULL),
    PLAIN("ui.names", "Names over cars"),
    PLAIN("ui.corners", "Corner warnings"),
    PLAIN("ui.hints", "Control hints"),
    HEADING("IN A CRASH"),
    PLAIN("camera.shake", "Camera shake"),
    PLAIN("camera.slow_motion", "Slow motion"),
};

static const SettingRow KEYBOARD[] = {
    HEADING("FEEL"),
    STOPS("keyboard.steer_s", "Time to steer", READING_SECONDS, "At once", 0, 0.1f, 0.15f, 0.2f, 0.25f, 0.3f, 0.4f, 0.5f, 0.75f),
    STOPS("keyboard.centre_s", "Time to centre", READING_SECONDS, "At once", 0, 0.06f, 0.09f, 0.12f, 0.18f, 0.25f, 0.5f),
    STOPS("keyboard.pedal_s", "Time to floor a pedal", READING_SECONDS, "At once", 0, 0.06f, 0.09f, 0.12f, 0.18f, 0.25f, 0.5f),
};

static const SettingRow PAD[] = {
    HEADING("FEEL"),
    DEAD_ZONE("pad.dead_zone", "Stick dead zone", 0.02f, 0.5f),
    {.key = "pad.curve", .label = "Stick curve", .step = 0.25f},
    DEAD_ZONE("pad.trigger_dead_zone", "Trigger dead zone", 0.01f, 0.4f),
    SHARE("pad.rumble", "Rumble", 0.1f, "Off"),
};

const float WHEEL_RANGES_DEG[] = {180, 200, 240, 270, 360, 450, 540, 720, 900, 1080, 1440, 2520, -1};

static const SettingRow WHEEL[] = {
    HEADING("STEERING AND PEDALS"),
    {"wheel.range_deg", "Wheel turns through", .reading = READING_DEGREES, .stays = true, .stops = WHEEL_RANGES_DEG},
    STOPS("wheel.lock_deg", "Lock to lock", READING_DEGREES, NULL, 180, 240, 270, 300, 360, 420, 480, 540, 630, 720, 900, 1080),
    DEAD_ZONE("wheel.pedal_dead_zone", "Pedal dead zone", 0.01f, 0.2f),
    SHARE("wheel.countersteer", "Countersteer", 0.1f, "Off"),
    SHARE("wheel.speed_sensitive_steering", "Calm at speed", 0.1f, "Off"),
    HEADING("FORCE FEEDBACK"),
    PLAIN("wheel.force_feedback", "Force feedback"),
    SHARE("wheel.force_gain", "Strength", 0.05f, "Off"),
    SHARE("wheel.force_damping", "Damping", 0.05f, "Off"),
    PLAIN("wheel.force_invert", "Reverse the force"),
};
// clang-format on

const SettingRows PICTURE_ROWS = SETTING_ROWS(PICTURE);
const SettingRows SOUND_ROWS = SETTING_ROWS(SOUND);
const SettingRows ASSIST_ROWS = SETTING_ROWS(ASSISTS);
const SettingRows INSTRUMENT_ROWS = SETTING_ROWS(INSTRUMENTS);
const SettingRows KEYBOARD_ROWS = SETTING_ROWS(KEYBOARD);
const SettingRows PAD_ROWS = SETTING_ROWS(PAD);
const SettingRows WHEEL_ROWS = SETTING_ROWS(WHEEL);
