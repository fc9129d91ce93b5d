/* photo_camera.h: a camera that goes anywhere near a standing race, with a lens to set. */
#pragma once

#include "view/camera.h"

#define PHOTO_REACH_M 150.0f

typedef struct {
    CameraSubject subject;
    Box subject_bounds;
    int take; /* these two are as a RenderCamera's */
    Vec3 eye;
    float heading_rad;
    float tilt_rad; /* upwards */

    /* Where it stands from the car. After changing these, call photo_camera_orbit. */
    float bearing_deg; /* 0 ahead of the car, 90 to its left */
    float elevation_deg;
    float distance_m;

    float roll_deg;
    float fov_deg;
    float focus_m; /* 0 keeps the car sharp */
    float blur;    /* 0 to 1 */
    float exposure_stops;
} PhotoCamera;

/* It starts with the picture that `from` has. The subject's frame must outlive it. */
PhotoCamera photo_camera_create(const CameraSubject *subject, const RenderCamera *from);

/* Goes to its place round the car, or as near as it can, and looks at the car. */
void photo_camera_orbit(PhotoCamera *camera);

/* `move_m` is leftwards, upwards and forwards. It stops short of the ground and of walls. */
void photo_camera_fly(PhotoCamera *camera, Vec3 move_m, float left_rad, float up_rad);

RenderCamera photo_camera_look(const PhotoCamera *camera);
