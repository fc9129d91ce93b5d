/* finish_camera.h: circles a car once its race is over. */
#pragma once

#include "view/camera.h"

/* Zeroed, it starts ahead of the car. */
typedef struct {
    bool placed;
    float bearing_rad; /* from the car to the camera */
    float elevation_rad;
    float height_m;    /* of the car, which it lags behind */
    float clear_share; /* of the way out to where it wants to be */
} FinishCamera;

/* Moves it on, and looks. The car fills the part of the picture that lies right of `free_from`, a
 * share of its width. The step is of real time, so it circles a race that stands still too. */
RenderCamera finish_camera_step(FinishCamera *camera, const CameraSubject *subject, float step_s,
                                float aspect, float free_from);
