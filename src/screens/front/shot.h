/* shot.h: the camera behind the menus. Each page asks for a shot, and it glides there. */
#pragma once

#include "render/renderer.h"
#include "ui/gui.h"

typedef union {
    struct {
        float target_x_m;
        float target_y_m;
        float target_z_m;
        float bearing_deg; /* 0 ahead of the cars, 90 to their left */
        float elevation_deg;
        float distance_m;
        float page_x; /* where the target lies on the page, in its units */
        float page_y;
        float units_per_m; /* how large it is there */
        float haze;        /* at 0 the target is sharp, and at 1 nothing is */
        float sway;        /* from 0 to 1: how far it drifts to and fro */
    };
    float values[11];
} Shot;

/* Zeroed, it starts at the first shot that it is given. */
typedef struct {
    Shot leading;
    Shot shown;
    float age_s;
} ShotGlide;

void shot_glide(ShotGlide *glide, const Shot *wanted, float step_s);

RenderCamera shot_camera(const ShotGlide *glide, const Gui *gui);
