#include "platform/control_names.h"

#include "core/maths.h"

#include <SDL_keyboard.h>

// clang-format off
static const char *const PAD_NAMES[][2] = {
    {"a", "A"}, {"b", "B"}, {"x", "X"}, {"y", "Y"},
    {"back", "Back"}, {"guide", "Guide"}, {"start", "Start"},
    {"leftshoulder", "Left bumper"}, {"rightshoulder", "Right bumper"},
    {"lefttrigger", "Left trigger"}, {"righttrigger", "Right trigger"},
    {"leftstick", "Left stick click"}, {"rightstick", "Right stick click"},
    {"dpup", "D-pad up"}, {"dpdown", "D-pad down"},
    {"dpleft", "D-pad left"}, {"dpright", "D-pad right"},
    {"-leftx", "Stick left"}, {"leftx", "Stick right"},
    {"-lefty", "Stick up"}, {"lefty", "Stick down"},
    {"-rightx", "Right stick left"}, {"rightx", "Right stick right"},
    {"-righty", "Right stick up"}, {"righty", "Right stick down"},
    {"paddle1", "Paddle 1"}, {"paddle2", "Paddle 2"},
    {"paddle3", "Paddle 3"}, {"paddle4", "Paddle 4"},
    {"misc1", "Share"}, {"touchpad", "Touchpad"},
};

/* SDL's names for these are a speck on the screen, or not what the key says. */
static const char *const KEY_NAMES[][2] = {
    {",", "Comma"}, {".", "Full stop"}, {";", "Semicolon"},
    {"'", "Apostrophe"}, {"`", "Backtick"}, {"-", "Minus"}, {"Return", "Enter"}, {"Escape", "Esc"},
};
// clang-format on

static const char *look_up(const char *const (*names)[2], int count, const char *name) {
    for (int i = 0; i < count; i++) {
        if (SDL_strcasecmp(names[i][0], name) == 0) {
            return names[i][1];
        }
    }
    return name;
}

/* With no window SDL knows no layout, and so no key. */
const char *control_name_of_key(const char *binding) {
    SDL_Keycode key = SDL_GetKeyFromScancode(SDL_GetScancodeFromName(binding));
    const char *printed = SDL_GetKeyName(key);
    return look_up(KEY_NAMES, COUNT_OF(KEY_NAMES), printed[0] ? printed : binding);
}

const char *control_name_on_pad(const char *binding) {
    return look_up(PAD_NAMES, COUNT_OF(PAD_NAMES), binding + (binding[0] == '+'));
}
