/* joysticks.h: SDL's virtual joysticks, and its keyboard events, as a player's hands on them.
 *
 * SDL's joysticks must have been started. What is done here shows at the next poll. */
#pragma once

#include <SDL.h>

#include <stdbool.h>

#define FAKE_AXES 6
#define FAKE_BUTTONS 25

typedef struct {
    const char *name;
    bool is_pad; /* SDL maps it as a game controller */
    int vendor;
    int product;
    float rests[FAKE_AXES];      /* where each axis first reads, from -1 to 1; not for a pad */
    void (*on_poll)(void *fake); /* or null: called whenever SDL reads it */
} FakeDesc;

typedef struct {
    SDL_Joystick *handle;
    float heavy_motor; /* as it was last told to rumble, from 0 to 1 */
    float light_motor;
} Fake;

/* Leaves SDL only its virtual joysticks. Call it before they are started. */
void fakes_hide_real_devices(void);

Fake *fake_plug(const FakeDesc *desc);

/* Each has the same name and GUID. */
Fake *fake_plug_pad(void);

/* A Logitech G29, with its pedals at rest. */
Fake *fake_plug_g29(void);

void fake_unplug(Fake *fake);
void fakes_unplug_all(void);

/* `value` is from -1 to 1. A pad's trigger rests at -1. */
void fake_axis(Fake *fake, int axis, float value);
void fake_button(Fake *fake, int button, bool down);
void fake_hat(Fake *fake, int directions);

/* Out to `furthest` and back to `rest` in a few steps, before the next poll. */
void fake_swing(Fake *fake, int axis, float rest, float furthest);

/* Down and up again, before the next poll. */
void fake_tap(Fake *fake, int button);

void fake_key(SDL_Scancode key, bool down);
void fake_key_tap(SDL_Scancode key);
