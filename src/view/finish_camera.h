/* finish_camera.h: circles a car once its race is over. */
#pragma once

#include "view/camera.h"

/* Zeroed, it starts ahead of the car. */
typedef struct {
    bool placed;
    float bearing_rad; /* from the car to the camera */
    float height_m;    /* of the car, which it lags behind */
    float clear_share; /* of the way out to where it wants to be */
} FinishCamera;

/* It keeps real time, and so circles a race that stands still too. */
void finish_camera_follow(FinishCamera *camera, const CameraSubject *subject, float step_s);

/* The car fills the part of the picture that lies right of `free_from`, a share of its width. */
RenderCamera finish_camera_look(const FinishCamera *camera, const CameraSubject *subject,
                                float aspect, float free_from);
