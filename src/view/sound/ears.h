/* ears.h: where a camera hears from, and how closely walls stand round it. */
#pragma once

#include "audio/audio.h"
#include "view/camera.h"

#define EARS_RAYS 13

/* Zeroed, they are in the open. */
typedef struct {
    float nearness[EARS_RAYS]; /* of what each ray met: 0 for nothing in reach */
    int next_ray;
    float owed_rays;
    Listener listener;
} Ears;

/* Moves `listener` on by `step_s`, after the camera has followed. An infinite step starts afresh.
 */
void ears_follow(Ears *ears, const Camera *camera, const CameraSubject *subject, float step_s);
