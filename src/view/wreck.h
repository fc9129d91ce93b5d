/* wreck.h: what stands in for a car's body once it is damaged: a frame that dents, and parts that
 * dent, hang loose and lie where they fell. A whole car pays nothing for them. */
#pragma once

#include "render/world.h"
#include "view/car_dents.h"
#include "view/hinge.h"

#define WRECK_MOST_SHAPES (1 + CAR_MOST_PARTS)

/* What all cars of one kind share. The frame's shape comes first, and then the parts'. */
typedef struct {
    const Car *car;
    int first_shape;
    int part_count;
    Hinge hinges[CAR_MOST_PARTS];
} WreckRig;

typedef struct {
    int instance;
    Denting shown;
} WreckPiece;

typedef struct {
    const WreckRig *rig;
    WreckPiece frame;
    WreckPiece parts[CAR_MOST_PARTS];
    Swing swings[CAR_MOST_PARTS];
    Vec3 velocity_mps; /* these two are the car's, as of the last step */
    int resets;
} Wreck;

/* Divides `body` among 1 + part_count shapes, from `first_shape` on. */
WreckRig wreck_rig_create(Arena *arena, const Car *car, const ShapeDesc *body, ShapeDesc *shapes,
                          int first_shape);

/* Adds an instance of each of those. */
Wreck wreck_create(RenderWorld *world, const WreckRig *rig, int coat);

void wreck_advance(Wreck *wreck, const CarFrame *frame, float step_s);

/* `body` places the car's model in the world. The caller poses the frame's bones. Gives whether
 * there is any damage to show; if not, all of it is hidden. */
bool wreck_pose(Wreck *wreck, RenderWorld *world, const CarFrame *frame, Mat4 body, bool jumped);
