#include "render/passes/live.h"

#include "render/shader.h"

/* As in shaders/common/environment.glsl and shaders/live_*.comp. */
#define LIVE_BLOCK 15
#define LIVE_UNIT 31
#define LIGHT_GROUP_SIZE 8
#define BLUR_GROUP_SIZE 4

#define LEVELS 6
#define FORMAT GL_RGBA16F

enum {
    UNIFORM_FACE = 0,
    UNIFORM_FINER_LEVEL = 0
};

_Static_assert(LIVE_SIZE >> (LEVELS - 1) == BLUR_GROUP_SIZE, "the last level is one group");

bool live_pass_create(LivePass *pass, GpuPool *pool, Error *error) {
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    ShaderDesc light = {.compute = "live_light.comp"};
    ShaderDesc blur = {.compute = "live_blur.comp"};
    return shader_load(pool, &light, &pass->light_program, error) &&
           shader_load(pool, &blur, &pass->blur_program, error);
}

GLuint live_cube_create(GpuPool *pool) {
    GLuint cube;
    glCreateTextures(GL_TEXTURE_CUBE_MAP, 1, &cube);
    glTextureStorage2D(cube, LEVELS, FORMAT, LIVE_SIZE, LIVE_SIZE);
    glObjectLabel(GL_TEXTURE, cube, -1, "live environment");
    glTextureParameteri(cube, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (int level = 0; level < LEVELS; level++) {
        glClearTexImage(cube, level, GL_RGBA, GL_FLOAT, NULL);
    }
    return gpu_pool_add(pool, GPU_TEXTURE, cube);
}

Quat live_face_rotation(int face) {
    Vec3 forward = {0};
    forward.raw[face / 2] = face % 2 ? -1 : 1;
    return quat_facing(forward, forward.y == 0 ? V3_UP : v3(0, 0, 1));
}

static void fill_level(GLuint cube, int level, int groups, int faces) {
    glBindImageTexture(0, cube, level, GL_TRUE, 0, GL_WRITE_ONLY, FORMAT);
    glDispatchCompute(groups, groups, faces);
    gpu_barrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}

void live_pass_light(const LivePass *pass, const GBuffer *gbuffer, GLuint cube, int face) {
    gbuffer_bind_textures(gbuffer);
    glUseProgram(pass->light_program);
    glUniform1i(UNIFORM_FACE, face);

    /* A shader's stores do not otherwise wait for the draws that still read the old face. */
    gpu_barrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    fill_level(cube, 0, LIVE_SIZE / LIGHT_GROUP_SIZE, 1);
}

void live_pass_blur(const LivePass *pass, GLuint cube) {
    glBindTextureUnit(LIVE_UNIT, cube);
    glUseProgram(pass->blur_program);
    for (int level = 1; level < LEVELS; level++) {
        glUniform1f(UNIFORM_FINER_LEVEL, (float)(level - 1));
        fill_level(cube, level, (LIVE_SIZE >> level) / BLUR_GROUP_SIZE, LIVE_FACES);
    }
}

void live_pass_bind(Ring *ring, GLuint cube, Vec3 centre, float radius_m) {
    Vec4 sphere = glms_vec4(centre, radius_m);
    ring_bind_block(ring, LIVE_BLOCK, &sphere, sizeof sphere);
    glBindTextureUnit(LIVE_UNIT, cube);
}
