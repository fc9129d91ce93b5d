/* viewpoint.h: a camera, worked out for one picture: its matrices, and what it can see.
 *
 * The matrices take places that are measured from the eye, which keeps them precise far from the
 * world's origin. */
#pragma once

#include "render/renderer.h"

#define VIEW_NEAR_M 0.1f
#define VIEW_SIDES 5 /* there is no far plane */

typedef struct {
    Vec3 eye;
    Axes axes;
    Vec2 half_size; /* of the picture: a metre from the eye, or with no perspective in metres */
    bool orthographic;
    PixelSize size;
    Mat4 to_clip;
    Vec4 planes[VIEW_SIDES]; /* in the world, facing inwards */
    RenderCamera camera;
    bool hides_subject; /* it looks out from inside that */
} Viewpoint;

Viewpoint viewpoint_of(const RenderCamera *camera, PixelSize size);

/* The same, with its picture moved right and up by a part of a pixel. */
Viewpoint viewpoint_shifted(const Viewpoint *viewpoint, Vec2 pixels);

bool viewpoint_sees_sphere(const Viewpoint *viewpoint, Vec3 centre, float radius_m);

/* Whether the shadow of a sphere may fall in view. */
bool viewpoint_sees_shadow(const Viewpoint *viewpoint, Vec3 centre, float radius_m, Vec3 to_light);

bool viewpoint_sees_box(const Viewpoint *viewpoint, const Box *box);

/* Whether a model with its centre here is part of a subject that is hidden. */
bool viewpoint_hides(const Viewpoint *viewpoint, Vec3 centre);

/* The width of a pixel at a place. */
float viewpoint_pixel_m(const Viewpoint *viewpoint, Vec3 place);
