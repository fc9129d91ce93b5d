#include "settings/wheel_control.h"

#include "core/maths.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_THROW 0.1f

static const char *const DIRECTIONS[] = {"up", "right", "down", "left"};

/* Each of these steps past what it finds, and past the spaces after it. */
static bool take_word(const char **text, const char *word) {
    size_t length = strcspn(*text, " ");
    if (length != strlen(word) || strncmp(*text, word, length) != 0) {
        return false;
    }
    *text += length + strspn(*text + length, " ");
    return true;
}

static bool take_number(const char **text, float low, float high, float *out) {
    char *end;
    *out = strtof(*text, &end);
    bool found = end != *text && (*end == ' ' || *end == '\0');
    *text = end + strspn(end, " ");
    return found && *out >= low && *out <= high;
}

static bool take_index(const char **text, int most, int *out) {
    float number;
    if (!take_number(text, 0, (float)most, &number) || number != floorf(number)) {
        return false;
    }
    *out = (int)number;
    return true;
}

static bool take_direction(const char **text, int *out) {
    for (*out = 0; *out < COUNT_OF(DIRECTIONS); ++*out) {
        if (take_word(text, DIRECTIONS[*out])) {
            return true;
        }
    }
    return false;
}

static bool take_control(const char **text, WheelControl *out) {
    if (take_word(text, "button")) {
        out->kind = CONTROL_BUTTON;
        return take_index(text, UINT8_MAX, &out->index);
    }
    if (take_word(text, "hat")) {
        out->kind = CONTROL_HAT;
        return take_index(text, UINT8_MAX, &out->index) && take_direction(text, &out->direction);
    }
    out->kind = CONTROL_AXIS;
    return take_word(text, "axis") && take_index(text, MOST_JOYSTICK_AXES - 1, &out->index) &&
           take_word(text, "from") && take_number(text, -1, 1, &out->rest) &&
           take_word(text, "to") && take_number(text, -1, 1, &out->full) &&
           fabsf(out->full - out->rest) >= LEAST_THROW;
}

static bool take_device(const char *text, char *out) {
    return !text[0] || (take_word(&text, "on") && text[0] &&
                        snprintf(out, DEVICE_NAME_SIZE, "%s", text) < DEVICE_NAME_SIZE);
}

bool wheel_control_parse(const char *text, WheelControl *out, Error *error) {
    WheelControl control = {.kind = text[0] ? CONTROL_NONE : CONTROL_UNSET};
    const char *left = text;
    if (text[0] && strcmp(text, "none") != 0 &&
        !(take_control(&left, &control) && take_device(left, control.device))) {
        return fail(error,
                    "must be like \"button 4\", \"hat 0 up\" or \"axis 2 from 1 to -1\", with or "
                    "without \" on DEVICE\", or \"none\"; not \"%s\"",
                    text);
    }
    *out = control;
    return true;
}

void wheel_control_format(const WheelControl *control, char text[FIELD_TEXT_SIZE]) {
    const char *on = control->device[0] ? " on " : "";
    switch (control->kind) {
    case CONTROL_BUTTON:
        snprintf(text, FIELD_TEXT_SIZE, "button %d%s%s", control->index, on, control->device);
        break;
    case CONTROL_HAT:
        snprintf(text, FIELD_TEXT_SIZE, "hat %d %s%s%s", control->index,
                 DIRECTIONS[control->direction], on, control->device);
        break;
    case CONTROL_AXIS:
        snprintf(text, FIELD_TEXT_SIZE, "axis %d from %.3g to %.3g%s%s", control->index,
                 control->rest, control->full, on, control->device);
        break;
    default:
        snprintf(text, FIELD_TEXT_SIZE, "%s", control->kind == CONTROL_NONE ? "none" : "");
    }
}

void wheel_control_label(const WheelControl *control, char text[FIELD_TEXT_SIZE]) {
    switch (control->kind) {
    case CONTROL_BUTTON:
        snprintf(text, FIELD_TEXT_SIZE, "Button %d", control->index);
        break;
    case CONTROL_HAT:
        snprintf(text, FIELD_TEXT_SIZE, "Hat %s", DIRECTIONS[control->direction]);
        break;
    case CONTROL_AXIS:
        snprintf(text, FIELD_TEXT_SIZE, "Axis %d", control->index);
        break;
    default:
        text[0] = '\0';
    }
}

bool wheel_controls_clash(const WheelControl *a, const WheelControl *b) {
    return a->kind >= CONTROL_BUTTON && a->kind == b->kind && a->index == b->index &&
           a->direction == b->direction && (a->full > a->rest) == (b->full > b->rest) &&
           strcmp(a->device, b->device) == 0;
}
