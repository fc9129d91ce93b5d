#include "platform/rebinding.h"

#include "platform/keyboard.h"
#include "platform/pads.h"
#include "platform/wheels.h"

#include <string.h>

int binding_set_count(DeviceKind kind) {
    return kind == DEVICE_KEYBOARD ? KEYBOARD_PLAYERS : 1;
}

char *binding_at(BindingTable table, BindingPlace place) {
    return table.sets[place.set].names[place.action];
}

bool binding_is_needed(DeviceKind kind, BindingPlace place) {
    return place.action < FIRST_EXTRA_ACTION || (place.action == ACTION_PAUSE && place.set == 0) ||
           (kind == DEVICE_WHEEL && wheels_action_works_menus(place.action));
}

bool binding_is_same(DeviceKind kind, const char *a, const char *b) {
    if (kind != DEVICE_WHEEL) {
        bool has_signs = kind == DEVICE_PAD;
        return a[0] &&
               SDL_strcasecmp(a + (has_signs && a[0] == '+'), b + (has_signs && b[0] == '+')) == 0;
    }
    WheelControl first;
    WheelControl second;
    Error error;
    return wheel_control_parse(a, &first, &error) && wheel_control_parse(b, &second, &error) &&
           wheel_controls_clash(&first, &second);
}

bool binding_find(BindingTable table, const char *control, BindingPlace apart_from,
                  BindingPlace *out) {
    for (int i = 0; i < binding_set_count(table.kind) * ACTION_COUNT; i++) {
        *out = (BindingPlace){i / ACTION_COUNT, i % ACTION_COUNT};
        bool is_apart = out->set != apart_from.set || out->action != apart_from.action;
        if (is_apart && binding_is_same(table.kind, control, binding_at(table, *out))) {
            return true;
        }
    }
    return false;
}

/* Pause leaves a menu, so a control that had both jobs could not do its own there. */
static bool is_reserved(DeviceKind kind, Action action, const char *control) {
    if (kind == DEVICE_KEYBOARD) {
        return keyboard_is_switch(control) ||
               (action == ACTION_PAUSE && keyboard_works_menus(control));
    }
    return kind == DEVICE_PAD && action == ACTION_PAUSE && pads_works_menus(control);
}

static bool is_steering(Action action) {
    return action == ACTION_STEER_LEFT || action == ACTION_STEER_RIGHT;
}

static bool can_take_instead(DeviceKind kind, BindingPlace place, const char *control) {
    if (kind == DEVICE_WHEEL && is_steering(place.action)) {
        return false;
    }
    return control[0] ? !is_reserved(kind, place.action, control) : !binding_is_needed(kind, place);
}

static Rebound rebind_one(BindingTable table, BindingPlace place, const char *control) {
    if (is_reserved(table.kind, place.action, control)) {
        return (Rebound){.outcome = REBIND_RESERVED};
    }
    char *binding = binding_at(table, place);
    Rebound rebound = {.outcome = REBIND_DONE};
    if (binding_find(table, control, place, &rebound.other)) {
        const char *spare = binding_is_same(table.kind, binding, control) ? "" : binding;
        if (!can_take_instead(table.kind, rebound.other, spare)) {
            return (Rebound){REBIND_NEEDED, rebound.other};
        }
        SDL_strlcpy(binding_at(table, rebound.other), spare, FIELD_TEXT_SIZE);
        rebound.outcome = REBIND_SWAPPED;
    }
    SDL_strlcpy(binding, control, FIELD_TEXT_SIZE);
    return rebound;
}

Rebound rebind(BindingTable table, BindingPlace place, const char *control) {
    Rebound rebound = rebind_one(table, place, control);
    bool is_stick = table.kind == DEVICE_PAD && (control[0] == '-' || control[0] == '+');
    if (is_stick && is_steering(place.action) && rebound.outcome < REBIND_NEEDED) {
        char opposite[FIELD_TEXT_SIZE];
        snprintf(opposite, sizeof opposite, "%c%s", control[0] == '-' ? '+' : '-', control + 1);
        place.action = place.action == ACTION_STEER_LEFT ? ACTION_STEER_RIGHT : ACTION_STEER_LEFT;
        rebind_one(table, place, opposite);
    }
    return rebound;
}
