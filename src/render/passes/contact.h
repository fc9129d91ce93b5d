/* contact.h: the pass that darkens the G-buffer's occlusion on the ground under and beside small
 * instances, as if each were an ellipsoid. It keeps them standing on the ground in the shade. */
#pragma once

#include "render/instances.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

#define CONTACT_MOST_BLOBS 256

/* The rows of the matrix that takes a unit sphere to the ellipsoid. */
typedef struct {
    Vec4 rows[3];
} ContactBlob;

typedef struct {
    GLuint program;
    GLuint vertex_array;
    ContactBlob blobs[CONTACT_MOST_BLOBS];
} ContactPass;

bool contact_pass_create(ContactPass *pass, GpuPool *pool, Error *error);

void contact_pass_draw(ContactPass *pass, Gpu *gpu, const Instances *instances,
                       const Viewpoint *viewpoint, const GBuffer *gbuffer);
