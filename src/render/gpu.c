#include "render/gpu.h"

#include "content/cook/resample.h"
#include "core/log.h"
#include "render/fences.h"
#include "render/samplers.h"
#include "render/shader.h"

#include <assert.h>
#include <string.h>

#define MOST_LOGGED_MESSAGES 20
#define WEARING_DRAWS 6

/* What is needed beyond the least that OpenGL 4.5 promises. */
static const struct {
    GLenum limit;
    GLint least;
    const char *what;
} NEEDS[] = {
    {GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS, 1, "storage blocks in a vertex shader"},
    {GL_MAX_TEXTURE_BUFFER_SIZE, 1 << 24, "texels in a buffer texture"},
};

typedef struct {
    GLint count;
    GLenum type;
    GLboolean scaled;
} Packing;

static const Packing PACKINGS[] = {
    [FLOATS_1] = {1, GL_FLOAT, GL_FALSE},
    [FLOATS_2] = {2, GL_FLOAT, GL_FALSE},
    [FLOATS_3] = {3, GL_FLOAT, GL_FALSE},
    [FLOATS_4] = {4, GL_FLOAT, GL_FALSE},
    [HALVES_1] = {1, GL_HALF_FLOAT, GL_FALSE},
    [HALVES_4] = {4, GL_HALF_FLOAT, GL_FALSE},
    [COUNTS_4] = {4, GL_UNSIGNED_SHORT, GL_FALSE},
    [SHARES_4] = {4, GL_UNSIGNED_BYTE, GL_TRUE},
    [DIRECTION_4] = {4, GL_INT_2_10_10_10_REV, GL_TRUE},
};

static void GLAD_API_PTR on_debug_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                          GLsizei length, const GLchar *text, const void *user) {
    (void)source, (void)type, (void)id, (void)severity, (void)length;
    Gpu *gpu = (Gpu *)user;
    if (gpu->messages++ < MOST_LOGGED_MESSAGES) {
        log_warning("OpenGL: %s", text);
    }
}

/* Compile errors are reported by the shader loader, and the other two are drivers' chatter. */
static void listen_to_driver(Gpu *gpu) {
    glEnable(GL_DEBUG_OUTPUT);
    /* This would stop a card's driver from working on a thread of its own. */
    if (gpu->software) {
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    }
    glDebugMessageCallback(on_debug_message, gpu);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, NULL, GL_TRUE);
    glDebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DONT_CARE, GL_DONT_CARE, 0, NULL,
                          GL_FALSE);
    glDebugMessageControl(GL_DONT_CARE, GL_DEBUG_TYPE_PERFORMANCE, GL_DONT_CARE, 0, NULL, GL_FALSE);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_NOTIFICATION, 0, NULL,
                          GL_FALSE);
}

bool gpu_is_software(void) {
    static const char *const SOFTWARE[] = {"llvmpipe", "softpipe", "SwiftShader", "Basic Render"};
    const char *name = (const char *)glGetString(GL_RENDERER);
    for (int i = 0; i < COUNT_OF(SOFTWARE); i++) {
        if (strstr(name, SOFTWARE[i])) {
            return true;
        }
    }
    return false;
}

static bool check_limits(const Gpu *gpu, Error *error) {
    for (int i = 0; i < COUNT_OF(NEEDS); i++) {
        GLint most = 0;
        glGetIntegerv(NEEDS[i].limit, &most);
        if (most < NEEDS[i].least) {
            return fail(error,
                        "%s allows %d %s, and the game needs %d; update the graphics driver, or "
                        "use a newer card",
                        gpu->name, most, NEEDS[i].what, NEEDS[i].least);
        }
    }
    return true;
}

bool gpu_start(Gpu *gpu, GpuPool *pool, GlFunction (*loader)(const char *), Error *error) {
    int version = gladLoadGL(loader);
    if (!GLAD_GL_VERSION_4_5) {
        return fail(error, "OpenGL 4.5 is needed, so update the graphics driver; found %d.%d",
                    GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    }

    *gpu = (Gpu){.name = (const char *)glGetString(GL_RENDERER), .most_anisotropy = 1};
    if (!check_limits(gpu, error)) {
        return false;
    }
    gpu->software = gpu_is_software();
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &gpu->most_texture_size);
    if (GLAD_GL_ARB_texture_filter_anisotropic || GLAD_GL_EXT_texture_filter_anisotropic) {
        glGetIntegerv(GL_MAX_TEXTURE_MAX_ANISOTROPY, &gpu->most_anisotropy);
    }
    listen_to_driver(gpu);
    fences_hold(gpu->software);
    samplers_create(pool);
    gpu->no_vertices = vertex_array_create(pool, NULL, 0);

    /* Depth is reversed: 1 is near and 0 is far, which spreads a float's precision evenly. */
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glDepthFunc(GL_GREATER);
    glDisable(GL_DITHER);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    return true;
}

void gpu_stop(Gpu *gpu) {
    ring_destroy(&gpu->ring);
    glDeleteSync(gpu->last_batch);
    glUseProgram(0);
    fences_end_run();
    glFinish(); /* no message may still be on its way */
    fences_hold(false);
    glDebugMessageCallback(NULL, NULL);
    glDisable(GL_DEBUG_OUTPUT);
}

GLuint gpu_pool_add(GpuPool *pool, GpuKind kind, GLuint name) {
    assert(pool->count < GPU_POOL_SIZE);
    pool->objects[pool->count].kind = kind;
    pool->objects[pool->count].name = name;
    pool->count++;
    return name;
}

static void delete_object(GpuKind kind, GLuint name) {
    switch (kind) {
    case GPU_BUFFER:
        glDeleteBuffers(1, &name);
        break;
    case GPU_FRAMEBUFFER:
        glDeleteFramebuffers(1, &name);
        break;
    case GPU_PROGRAM:
        shader_delete(name);
        break;
    case GPU_SAMPLER:
        glDeleteSamplers(1, &name);
        break;
    case GPU_TEXTURE:
    case GPU_SLANTED_TEXTURE:
        glDeleteTextures(1, &name);
        break;
    case GPU_VERTEX_ARRAY:
        glDeleteVertexArrays(1, &name);
        break;
    }
}

void gpu_pool_free(GpuPool *pool) {
    while (pool->count > 0) {
        pool->count--;
        delete_object(pool->objects[pool->count].kind, pool->objects[pool->count].name);
    }
}

void gpu_pool_set_anisotropy(const GpuPool *pool, int anisotropy) {
    for (int i = 0; i < pool->count; i++) {
        if (pool->objects[i].kind == GPU_SLANTED_TEXTURE) {
            glTextureParameterf(pool->objects[i].name, GL_TEXTURE_MAX_ANISOTROPY,
                                (float)anisotropy);
        }
    }
}

static void set_sampling(GLuint texture, const TextureDesc *desc) {
    GLint filter = desc->nearest ? GL_NEAREST : GL_LINEAR;
    GLint wrap = desc->wrap ? (GLint)desc->wrap : GL_CLAMP_TO_EDGE;
    glTextureParameteri(texture, GL_TEXTURE_MAG_FILTER, filter);
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER,
                        desc->mips ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, wrap);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, wrap);
    if (desc->anisotropy > 1) {
        glTextureParameterf(texture, GL_TEXTURE_MAX_ANISOTROPY, (float)desc->anisotropy);
    }
}

void texture_fill_level(GLuint texture, int layer, int level, const Image *image) {
    if (layer == NO_LAYER) {
        glTextureSubImage2D(texture, level, 0, 0, image->width, image->height, GL_RGBA,
                            GL_UNSIGNED_BYTE, image->pixels);
    } else {
        glTextureSubImage3D(texture, level, 0, 0, layer, image->width, image->height, 1, GL_RGBA,
                            GL_UNSIGNED_BYTE, image->pixels);
    }
}

/* Left to a software renderer, each mip of each layer would be a draw of its own. */
void texture_fill(GLuint texture, const TextureDesc *desc, int layer, const void *pixels) {
    Arena scratch = {0};
    TexelMeaning meaning = desc->format == GL_SRGB8_ALPHA8 ? TEXELS_SRGB : TEXELS_PLAIN;
    Image mip = {(uint8_t *)pixels, desc->width, desc->height};
    texture_fill_level(texture, layer, 0, &mip);
    for (int level = 1; desc->mips && int_max(mip.width, mip.height) > 1; level++) {
        mip = resample_halve(&scratch, &mip, meaning);
        texture_fill_level(texture, layer, level, &mip);
    }
    arena_free(&scratch);
}

GLuint texture_create(GpuPool *pool, const TextureDesc *desc) {
    int levels = desc->mips ? 1 + ilogbf((float)int_max(desc->width, desc->height)) : 1;
    GLuint texture;
    if (desc->layers > 0) {
        glCreateTextures(GL_TEXTURE_2D_ARRAY, 1, &texture);
        glTextureStorage3D(texture, levels, desc->format, desc->width, desc->height, desc->layers);
    } else {
        glCreateTextures(GL_TEXTURE_2D, 1, &texture);
        glTextureStorage2D(texture, levels, desc->format, desc->width, desc->height);
    }
    glObjectLabel(GL_TEXTURE, texture, -1, desc->label);
    set_sampling(texture, desc);

    if (desc->pixels) {
        texture_fill(texture, desc, NO_LAYER, desc->pixels);
    }
    return gpu_pool_add(pool, desc->anisotropy > 0 ? GPU_SLANTED_TEXTURE : GPU_TEXTURE, texture);
}

GLuint screen_texture_create(GpuPool *pool, PixelSize size, GLenum format, const char *label) {
    TextureDesc desc = {
        .format = format, .width = size.width, .height = size.height, .label = label};
    return texture_create(pool, &desc);
}

GLuint buffer_texture_create(GpuPool *pool) {
    GLuint texture;
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &texture);
    return gpu_pool_add(pool, GPU_TEXTURE, texture);
}

void texture_copy(GLuint from, GLuint to, PixelSize size, int first_row) {
    fences_end_run();
    glCopyImageSubData(from, GL_TEXTURE_2D, 0, 0, first_row, 0, to, GL_TEXTURE_2D, 0, 0, first_row,
                       0, size.width, size.height - first_row, 1);
}

GLuint buffer_create(GpuPool *pool, const void *bytes, size_t size) {
    GLuint buffer = stream_create(pool);
    if (size > 0) {
        glNamedBufferStorage(buffer, (GLsizeiptr)size, bytes, 0);
    }
    return buffer;
}

GLuint stream_create(GpuPool *pool) {
    GLuint buffer;
    glCreateBuffers(1, &buffer);
    return gpu_pool_add(pool, GPU_BUFFER, buffer);
}

void stream_fill(GLuint stream, const void *bytes, size_t size) {
    glNamedBufferData(stream, (GLsizeiptr)size, bytes, GL_STREAM_DRAW);
}

/* Once an array has been drawn with a few different bindings, Mesa lays its attributes out another
 * way, for which its software renderer compiles the vertex shader again. Empty draws get that over
 * with, or it would happen in a race. */
static void wear_in(GLuint array) {
    glUseProgram(0);
    glBindVertexArray(array);
    for (int i = 0; i < WEARING_DRAWS; i++) {
        glEnableVertexArrayAttrib(array, 0);
        glDisableVertexArrayAttrib(array, 0);
        glDrawArrays(GL_POINTS, 0, 0);
    }
}

GLuint vertex_array_create(GpuPool *pool, const VertexAttribute *attributes, int count) {
    GLuint array;
    glCreateVertexArrays(1, &array);
    if (gpu_is_software()) {
        wear_in(array);
    }
    for (int i = 0; i < count; i++) {
        Packing packing = PACKINGS[attributes[i].format];
        glEnableVertexArrayAttrib(array, i);
        glVertexArrayAttribFormat(array, i, packing.count, packing.type, packing.scaled,
                                  (GLuint)attributes[i].offset);
        glVertexArrayAttribBinding(array, i, attributes[i].binding);
    }
    return gpu_pool_add(pool, GPU_VERTEX_ARRAY, array);
}

GLuint instance_array_create(GpuPool *pool, const VertexAttribute *attributes, int count) {
    GLuint array = vertex_array_create(pool, attributes, count);
    glVertexArrayBindingDivisor(array, 0, 1);
    return array;
}

Target target_create(GpuPool *pool, PixelSize size, const GLuint *colours, int colour_count,
                     GLuint depth) {
    static const GLenum ATTACHMENTS[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                         GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3,
                                         GL_COLOR_ATTACHMENT4};
    assert(colour_count <= COUNT_OF(ATTACHMENTS));

    GLuint framebuffer;
    glCreateFramebuffers(1, &framebuffer);
    for (int i = 0; i < colour_count; i++) {
        glNamedFramebufferTexture(framebuffer, ATTACHMENTS[i], colours[i], 0);
    }
    glNamedFramebufferDrawBuffers(framebuffer, colour_count, ATTACHMENTS);
    if (depth) {
        glNamedFramebufferTexture(framebuffer, GL_DEPTH_ATTACHMENT, depth, 0);
    }
    return (Target){gpu_pool_add(pool, GPU_FRAMEBUFFER, framebuffer), size};
}

void target_bind(Target target) {
    fences_end_run();
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glViewport(0, 0, target.size.width, target.size.height);
}

void target_copy(Target from, Target to, ViewRect rect) {
    bool same_size = from.size.width == rect.width && from.size.height == rect.height;
    int top = to.size.height - rect.y;
    fences_end_run();
    glBlitNamedFramebuffer(from.framebuffer, to.framebuffer, 0, 0, from.size.width,
                           from.size.height, rect.x, top - rect.height, rect.x + rect.width, top,
                           GL_COLOR_BUFFER_BIT, same_size ? GL_NEAREST : GL_LINEAR);
}
