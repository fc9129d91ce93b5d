/* exhibit.h: a car on show, as the frame that a race would have made of it.
 *
 * It stands on level ground at the world's origin and faces +Z. */
#pragma once

#include "content/surface.h"
#include "sim/frame.h"

#define EXHIBIT_MOST_SPEED_KMH 200
#define EXHIBIT_MOST_CYCLE_HZ 2

typedef struct {
    float travel;   /* of every wheel: -1 full droop, 1 full bump */
    float dive;     /* added to the front's travel, and taken from the rear's */
    float cycle_hz; /* above 0, travel goes from end to end and back this often */
    float steer;    /* -1 full left lock, 1 full right */
    float speed_kmh;
    float brake;
    float hue_deg; /* these three are the paint, as an sRGB colour picker gives it */
    float saturation;
    float brightness;
    float dust; /* these three are from 0 (as new) to 1 */
    float mud;
    float damage;

    bool falling;   /* whether the cycle is on its way to droop */
    float turn_rad; /* how far the wheels have rolled */
} Exhibit;

/* The travel at which the car stands under its own weight. */
float exhibit_resting_travel(const Car *car);

/* Rolls the wheels on, and cycles the suspension. */
void exhibit_advance(Exhibit *exhibit, const Car *car, float step_s);

/* The body rises, falls and pitches, so that the wheels stay on the ground. Its dirt is from
 * the surfaces that throw the most. */
CarFrame exhibit_frame(const Exhibit *exhibit, const Car *car, const Surfaces *surfaces);

/* Each from 0 to 1. */
Vec3 exhibit_paint_srgb(const Exhibit *exhibit);
Vec3 exhibit_paint_linear(const Exhibit *exhibit);
