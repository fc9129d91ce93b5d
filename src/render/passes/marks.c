#include "render/passes/marks.h"

#include "render/shader.h"

#include <string.h>

#define NODES_BINDING 0
#define REACH_LOCATION 0
#define QUAD_VERTICES 4

/* As glMultiDrawArraysIndirect reads it. */
typedef struct {
    GLuint vertex_count;
    GLuint instance_count;
    GLuint first_vertex;
    GLuint first_instance;
} StripCommand;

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
    MarksTargets targets = {0};
    targets.bare_colour = texture_like(pool, textures[GBUFFER_COLOUR], size, "unmarked colour");
    targets.bare_normal = texture_like(pool, textures[GBUFFER_NORMAL], size, "unmarked normal");
    targets.ground =
        target_create(pool, size, textures, GBUFFER_NORMAL + 1, textures[GBUFFER_DEPTH]);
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
            pass->seen[--first] = index;
        }
    }
    return (Span){first, MARKS_MOST_SEEN - first};
}

static void bind_copy(const GBuffer *gbuffer, GBufferTexture which, GLuint copy) {
    texture_copy(gbuffer->textures[which], copy, gbuffer->whole.size, 0);
    glBindTextureUnit(which, copy);
}

/* Only what is seen goes to the GPU, which is a small part of what a long race lays. */
static void draw_strips(Gpu *gpu, const Marks *marks, const int *seen, int count) {
    Slice nodes = ring_take(&gpu->ring, (size_t)count * sizeof marks->nodes[0]);
    Slice commands = ring_take(&gpu->ring, (size_t)count * sizeof(StripCommand));
    int triangles = 0;
    for (int i = 0; i < count; i++) {
        int vertices = gpu->rehearsing ? QUAD_VERTICES : 2 * marks->strips[seen[i]].node_count;
        memcpy((MarkNode *)nodes.bytes + (size_t)i * MARK_STRIP_NODES, marks->nodes[seen[i]],
               sizeof marks->nodes[0]);
        ((StripCommand *)commands.bytes)[i] =
            (StripCommand){.vertex_count = (GLuint)vertices,
                           .instance_count = 1,
                           .first_vertex = 2 * MARK_STRIP_NODES * (GLuint)i};
        triangles += vertices - 2;
    }
    slice_bind(nodes, GL_SHADER_STORAGE_BUFFER, NODES_BINDING);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands.buffer);
    glMultiDrawArraysIndirect(GL_TRIANGLE_STRIP, (void *)commands.offset, count, 0);
    gpu_count_draw(gpu, triangles);
}

void marks_pass_draw(MarksPass *pass, Gpu *gpu, const MarksInputs *inputs, ViewTargets *view,
                     MarksTargets *targets) {
    Span seen = list_seen(pass, inputs->marks, inputs->viewpoint);
    if (seen.count == 0 && gpu->rehearsing) {
        pass->seen[--seen.first] = 0;
        seen.count++;
    }
    if (seen.count == 0) {
        return;
    }
    const GBuffer *gbuffer = &view->gbuffer;
    if (inputs->wet && !targets->bare_finish) {
        targets->bare_finish = texture_like(&view->pool, gbuffer->textures[GBUFFER_FINISH],
                                            view->size, "unmarked finish");
    }
    gbuffer_bind_textures(gbuffer);
    bind_copy(gbuffer, GBUFFER_COLOUR, targets->bare_colour);
    bind_copy(gbuffer, GBUFFER_NORMAL, targets->bare_normal);
    if (inputs->wet) {
        bind_copy(gbuffer, GBUFFER_FINISH, targets->bare_finish);
    }
    target_bind(inputs->wet ? gbuffer->without_velocity : targets->ground);
    glUseProgram(pass->program);
    glBindVertexArray(gpu->no_vertices);

    gpu_begin_depth_mask(GL_GREATER);
    gpu_begin_blend(BLEND_PAINT);
    draw_strips(gpu, inputs->marks, &pass->seen[seen.first], seen.count);
    gpu_end_blend();
    gpu_end_depth_mask();
}
