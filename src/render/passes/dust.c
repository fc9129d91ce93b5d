#include "render/passes/dust.h"

#include "render/samplers.h"
#include "render/shader.h"

#include <assert.h>

/* As in the shaders. */
#define PUFFS_BINDING 0
#define FRAMES_UNIT 6
#define DISTANCES_UNIT 8
#define DUST_UNIT 9
#define SHRINK_LOCATION 0
#define TILE_TEXELS 10
#define TILE_TRIANGLES 2

#define LEAST_TILED_SHRINK 4

/* A puff is a fan: its rim's vertices, and then its middle. */
#define RIM_VERTICES 8
#define FAN_VERTICES (RIM_VERTICES + 1)
#define FAN_INDICES (RIM_VERTICES * 3)

static_assert(WORLD_MOST_PUFFS * FAN_VERTICES <= UINT16_MAX, "indices have 16 bits");

DustTargets dust_targets_create(GpuPool *pool, PixelSize view_size, int shrink) {
    PixelSize size = size_shrunk(view_size, shrink);
    TextureDesc desc = {.width = size.width, .height = size.height, .nearest = true};
    desc.format = GL_DEPTH_COMPONENT32F;
    desc.label = "depth behind dust";
    GLuint depth = texture_create(pool, &desc);
    desc.format = GL_R32F;
    desc.label = "distance behind dust";

    DustTargets targets = {.shrink = shrink, .distances = texture_create(pool, &desc)};
    targets.dust = picture_create(pool, size, GL_RGBA16F, depth, "dust");
    GLuint colours[] = {targets.dust.texture, targets.distances};
    targets.both = target_create(pool, size, colours, COUNT_OF(colours), depth);
    return targets;
}

static GLuint fans_create(GpuPool *pool) {
    Arena scratch = {0};
    uint16_t *indices = ARENA_ARRAY(&scratch, uint16_t, WORLD_MOST_PUFFS * FAN_INDICES);
    size_t count = 0;
    for (int first = 0; first < WORLD_MOST_PUFFS * FAN_VERTICES; first += FAN_VERTICES) {
        for (int side = 0; side < RIM_VERTICES; side++) {
            indices[count++] = (uint16_t)(first + side);
            indices[count++] = (uint16_t)(first + (side + 1) % RIM_VERTICES);
            indices[count++] = (uint16_t)(first + RIM_VERTICES);
        }
    }
    GLuint buffer = buffer_create(pool, indices, count * sizeof *indices);
    arena_free(&scratch);
    return buffer;
}

bool dust_pass_create(DustPass *pass, GpuPool *pool, bool shades_ground, int shrink, Error *error) {
    pass->vertex_array = vertex_array_create(pool, NULL, 0);
    glVertexArrayElementBuffer(pass->vertex_array, fans_create(pool));

    ShaderDesc backdrop = {.vertex = "lighting.vert", .fragment = "dust_backdrop.frag"};
    ShaderDesc shaded = backdrop;
    shaded.defines = "#define SHADES_GROUND\n";
    ShaderDesc puff = {.vertex = "dust.vert", .fragment = "dust.frag"};

    /* In a larger picture, finding the empty tiles would cost what it saves. */
    pass->tiled = shrink >= LEAST_TILED_SHRINK;
    ShaderDesc merge = {.vertex = pass->tiled ? "dust_merge.vert" : NULL,
                        .fragment = "dust_merge.frag",
                        .defines = shrink % 4 == 0 ? "#define QUADS_AGREE\n" : NULL};
    return shader_load(pool, &backdrop, &pass->backdrop_program, error) &&
           (!shades_ground || shader_load(pool, &shaded, &pass->shaded_backdrop_program, error)) &&
           shader_load(pool, &puff, &pass->puff_program, error) &&
           shader_load(pool, &merge, &pass->merge_program, error);
}

static void draw_backdrop(GLuint program, Gpu *gpu, const DustTargets *targets) {
    target_bind(targets->both);
    glProgramUniform1i(program, SHRINK_LOCATION, targets->shrink);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    gpu_draw_screen(gpu, program);
    glDepthFunc(GL_GREATER);
    glDisable(GL_DEPTH_TEST);
}

static void draw_puffs(const DustPass *pass, Gpu *gpu, const DustInputs *inputs) {
    const DustTargets *targets = inputs->targets;
    int count = gpu_count_to_draw(gpu, inputs->puffs->count);
    ring_bind_storage(&gpu->ring, PUFFS_BINDING, inputs->puffs->chosen,
                      (size_t)count * sizeof(Puff));
    glBindTextureUnit(FRAMES_UNIT, inputs->frames);
    target_bind(targets->dust.target);
    glUseProgram(pass->puff_program);
    glProgramUniform1i(pass->puff_program, SHRINK_LOCATION, targets->shrink);
    glBindVertexArray(pass->vertex_array);

    gpu_begin_depth_mask(GL_GREATER);
    gpu_begin_blend(BLEND_OVER);
    glDrawElements(GL_TRIANGLES, count * FAN_INDICES, GL_UNSIGNED_SHORT, NULL);
    gpu_count_draw(gpu, count * RIM_VERTICES);
    gpu_end_blend();
    gpu_end_depth_mask();
}

static void merge(const DustPass *pass, Gpu *gpu, const DustTargets *targets, Target light) {
    target_bind(light);
    glBindTextureUnit(DUST_UNIT, targets->dust.texture);
    glBindTextureUnit(NEAREST_UNIT, targets->dust.texture);
    glProgramUniform1i(pass->merge_program, SHRINK_LOCATION, targets->shrink);
    gpu_begin_blend(BLEND_VEIL);
    if (pass->tiled) {
        PixelSize tiles = size_shrunk(targets->dust.target.size, TILE_TEXELS);
        gpu_draw_triangles(gpu, pass->merge_program, tiles.width * tiles.height * TILE_TRIANGLES);
    } else {
        gpu_draw_screen(gpu, pass->merge_program);
    }
    gpu_end_blend();
}

void dust_pass_draw(const DustPass *pass, Gpu *gpu, const DustInputs *inputs, Target light) {
    gbuffer_bind_textures(inputs->gbuffer);
    bool shaded = pass->shaded_backdrop_program && (inputs->casts || gpu->rehearsing);
    if (!shaded || gpu->rehearsing) {
        draw_backdrop(pass->backdrop_program, gpu, inputs->targets);
    }
    if (shaded) {
        draw_backdrop(pass->shaded_backdrop_program, gpu, inputs->targets);
    }
    glBindTextureUnit(DISTANCES_UNIT, inputs->targets->distances);

    if (gpu_count_to_draw(gpu, inputs->puffs->count) > 0) {
        draw_puffs(pass, gpu, inputs);
    }
    merge(pass, gpu, inputs->targets, light);
}
