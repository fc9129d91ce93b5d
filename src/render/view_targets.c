#include "render/view_targets.h"

static const struct {
    GLenum format;
    const char *label;
} GBUFFER_FORMATS[GBUFFER_TEXTURES] = {
    [GBUFFER_COLOUR] = {GL_RGBA8, "base colour and occlusion"},
    [GBUFFER_NORMAL] = {GL_RG16, "normal"},
    [GBUFFER_FINISH] = {GL_RGBA8, "roughness, metalness and material"},
    [GBUFFER_VELOCITY] = {GL_RG16F, "velocity"},
    [GBUFFER_EMISSIVE] = {GL_RGBA8, "emissive"},
    [GBUFFER_DEPTH] = {GL_DEPTH_COMPONENT32F, "depth"},
};

GBuffer gbuffer_create(GpuPool *pool, PixelSize size) {
    GBuffer gbuffer;
    for (int i = 0; i < GBUFFER_TEXTURES; i++) {
        gbuffer.textures[i] = texture_create(pool, &(TextureDesc){
                                                       .format = GBUFFER_FORMATS[i].format,
                                                       .width = size.width,
                                                       .height = size.height,
                                                       .nearest = true,
                                                       .label = GBUFFER_FORMATS[i].label,
                                                   });
    }
    GLuint depth = gbuffer.textures[GBUFFER_DEPTH];
    gbuffer.whole = target_create(pool, size, gbuffer.textures, GBUFFER_DEPTH, depth);
    gbuffer.without_emissive = target_create(pool, size, gbuffer.textures, GBUFFER_EMISSIVE, depth);
    gbuffer.without_velocity = target_create(pool, size, gbuffer.textures, GBUFFER_VELOCITY, depth);
    gbuffer.colour_alone = target_create(pool, size, gbuffer.textures, 1, depth);
    return gbuffer;
}

Picture picture_create(GpuPool *pool, PixelSize size, GLenum format, GLuint depth,
                       const char *label) {
    GLuint texture = screen_texture_create(pool, size, format, label);
    return (Picture){texture, target_create(pool, size, &texture, 1, depth)};
}

static BlurTargets blur_targets_create(GpuPool *pool, PixelSize size, GLuint light,
                                       GLuint velocity) {
    GLuint depth = screen_texture_create(pool, size, GL_DEPTH_COMPONENT32F, "depth of cages");
    BlurTargets targets;
    targets.sharp = picture_create(pool, size, GL_RGBA16F, 0, "sharp light");
    targets.wheels = picture_create(pool, size_shrunk(size, 2), GL_RGBA16F, 0, "wheels");
    targets.cages = target_create(pool, size, (GLuint[]){light, velocity}, 2, depth);
    return targets;
}

void view_targets_resize(ViewTargets *targets, PixelSize size) {
    if (targets->size.width == size.width && targets->size.height == size.height) {
        return;
    }
    GpuPool *pool = &targets->pool;
    gpu_pool_free(pool);
    targets->size = size;
    targets->gbuffer = gbuffer_create(pool, size);

    GLuint depth = targets->gbuffer.textures[GBUFFER_DEPTH];
    targets->light = picture_create(pool, size, GL_RGBA16F, depth, "light");
    targets->toned = picture_create(pool, size, GL_RGBA8, 0, "toned");
    targets->smooth = (Picture){0};
    targets->blur = blur_targets_create(pool, size, targets->light.texture,
                                        targets->gbuffer.textures[GBUFFER_VELOCITY]);
}

Target view_targets_smooth(ViewTargets *targets) {
    if (!targets->smooth.texture) {
        targets->smooth = picture_create(&targets->pool, targets->size, GL_RGBA8, 0, "smooth");
    }
    return targets->smooth.target;
}

void view_targets_leave_out_velocity(const ViewTargets *targets) {
    static const GLenum WRITTEN[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                     GL_COLOR_ATTACHMENT2, GL_NONE, GL_COLOR_ATTACHMENT4};
    const GBuffer *gbuffer = &targets->gbuffer;
    glNamedFramebufferDrawBuffers(gbuffer->whole.framebuffer, COUNT_OF(WRITTEN), WRITTEN);
    glNamedFramebufferDrawBuffers(gbuffer->without_emissive.framebuffer, GBUFFER_VELOCITY, WRITTEN);
    glNamedFramebufferDrawBuffers(targets->blur.cages.framebuffer, 1, WRITTEN);
}

void gbuffer_bind_textures(const GBuffer *gbuffer) {
    glBindTextures(0, GBUFFER_TEXTURES, gbuffer->textures);
}
