/* view_targets.h: the textures that one view is drawn through. */
#pragma once

#include "render/gpu.h"

/* shaders/common/gbuffer.glsl says what each holds, and binds them in this order. */
typedef enum {
    GBUFFER_COLOUR,
    GBUFFER_NORMAL,
    GBUFFER_FINISH,
    GBUFFER_VELOCITY,
    GBUFFER_EMISSIVE,
    GBUFFER_DEPTH,
    GBUFFER_TEXTURES
} GBufferTexture;

typedef struct {
    GLuint textures[GBUFFER_TEXTURES];
    Target whole;
    Target without_emissive;
    Target without_velocity; /* or emission */
    Target colour_alone;
} GBuffer;

typedef struct {
    GLuint texture;
    Target target;
} Picture;

/* The wheel blur's. Its pictures are stale but for the areas round the cages. */
typedef struct {
    Picture sharp;  /* a copy of the light, with 1 in alpha on wheels; TAA's history lends it */
    Picture wheels; /* those pixels alone, at half size */
    Target cages;   /* the light and the velocity, with a depth buffer for cages alone */
} BlurTargets;

typedef struct {
    GpuPool pool;
    PixelSize size;
    GBuffer gbuffer;
    Picture light;  /* linear HDR, with the G-buffer's depth to test against; taa.h has its alpha */
    Picture toned;  /* sRGB, with its luma in alpha */
    Picture smooth; /* the same, anti-aliased; see view_targets_smooth */
    BlurTargets blur;
} ViewTargets;

/* Makes the textures again if the size has changed. Zeroed targets have no size. */
void view_targets_resize(ViewTargets *targets, PixelSize size);

/* It is made when it is first asked for, as most settings have no use for it. */
Target view_targets_smooth(ViewTargets *targets);

/* Nothing writes it until the targets are made again. */
void view_targets_leave_out_velocity(const ViewTargets *targets);

GBuffer gbuffer_create(GpuPool *pool, PixelSize size);

/* To the first texture units. */
void gbuffer_bind_textures(const GBuffer *gbuffer);

/* `depth` may be 0. */
Picture picture_create(GpuPool *pool, PixelSize size, GLenum format, GLuint depth,
                       const char *label);
