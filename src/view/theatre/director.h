/* director.h: cuts a replay into shots. It has seen the whole race, so it is on the right car
 * before a crash, a pass or a jump, and never cuts in the middle of one. */
#pragma once

#include "session/playback.h"
#include "view/camera.h"

/* For a car or a camera that is the director's to choose. */
#define DIRECTED (-1)

typedef struct {
    float from_s;
    int car;
    CameraKind camera;
} Shot;

typedef struct {
    Shot *shots; /* at least one */
    int count;
} ShotList;

/* With a `car`, it chooses only the cameras. */
ShotList director_plan(Arena *arena, const Playback *playback, const Meeting *meeting, int car);

Shot director_shot_at(ShotList list, float time_s);
