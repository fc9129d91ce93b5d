#include "render/passes/overlay.h"

#include "render/shader.h"

#define UNIFORM_WINDOW_SIZE 0
#define COLOUR_ATTRIBUTE 2

static const VertexAttribute ATTRIBUTES[] = {
    {FLOATS_2, offsetof(DrawVertex, position), 0},
    {FLOATS_2, offsetof(DrawVertex, texel), 0},
};

bool overlay_pass_create(OverlayPass *pass, GpuPool *pool, Error *error) {
    GLuint array = vertex_array_create(pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    pass->vertex_array = array;
    glEnableVertexArrayAttrib(array, COLOUR_ATTRIBUTE);
    glVertexArrayAttribBinding(array, COLOUR_ATTRIBUTE, 0);
    glVertexArrayAttribFormat(array, COLOUR_ATTRIBUTE, 4, GL_UNSIGNED_BYTE, GL_TRUE,
                              offsetof(DrawVertex, colour));
    ShaderDesc desc = {.vertex = "overlay.vert", .fragment = "overlay.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

void overlay_pass_destroy(OverlayPass *pass) {
    gpu_pool_free(&pass->atlas_pool);
    for (int i = 0; i < DRAW_MOST_PHOTOS; i++) {
        gpu_pool_free(&pass->photos[i].pool);
    }
}

static void update_atlas(OverlayPass *pass, const DrawList *list) {
    int size = list->atlas_size;
    if (pass->atlas_size != size) {
        TextureDesc desc = {.format = GL_R8, .width = size, .height = size, .label = "atlas"};
        gpu_pool_free(&pass->atlas_pool);
        pass->atlas = texture_create(&pass->atlas_pool, &desc);
        glTextureParameteriv(pass->atlas, GL_TEXTURE_SWIZZLE_RGBA,
                             (GLint[]){GL_ONE, GL_ONE, GL_ONE, GL_RED});
        pass->atlas_size = size;
        pass->atlas_revision = 0;
    }
    if (pass->atlas_revision != list->atlas_revision || pass->atlas_source != list->atlas) {
        glTextureSubImage2D(pass->atlas, 0, 0, 0, size, size, GL_RED, GL_UNSIGNED_BYTE,
                            list->atlas);
        pass->atlas_revision = list->atlas_revision;
        pass->atlas_source = list->atlas;
    }
}

/* A new one takes the place of that which was drawn longest ago. */
static GLuint texture_of(OverlayPass *pass, const Photo *photo) {
    OverlayPhoto *slot = pass->photos;
    for (int i = 0; i < DRAW_MOST_PHOTOS && slot->id != photo->id; i++) {
        OverlayPhoto *other = &pass->photos[i];
        slot = other->id == photo->id || other->drawn < slot->drawn ? other : slot;
    }
    if (slot->id != photo->id) {
        TextureDesc desc = {.format = GL_RGBA8,
                            .width = photo->width,
                            .height = photo->height,
                            .mips = true,
                            .pixels = photo->pixels,
                            .label = "picture"};
        gpu_pool_free(&slot->pool);
        slot->texture = texture_create(&slot->pool, &desc);
        slot->id = photo->id;
    }
    slot->drawn = ++pass->photos_drawn;
    return slot->texture;
}

static void draw_run(Gpu *gpu, GLuint texture, int first, int end) {
    if (end > first) {
        glBindTextureUnit(0, texture);
        glDrawArrays(GL_TRIANGLES, first, end - first);
        gpu_count_draw(gpu, (end - first) / 3);
    }
}

void overlay_pass_draw(OverlayPass *pass, Gpu *gpu, const DrawList *list, Target out) {
    if (list->vertex_count == 0) {
        return;
    }
    update_atlas(pass, list);
    ring_bind_vertices(&gpu->ring, pass->vertex_array, 0, list->vertices, list->vertex_count,
                       sizeof(DrawVertex));

    target_bind(out);
    glUseProgram(pass->program);
    glUniform2f(UNIFORM_WINDOW_SIZE, (float)out.size.width, (float)out.size.height);
    glBindVertexArray(pass->vertex_array);
    gpu_begin_blend(BLEND_PAINT);
    int drawn = 0;
    for (int i = 0; i < list->photo_count; i++) {
        const DrawPhoto *run = &list->photos[i];
        draw_run(gpu, pass->atlas, drawn, run->first_vertex);
        drawn = run->first_vertex + run->vertex_count;
        draw_run(gpu, texture_of(pass, &run->photo), run->first_vertex, drawn);
    }
    draw_run(gpu, pass->atlas, drawn, list->vertex_count);
    gpu_end_blend();
}
