/* car.h: a car, from its car.json and its model. */
#pragma once

#include "content/car/placing.h"
#include "content/car_tuning.h"
#include "content/rig/linkage.h"

#define CAR_MOST_HULL_POINTS 48
#define CAR_MOST_PARTS 16
#define PART_MOST_CORNERS 26

/* "FL" and so on. */
extern const char *const WHEEL_NAMES[WHEEL_COUNT];

static inline int wheel_axle(int wheel) {
    return wheel < WHEEL_RL ? AXLE_FRONT : AXLE_REAR;
}

/* A piece that a crash can tear off. */
typedef struct {
    int node;    /* the nodes under it go with it */
    Vec3 centre; /* these three are in the car's space */
    Box bounds;
    Vec3 corners[PART_MOST_CORNERS];
    int corner_count;
} CarPart;

/* What is measured from the model. Places are in the car's space, which has the model's axes and
 * its origin at the centre of mass. */
typedef struct {
    Vec3 centre_in_model;   /* where the centre of mass is in the model's own space */
    Vec3 hubs[WHEEL_COUNT]; /* at mid travel */
    Vec3 eye;               /* the driver's */
    Vec3 engine;            /* its middle */
    float wheel_radius_m;
    float wheel_width_m;
    float wheelbase_m;
    Vec3 hull[CAR_MOST_HULL_POINTS];
    int hull_count;
    Box bounds;                          /* of the hull */
    Vec3 bodywork[CAR_MOST_HULL_POINTS]; /* outermost points, without wheels and suspension */
    CarPart parts[CAR_MOST_PARTS];
    int part_count;
} CarShape;

/* The inner wheel runs round a tighter circle, so it turns further. `steer_rad` is the mean. */
static inline float car_wheel_steer_rad(const CarTuning *tuning, const CarShape *shape, int wheel,
                                        float steer_rad) {
    float inward = tuning->steering.ackermann * shape->hubs[wheel].x / shape->wheelbase_m;
    return steer_rad * (1 + inward * steer_rad);
}

typedef struct {
    CarTuning tuning;
    CarShape shape;
    Model model;
    const int *wheel_of_node; /* or NOT_A_WHEEL */
    Placing placing;
    Take take;
    Linkage linkage; /* its hubs are in the order of the wheels */
} Car;

/* `path` is that of car.json or, for a car that has none, of its model. */
bool car_load(Arena *arena, const char *path, Car *out, Error *error);

/* Reads car.json again, and keeps the model. On failure the car is as it was. */
bool car_retune(Car *car, const char *path, Error *error);

/* The same two, with `text` in place of what the file holds. */
bool car_load_text(Arena *arena, const char *path, const char *text, Car *out, Error *error);
bool car_retune_text(Car *car, const char *path, const char *text, Error *error);
