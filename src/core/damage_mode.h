/* damage_mode.h: what crashes do to cars, which the settings choose and the simulation obeys. */
#pragma once

typedef enum {
    DAMAGE_OFF,
    DAMAGE_VISUAL, /* cars drive exactly as with none */
    DAMAGE_FULL,   /* it costs power and steering, and can end a car's race */
} DamageMode;

/* Ends with a null. */
extern const char *const DAMAGE_MODE_NAMES[];
