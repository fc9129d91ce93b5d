/* gpu.h: OpenGL objects, made from descriptors and owned by a pool that frees them all at once. */
#pragma once

#include "content/image.h"
#include "render/renderer.h"
#include "render/ring.h"

#include <glad/gl.h>

#include <stdatomic.h>

#define GPU_POOL_SIZE 1024

/* The uniform blocks that several shaders share. Each block's file in shaders/ has its number. */
enum {
    BLOCK_VIEW,
    BLOCK_DAYLIGHT,
    BLOCK_GROUND,
    BLOCK_CASCADES,
    BLOCK_COATS,
    BLOCK_LAND_SHADE
};

/* Texture units from these on stay bound for a whole view, so that any shader may include
 * daylight.glsl or shadow.glsl. A pass's own textures take the units below. */
enum {
    FIRST_SKY_UNIT = 16,
    FIRST_SHADE_UNIT = 24
};

typedef enum {
    GPU_BUFFER,
    GPU_FRAMEBUFFER,
    GPU_PROGRAM,
    GPU_SAMPLER,
    GPU_TEXTURE,
    GPU_SLANTED_TEXTURE, /* one that was given an anisotropy */
    GPU_VERTEX_ARRAY
} GpuKind;

/* A zeroed pool is ready to use. */
typedef struct {
    struct {
        GpuKind kind;
        GLuint name;
    } objects[GPU_POOL_SIZE];
    int count;
} GpuPool;

/* The context: what it can do, and what has been asked of it. */
typedef struct {
    const char *name;
    bool software;
    int most_anisotropy;
    int most_texture_size;
    GLuint no_vertices; /* a vertex array for shaders that make their own */
    Ring ring;
    bool rehearsing; /* see renderer_rehearse: a pass with nothing to draw must draw anyway */
    int draw_calls;
    int triangles;
    bool frugal; /* a software renderer is to save memory at a little cost in time */
    int batch_triangles;
    GLsync last_batch;
    atomic_int messages; /* a driver may send them from its own thread */
} Gpu;

typedef struct {
    GLenum format;
    int width;
    int height;
    int layers; /* above 0 makes an array */
    bool mips;
    bool nearest;
    GLenum wrap; /* 0 clamps to the edge */
    int anisotropy;
    const void *pixels; /* RGBA bytes for the first level, from which the mips are made; or null */
    const char *label;
} TextureDesc;

/* How a vertex keeps what a shader reads as floats. */
typedef enum {
    FLOATS_1,
    FLOATS_2,
    FLOATS_3,
    FLOATS_4,
    HALVES_1,
    HALVES_4,
    COUNTS_4,   /* whole numbers of 16 bits */
    SHARES_4,   /* bytes, for 0 to 1 */
    DIRECTION_4 /* -1 to 1, in 10, 10, 10 and 2 bits */
} VertexFormat;

/* A member of a vertex. Its location is its place in the list. */
typedef struct {
    VertexFormat format;
    size_t offset;
    int binding;
} VertexAttribute;

/* As glMultiDrawElementsIndirect reads it. */
typedef struct {
    GLuint index_count;
    GLuint instance_count;
    GLuint first_index;
    GLint base_vertex;
    GLuint first_instance;
} DrawCommand;

typedef struct {
    int first;
    int count;
} Span;

/* A framebuffer and its size. */
typedef struct {
    GLuint framebuffer;
    PixelSize size;
} Target;

/* What the shader's output is multiplied by, and what is there already. */
typedef struct {
    GLenum new_colour;
    GLenum old_colour;
    GLenum new_alpha;
    GLenum old_alpha;
} Blend;

#define BLEND_ADD ((Blend){GL_ONE, GL_ONE, GL_ONE, GL_ONE})
#define BLEND_MULTIPLY ((Blend){GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_SRC_ALPHA})
#define BLEND_OVER ((Blend){GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA})

/* The same for colour, but the old alpha is multiplied by what shows through: see passes/taa.h. */
#define BLEND_VEIL ((Blend){GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA})

/* Colour that is not yet multiplied by its alpha. The old alpha stays. */
#define BLEND_PAINT ((Blend){GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE})

/* Instances of one triangle strip, which are blended, and test depth without writing it. */
typedef struct {
    GLuint program;
    GLuint vertex_array; /* 0 for a shader that makes its own vertices */
    int vertices;        /* of each */
    int count;
    GLenum depth_test; /* see gpu_begin_depth_mask */
    Blend blend;
} Strips;

/* Of a picture in which each pixel stands for `by` to a side. It covers the whole. */
static inline PixelSize size_shrunk(PixelSize size, int by) {
    return (PixelSize){(size.width + by - 1) / by, (size.height + by - 1) / by};
}

/* Loads OpenGL's functions, and sets the state that every pass relies on. */
bool gpu_start(Gpu *gpu, GpuPool *pool, GlFunction (*loader)(const char *), Error *error);
void gpu_stop(Gpu *gpu);

/* Of the current context. */
bool gpu_is_software(void);

/* Returns `name`. */
GLuint gpu_pool_add(GpuPool *pool, GpuKind kind, GLuint name);
void gpu_pool_free(GpuPool *pool);

/* For each of its textures that was made with one. */
void gpu_pool_set_anisotropy(const GpuPool *pool, int anisotropy);

GLuint texture_create(GpuPool *pool, const TextureDesc *desc);

/* One to be drawn or copied into. Until then it may hold anything, NaN included. */
GLuint screen_texture_create(GpuPool *pool, PixelSize size, GLenum format, const char *label);

/* It has no buffer yet. */
GLuint buffer_texture_create(GpuPool *pool);

/* All but the rows below `first_row`. */
void texture_copy(GLuint from, GLuint to, PixelSize size, int first_row);

#define NO_LAYER (-1) /* for a texture that is no array */

/* Fills a layer, as `desc->pixels` would: from RGBA bytes, of which the mips are made. */
void texture_fill(GLuint texture, const TextureDesc *desc, int layer, const void *pixels);
void texture_fill_level(GLuint texture, int layer, int level, const Image *image);

/* A buffer that never changes. */
GLuint buffer_create(GpuPool *pool, const void *bytes, size_t size);

/* A buffer that changes seldom. `stream_fill` gives it new contents without waiting for draws of
 * the old. What changes in every frame goes in the ring. */
GLuint stream_create(GpuPool *pool);
void stream_fill(GLuint stream, const void *bytes, size_t size);

GLuint vertex_array_create(GpuPool *pool, const VertexAttribute *attributes, int count);

/* One whose first binding holds a vertex for each instance. */
GLuint instance_array_create(GpuPool *pool, const VertexAttribute *attributes, int count);

/* `depth` may be 0. */
Target target_create(GpuPool *pool, PixelSize size, const GLuint *colours, int colour_count,
                     GLuint depth);
void target_bind(Target target);

/* Stretches the whole of `from` over a part of `to`. */
void target_copy(Target from, Target to, ViewRect rect);

/* Covers the viewport at the far plane, with a program that starts with screen.vert. */
void gpu_draw_screen(Gpu *gpu, GLuint program);

/* With a program that makes its own vertices. */
void gpu_draw_triangles(Gpu *gpu, GLuint program, int count);

void gpu_draw_strips(Gpu *gpu, const Strips *strips);

/* In place of glMemoryBarrier: see fences.h. */
void gpu_barrier(GLbitfield readers);

/* Depth that has been drawn may be sampled while it is attached only after this. */
void gpu_settle_depth(const Gpu *gpu);

/* Between these, depth is tested but not written, and so may be read as a texture too. GL_LESS
 * keeps a draw to where something nearer has been drawn, and GL_EQUAL keeps the far plane to the
 * sky. */
void gpu_begin_depth_mask(GLenum depth_test);
void gpu_end_depth_mask(void);

/* Between these, nothing is drawn below a row of a target of that size. */
void gpu_begin_rows(const Gpu *gpu, PixelSize size, int first_row);
void gpu_end_rows(const Gpu *gpu);

/* Between these, `rehearsing` is set, and only a corner of any target is drawn. */
void gpu_begin_rehearsal(Gpu *gpu);
void gpu_end_rehearsal(Gpu *gpu);

void gpu_begin_blend(Blend blend);
void gpu_end_blend(void);

/* One call for instances of the bound array, whose indices have 16 bits. */
void gpu_draw_copies(Gpu *gpu, int index_count, int count);

/* One call for a span of the commands. */
void gpu_draw_indirect(Gpu *gpu, const DrawCommand *commands, Span span);

/* `count`, but at least one in a rehearsal. What is drawn then is never seen. */
static inline int gpu_count_to_draw(const Gpu *gpu, int count) {
    return int_max(count, gpu->rehearsing);
}

static inline void gpu_count_draw(Gpu *gpu, int triangles) {
    gpu->draw_calls++;
    gpu->triangles += triangles;
}
