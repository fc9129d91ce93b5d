#include "render/casters.h"

#include "render/shader.h"

#define LEAST_CASTER_TEXELS 3.5f /* in radius */
#define TOLERANCE_TEXELS 1.25f   /* for a level of detail: the filter blurs by more */

enum {
    UNIFORM_TO_CLIP,
    UNIFORM_EYE
};

bool casters_create(Casters *casters, GpuPool *pool, Error *error) {
    ShaderDesc rigid = {.vertex = "shadows.vert", .fragment = "shadows.frag"};
    ShaderDesc boned = rigid;
    boned.defines = "#define BONED\n";
    return shader_load(pool, &rigid, &casters->rigid_program, error) &&
           shader_load(pool, &boned, &casters->boned_program, error);
}

static bool casts(const Instance *instance, const void *context) {
    const CasterRegion *region = context;
    return instance->radius_m >= LEAST_CASTER_TEXELS * region->texel_m &&
           region->reaches(region->context, instance->centre, instance->radius_m);
}

static float tolerance_m(const Instance *instance, const void *context) {
    (void)instance;
    return TOLERANCE_TEXELS * ((const CasterRegion *)context)->texel_m;
}

static void draw_span(GLuint program, Gpu *gpu, const Instances *instances, Span commands,
                      const CasterRegion *region) {
    if (commands.count > 0) {
        glUseProgram(program);
        glUniformMatrix4fv(UNIFORM_TO_CLIP, 1, GL_FALSE, region->to_clip.raw[0]);
        glUniform3fv(UNIFORM_EYE, 1, region->viewpoint->eye.raw);
        instances_draw(instances, gpu, commands);
    }
}

void casters_draw(const Casters *casters, Gpu *gpu, RenderWorld *world,
                  const CasterRegion *region) {
    Instances *instances = &world->instances;
    instances_pick(instances, (InstanceFilter){casts, tolerance_m, region});
    glBindVertexArray(instances->bare_vertices);
    Span rigid = {0, instances->rigid_command_count};
    Span boned = {rigid.count, instances->command_count - rigid.count};
    draw_span(casters->rigid_program, gpu, instances, rigid, region);
    draw_span(casters->boned_program, gpu, instances, boned, region);
}
