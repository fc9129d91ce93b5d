#include "render/passes/overlay.h"

#include "render/shader.h"

#define UNIFORM_WINDOW_SIZE 0
#define COLOUR_ATTRIBUTE 2

static const VertexAttribute ATTRIBUTES[] = {
    {2, offsetof(DrawVertex, position), 0},
    {2, offsetof(DrawVertex, texel), 0},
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

static void update_atlas(OverlayPass *pass, const DrawList *list) {
    int size = list->atlas_size;
    if (pass->atlas_size != size) {
        TextureDesc desc = {.format = GL_R8, .width = size, .height = size, .label = "atlas"};
        gpu_pool_free(&pass->atlas_pool);
        pass->atlas = texture_create(&pass->atlas_pool, &desc);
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
    glBindTextureUnit(0, pass->atlas);
    glBindVertexArray(pass->vertex_array);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLES, 0, list->vertex_count);
    gpu_count_draw(gpu, list->vertex_count / 3);
    glDisable(GL_BLEND);
}
