/* live.h: the pass that keeps a live environment map: a small cube of what is round a car, for
 * shaders/common/environment.glsl. Its faces follow the world's axes. The sky is left clear. */
#pragma once

#include "render/view_targets.h"

#define LIVE_FACES 6
#define LIVE_SIZE 128

typedef struct {
    GLuint light_program;
    GLuint blur_program;
} LivePass;

static inline bool live_is_kept(RenderQuality quality) {
    return quality == QUALITY_ULTRA;
}

/* For a shader that shows it. */
static inline const char *live_defines(RenderQuality quality) {
    return live_is_kept(quality) ? "#define LIVE\n" : "";
}

bool live_pass_create(LivePass *pass, GpuPool *pool, Error *error);

/* It starts clear. */
GLuint live_cube_create(GpuPool *pool);

/* A rotation for the camera that sees a face. */
Quat live_face_rotation(int face);

/* The face's view, the sky, the land's shade and the lamps must be bound. */
void live_pass_light(const LivePass *pass, const GBuffer *gbuffer, GLuint cube, int face);

void live_pass_blur(const LivePass *pass, GLuint cube);

/* Cars show the cube within the sphere, whose centre is measured from the eye. */
void live_pass_bind(Ring *ring, GLuint cube, Vec3 centre, float radius_m);
