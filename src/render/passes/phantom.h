/* phantom.h: the pass that blends a phantom's nearest surface over the light.
 *
 * It writes depth and velocity too. Without them the camera's passes would smear it along with the
 * ground that rushes by behind. */
#pragma once

#include "render/instances.h"
#include "render/phantom.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

typedef struct {
    GLuint programs[2]; /* without bones, and with */
} PhantomPass;

bool phantom_pass_create(PhantomPass *pass, GpuPool *pool, Error *error);

/* In the view's own pool. */
Target phantom_target_create(ViewTargets *view);

void phantom_pass_draw(const PhantomPass *pass, Gpu *gpu, Instances *instances,
                       const Phantom *phantom, const Viewpoint *viewpoint, Target out);
