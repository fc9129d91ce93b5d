/* car_view.h: a car's model as parts that follow its body, its wheels and its suspension. */
#pragma once

#include "render/world.h"
#include "session/entrant.h"
#include "view/car_lamps.h"
#include "view/helmet.h"
#include "view/instruments.h"
#include "view/wreck.h"

/* The body takes in the suspension, which its bones move. A car with no rig has none: its wheels
 * alone follow the physics. */
enum {
    CAR_PART_BODY,
    CAR_PART_WHEELS,
    CAR_PARTS = CAR_PART_WHEELS + WHEEL_COUNT
};

#define CAR_MOST_SHAPES (CAR_PARTS + WRECK_MOST_SHAPES)

/* What all cars of one kind share. */
typedef struct {
    const Car *car;
    int first_shape; /* of those above, which come after the wreck's */
    int shape_count; /* of both */
    int helmet_node; /* or -1; its bone is the last */
    Instruments instruments;
    int first_instrument_bone; /* theirs come after the linkage's */
    int bone_count;
    CarLamps lamps;
    WreckRig wreck;

    /* Working room, which each car takes its turn in. */
    LinkagePose *pose;
    Mat4 *motions;
} CarRig;

typedef struct {
    const CarRig *rig;
    Entrant entrant;
    int coat;
    int instances[CAR_PARTS];
    Mat4 hubs[WHEEL_COUNT];
    Helmet helmet;
    Wreck wreck;
    int resets; /* as of the last pose, or -1 */
} CarView;

/* Describes the car in up to CAR_MOST_SHAPES of `shapes`, from `first_shape` on. */
CarRig car_rig_create(Arena *arena, const Car *car, ShapeDesc *shapes, int first_shape);

/* Adds an instance of each of the rig's shapes. */
CarView car_view_create(RenderWorld *world, const CarRig *rig, const Entrant *entrant);

void car_view_advance(CarView *view, const CarFrame *frame, float step_s);

void car_view_pose(CarView *view, RenderWorld *world, const CarFrame *frame);

/* The part of that which moves `instances`. Gives the body's transform. */
Mat4 car_view_place(CarView *view, RenderWorld *world, const CarFrame *frame, bool jumped);

/* What linkage_pose takes, for that frame. */
void car_view_amounts(const CarFrame *frame, float amounts[RIG_CLIPS]);

/* A wheel's hub in the world, as last posed. Its origin is the wheel's centre and its +X lies along
 * the axle, towards the car's +X on both sides. It follows steering and camber, but not spin. */
Mat4 car_view_hub(const CarView *view, int wheel);
