#include "support/joysticks.h"

#include "core/maths.h"
#include "support/testing.h"

#define MOST_FAKES 32

static Fake *plugged[MOST_FAKES];

void fakes_hide_real_devices(void) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xffff/0xffff");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
}

static int note_rumble(void *context, Uint16 low, Uint16 high) {
    Fake *fake = context;
    fake->heavy_motor = (float)low / UINT16_MAX;
    fake->light_motor = (float)high / UINT16_MAX;
    return 0;
}

static Fake **place_of(const Fake *fake) {
    int index = 0;
    while (index < MOST_FAKES - 1 && plugged[index] != fake) {
        index++;
    }
    assert_ptr_equal(plugged[index], fake);
    return &plugged[index];
}

Fake *fake_plug(const FakeDesc *desc) {
    Fake *fake = ARENA_NEW(test_arena(), Fake);
    SDL_VirtualJoystickDesc joystick = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = desc->is_pad ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN,
        .naxes = FAKE_AXES,
        .nbuttons = desc->is_pad ? SDL_CONTROLLER_BUTTON_MAX : FAKE_BUTTONS,
        .nhats = desc->is_pad ? 0 : 1,
        .vendor_id = (Uint16)desc->vendor,
        .product_id = (Uint16)desc->product,
        .name = desc->name,
        .userdata = fake,
        .Update = desc->on_poll,
        .Rumble = note_rumble,
    };
    fake->handle = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&joystick));
    assert_non_null(fake->handle);
    for (int axis = 0; axis < FAKE_AXES; axis++) {
        float pad_rest = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? -1 : 0;
        fake_axis(fake, axis, desc->is_pad ? pad_rest : desc->rests[axis]);
    }
    *place_of(NULL) = fake;
    return fake;
}

Fake *fake_plug_pad(void) {
    return fake_plug(&(FakeDesc){.name = "Pad", .is_pad = true, .vendor = 0x1209, .product = 1});
}

Fake *fake_plug_g29(void) {
    return fake_plug(
        &(FakeDesc){"G29", .vendor = 0x046d, .product = 0xc24f, .rests = {0, 1, 1, 1}});
}

void fake_unplug(Fake *fake) {
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(fake->handle)) {
            assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
        }
    }
    SDL_JoystickClose(fake->handle);
    *place_of(fake) = NULL;
}

void fakes_unplug_all(void) {
    for (int i = 0; i < MOST_FAKES; i++) {
        if (plugged[i]) {
            fake_unplug(plugged[i]);
        }
    }
}

void fake_axis(Fake *fake, int axis, float value) {
    float reach = value < 0 ? -SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX;
    Sint16 position = (Sint16)lroundf(value * reach);
    assert_int_equal(SDL_JoystickSetVirtualAxis(fake->handle, axis, position), 0);
}

void fake_button(Fake *fake, int button, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(fake->handle, button, down), 0);
}

void fake_hat(Fake *fake, int directions) {
    assert_int_equal(SDL_JoystickSetVirtualHat(fake->handle, 0, (Uint8)directions), 0);
}

void fake_swing(Fake *fake, int axis, float rest, float furthest) {
    const float shares[] = {0, 0.2f, 0.7f, 1, 0.7f, 0.2f, 0};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        fake_axis(fake, axis, lerp(rest, furthest, shares[i]));
        SDL_JoystickUpdate();
    }
}

void fake_tap(Fake *fake, int button) {
    fake_button(fake, button, true);
    SDL_JoystickUpdate();
    fake_button(fake, button, false);
    SDL_JoystickUpdate();
}

void fake_key(SDL_Scancode key, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym.scancode = key}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void fake_key_tap(SDL_Scancode key) {
    fake_key(key, true);
    fake_key(key, false);
}
