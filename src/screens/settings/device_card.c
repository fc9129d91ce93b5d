#include "screens/settings/device_card.h"

#include "controls/hands.h"
#include "platform/wheels.h"

bool device_read(const Input *input, DeviceKind kind, DeviceInput *out) {
    *out = (DeviceInput){.kind = kind};
    bool found = false;
    for (int slot = 0; input && slot < MOST_CONTROLLERS; slot++) {
        const ControllerSlot *controller = &input_frame(input)->controllers[slot];
        bool counts = controller->connected && controller->input.kind == kind &&
                      (kind == DEVICE_PAD || slot == wheels_own_slot(input_wheels(input)));
        for (int action = 0; counts && action < ACTION_COUNT; action++) {
            out->values[action] = greater(out->values[action], controller->input.values[action]);
        }
        found |= counts;
    }
    return found;
}

static void add_bar(SideCard *card, CardBar bar) {
    snprintf(bar.reading, sizeof bar.reading, "%.0f%%", fabsf(bar.effect) * 100);
    card->bars[card->bar_count++] = bar;
}

void device_card_add_bars(SideCard *card, const Settings *settings, const DeviceInput *device) {
    bool is_wheel = device->kind == DEVICE_WHEEL;
    const float *values = device->values;
    CarControls car = hands_step(&(Hands){0}, settings, device);
    float pedal_dead_zone =
        is_wheel ? settings->wheel.pedal_dead_zone : settings->pad.trigger_dead_zone;

    card->shows_wheel = is_wheel;
    card->wheel_deg = hands_wheel_angle_deg(&settings->wheel, device);
    add_bar(card, (CardBar){"Steering", values[ACTION_STEER_RIGHT] - values[ACTION_STEER_LEFT],
                            car.steer, is_wheel ? 0 : settings->pad.dead_zone, .is_centred = true});
    add_bar(card, (CardBar){"Accelerate", values[ACTION_THROTTLE], car.throttle,
                            .dead_zone = pedal_dead_zone});
    add_bar(card,
            (CardBar){"Brake", values[ACTION_BRAKE], car.brake, .dead_zone = pedal_dead_zone});
}
