#include "render/passes/marks.h"

#include "render/shader.h"

#define NODES_BINDING 0
#define REACH_LOCATION 0
#define QUAD_VERTICES 4

static GLuint texture_like(GpuPool *pool, GLuint original, PixelSize size, const char *label) {
    GLint format;
    glGetTextureLevelParameteriv(original, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
    return texture_create(pool, &(TextureDesc){.format = (GLenum)format,
                                               .width = size.width,
                                               .height = size.height,
                                               .nearest = true,
                                               .label = label});
}

MarksTargets marks_targets_create(GpuPool *pool, const GBuffer *gbuffer) {
    PixelSize size = gbuffer->whole.size;
    const GLuint *textures = gbuffer->textures;
    MarksTargets targets;
    targets.bare_colour = texture_like(pool, textures[GBUFFER_COLOUR], size, "unmarked colour");
    targets.bare_normal = texture_like(pool, textures[GBUFFER_NORMAL], size, "unmarked normal");
    targets.ground =
        target_create(pool, size, textures, GBUFFER_NORMAL + 1, textures[GBUFFER_DEPTH]);
    targets.bare_finish = texture_like(pool, textures[GBUFFER_FINISH], size, "unmarked finish");
    return targets;
}

bool marks_pass_create(MarksPass *pass, GpuPool *pool, float reach_m, Error *error) {
    ShaderDesc desc = {.vertex = "marks.vert", .fragment = "marks.frag"};
    if (!shader_load(pool, &desc, &pass->program, error)) {
        return false;
    }
    pass->reach_m = reach_m;
    glProgramUniform1f(pass->program, REACH_LOCATION, reach_m);
    return true;
}

static bool is_seen(const MarkStrip *strip, const Viewpoint *viewpoint, float reach_m) {
    bool in_reach = viewpoint->orthographic || glms_vec3_distance2(strip->centre, viewpoint->eye) <
                                                   square(reach_m + strip->radius_m);
    return in_reach && strip->node_count > 1 &&
           viewpoint_sees_sphere(viewpoint, strip->centre, strip->radius_m);
}

/* Fills the list from its end, so that the newest are drawn last and are never left out. */
static Span list_seen(MarksPass *pass, const Marks *marks, const Viewpoint *viewpoint) {
    int first = MARKS_MOST_SEEN;
    int oldest = marks_oldest(marks);
    for (int number = marks->begun - 1; number >= oldest && first > 0; number--) {
        int index = number % MARK_MOST_STRIPS;
        if (is_seen(&marks->strips[index], viewpoint, pass->reach_m)) {
            first--;
            pass->commands[first] =
                (StripCommand){.vertex_count = 2 * (GLuint)marks->strips[index].node_count,
                               .instance_count = 1,
                               .first_vertex = 2 * MARK_STRIP_NODES * (GLuint)index};
        }
    }
    return (Span){first, MARKS_MOST_SEEN - first};
}

static void bind_copy(const GBuffer *gbuffer, GBufferTexture which, GLuint copy) {
    texture_copy(gbuffer->textures[which], copy, gbuffer->whole.size, 0);
    glBindTextureUnit(which, copy);
}

void marks_pass_draw(MarksPass *pass, Gpu *gpu, const MarksInputs *inputs, const GBuffer *gbuffer,
                     const MarksTargets *targets) {
    Span seen = list_seen(pass, inputs->marks, inputs->viewpoint);
    if (seen.count == 0 && gpu->rehearsing) {
        pass->commands[--seen.first] =
            (StripCommand){.vertex_count = QUAD_VERTICES, .instance_count = 1};
        seen.count++;
    }
    if (seen.count == 0) {
        return;
    }
    gbuffer_bind_textures(gbuffer);
    bind_copy(gbuffer, GBUFFER_COLOUR, targets->bare_colour);
    bind_copy(gbuffer, GBUFFER_NORMAL, targets->bare_normal);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, NODES_BINDING, inputs->nodes);
    if (inputs->wet) {
        bind_copy(gbuffer, GBUFFER_FINISH, targets->bare_finish);
    }
    target_bind(inputs->wet ? gbuffer->without_velocity : targets->ground);
    glUseProgram(pass->program);
    glBindVertexArray(gpu->no_vertices);

    gpu_begin_depth_mask(GL_GREATER);
    gpu_begin_blend(BLEND_PAINT);
    Slice commands = ring_copy(&gpu->ring, &pass->commands[seen.first],
                               (size_t)seen.count * sizeof(StripCommand));
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands.buffer);
    glMultiDrawArraysIndirect(GL_TRIANGLE_STRIP, (void *)commands.offset, seen.count, 0);
    gpu_end_blend();
    gpu_end_depth_mask();

    int triangles = 0;
    for (int i = seen.first; i < MARKS_MOST_SEEN; i++) {
        triangles += (int)pass->commands[i].vertex_count - 2;
    }
    gpu_count_draw(gpu, triangles);
}
