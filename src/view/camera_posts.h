/* camera_posts.h: rows of cameras that stand along the road, each where it sees most of its
 * stretch. */
#pragma once

#include "view/camera.h"

/* These take a kind that stands still. */
int camera_post_for(CameraKind kind, const CameraSubject *subject);

/* It casts a hundred rays or so, so keep what it gives. */
Vec3 camera_post_eye(CameraKind kind, const CameraSubject *subject, int post);

/* A post zooms to keep the car the same size, as far as it can. */
float camera_post_fov_deg(CameraKind kind, float distance_m);
