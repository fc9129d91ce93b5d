/* camera.h: the ways of looking at a car. Each view has a camera of its own. */
#pragma once

#include "content/road.h"
#include "physics/ground.h"
#include "render/renderer.h"
#include "sim/frame.h"
#include "view/helmet.h"
#include "view/shake.h"

typedef enum {
    CAMERA_CHASE,
    CAMERA_COCKPIT,
    CAMERA_SIDE,
    CAMERA_WHEEL,
    CAMERA_TRACKSIDE,
    CAMERA_OVERHEAD,
    CAMERA_FRONT,
    CAMERA_KERB,
    CAMERA_HELICOPTER,
    CAMERA_COUNT
} CameraKind;

/* A driver's button goes round only those before it. */
#define CAMERA_FIRST_FOR_REPLAYS CAMERA_FRONT

/* "director", then each kind's, and a null. */
extern const char *const DIRECTED_CAMERA_NAMES[CAMERA_COUNT + 2];
#define CAMERA_NAMES (DIRECTED_CAMERA_NAMES + 1)

static inline bool camera_stands_still(CameraKind kind) {
    return kind == CAMERA_TRACKSIDE || kind == CAMERA_KERB;
}

/* What a camera looks at, and what it must stay out of. */
typedef struct {
    const CarFrame *car;
    const Car *model;
    const Road *road;
    const Ground *ground;
    float start_m;      /* the road's distance at which the car's progress is zero */
    const Track *track; /* whose signs and trees to see round, or null */
} CameraSubject;

/* Where a camera that stands still last stood. Zeroed, it is nowhere. */
typedef struct {
    CameraKind kind;
    int number;
    Vec3 eye;
} CameraPost;

/* A zeroed camera chases, and starts wherever its car is. */
typedef struct {
    CameraKind kind;
    bool looking_back;
    CameraPost post;

    /* These lag behind the car. */
    bool placed;
    int resets;
    float heading_rad;
    float climb;
    float height_m;
    float speed_mps;
    float surge_mps;
    float roll_rad;
    float clear_share; /* of the way out to where it wants to be */
    Helmet head;
    Shake shake;
} Camera;

static inline CameraKind camera_kind_in_use(const Camera *camera) {
    return camera->looking_back ? CAMERA_CHASE : camera->kind;
}

void camera_follow(Camera *camera, const CameraSubject *subject, float step_s);

/* `aspect` is the view's width over its height. */
RenderCamera camera_look(const Camera *camera, const CameraSubject *subject, float aspect);

/* The share of the way out from a car that a lens can go, feeling round it as well as ahead. */
float camera_clear_share(const Ground *ground, Vec3 from, Vec3 to);

/* Water cannot be seen from below, so the eye stays over it while its car sinks. */
void camera_keep_afloat(RenderCamera *view, const Water *water);

/* The side of the car that is towards an eye, which is what should be sharp. */
Vec3 camera_near_side(const CameraSubject *subject, Vec3 eye);

/* Focuses on a place, and opens the lens until the horizon's blur is as wide as this share of the
 * view's height. */
void camera_focus(RenderCamera *view, Vec3 place, float horizon_blur_share);
