#include "render/casters.h"

#include "render/samplers.h"
#include "render/scenery/pick.h"
#include "render/shader.h"

#define LEAST_CASTER_TEXELS 3.5f /* in radius */
#define TOLERANCE_TEXELS 1.25f   /* for a level of detail: the filter blurs by more */

enum {
    UNIFORM_TO_CLIP,
    UNIFORM_EYE
};

static bool load_program(GpuPool *pool, const char *defines, GLuint *out, Error *error) {
    ShaderDesc desc = {.vertex = "shadows.vert", .fragment = "shadows.frag", .defines = defines};
    return shader_load(pool, &desc, out, error);
}

bool casters_create(Casters *casters, GpuPool *pool, Error *error) {
    ShaderDesc hard = {.vertex = "scenery_shadow.vert", .fragment = "shadows.frag"};
    ShaderDesc soft = {.vertex = "scenery_shadow.vert",
                       .fragment = "scenery_shadow.frag",
                       .defines = "#define SOFT\n"};
    ShaderDesc holed = {.vertex = "shadows.vert",
                        .fragment = "scenery_shadow.frag",
                        .defines = "#define DENTED\n#define HOLED\n",
                        .occasional = true};
    return shader_load(pool, &holed, &casters->holed_program, error) &&
           shader_load(pool, &hard, &casters->hard_scenery_program, error) &&
           shader_load(pool, &soft, &casters->soft_scenery_program, error) &&
           load_program(pool, NULL, &casters->whole.rigid, error) &&
           load_program(pool, "#define BONED\n", &casters->whole.boned, error) &&
           load_program(pool, "#define DENTED\n", &casters->dented.rigid, error) &&
           load_program(pool, "#define BONED\n#define DENTED\n", &casters->dented.boned, error);
}

static bool casts(const Instance *instance, const void *context) {
    const CasterRegion *region = context;
    return instance->radius_m >= LEAST_CASTER_TEXELS * region->texel_m &&
           region->reaches(region->context, instance->centre, instance->radius_m);
}

static bool always(const Instance *instance, const void *context) {
    (void)instance, (void)context;
    return true;
}

static float tolerance_m(const Instance *instance, const void *context) {
    (void)instance;
    return TOLERANCE_TEXELS * ((const CasterRegion *)context)->texel_m;
}

static void use_program(GLuint program, const CasterRegion *region) {
    glUseProgram(shader_ready(program));
    glUniformMatrix4fv(UNIFORM_TO_CLIP, 1, GL_FALSE, region->to_clip.raw[0]);
    glUniform3fv(UNIFORM_EYE, 1, region->viewpoint->eye.raw);
}

static void draw_span(GLuint program, Gpu *gpu, const Instances *instances, Span commands,
                      const CasterRegion *region) {
    if (commands.count > 0) {
        use_program(program, region);
        instances_draw(instances, gpu, commands);
    }
}

static const SceneryDraws *draw_hard_scenery(const Casters *casters, Gpu *gpu, Scenery *scenery,
                                             const CasterRegion *region) {
    ScenerySearch search = {
        .viewpoint = region->viewpoint,
        .plants = region->foliage,
        .least_radius_m = LEAST_CASTER_TEXELS * region->texel_m,
        .shadow_tolerance_m = TOLERANCE_TEXELS * region->texel_m,
        .wants = region->reaches,
        .context = region->context,
    };
    const SceneryDraws *draws = scenery_pick(scenery, gpu, &search);
    glBindVertexArray(draws->vertices);
    use_program(casters->hard_scenery_program, region);

    /* The far side of a solid lies in the shadow of its near side. */
    glEnable(GL_CULL_FACE);
    scenery_draw(draws, gpu, draws->solid_commands);
    glDisable(GL_CULL_FACE);
    scenery_draw(draws, gpu, draws->sheet_commands);
    return draws;
}

void casters_draw_hard_scenery(const Casters *casters, Gpu *gpu, Scenery *scenery,
                               const CasterRegion *region) {
    draw_hard_scenery(casters, gpu, scenery, region);
}

static void draw_scenery(const Casters *casters, Gpu *gpu, Scenery *scenery,
                         const CasterRegion *region) {
    const SceneryDraws *draws = draw_hard_scenery(casters, gpu, scenery, region);
    for (int i = 0; i < scenery->shapes->skin_count; i++) {
        const Skin *skin = &scenery->shapes->skins[i];
        if (skin->soft && draws->skin_commands[i].count > 0) {
            use_program(casters->soft_scenery_program, region);
            glBindTextureUnit(STIPPLE_UNIT, skin->textures[SKIN_COLOUR]);
            scenery_draw(draws, gpu, draws->skin_commands[i]);
        }
    }
}

/* Skins without holes need no images, so those that follow each other share a call. */
static void draw_picked(CasterPrograms programs, Gpu *gpu, const Instances *instances,
                        const CasterRegion *region) {
    for (int boned = 0; boned < 2; boned++) {
        GLuint program = boned ? programs.boned : programs.rigid;
        Span run = {0};
        for (int i = 0; i < instances->shapes->skin_count; i++) {
            const Skin *skin = &instances->shapes->skins[i];
            Span commands = instances->skin_commands[i];
            if (skin->boned != boned || skin->holed || commands.count == 0) {
                continue;
            }
            if (commands.first != run.first + run.count) {
                draw_span(program, gpu, instances, run, region);
                run = (Span){commands.first, 0};
            }
            run.count += commands.count;
        }
        draw_span(program, gpu, instances, run, region);
    }
}

static void draw_holed(GLuint program, Gpu *gpu, const Instances *instances,
                       const CasterRegion *region) {
    for (int i = 0; i < instances->shapes->skin_count; i++) {
        const Skin *skin = &instances->shapes->skins[i];
        if (skin->holed && instances->skin_commands[i].count > 0) {
            glBindVertexArray(instances->whole_vertices);
            glBindTextureUnit(STIPPLE_UNIT, skin->textures[SKIN_COLOUR]);
            draw_span(program, gpu, instances, instances->skin_commands[i], region);
        }
    }
}

void casters_draw_instances(const Casters *casters, Gpu *gpu, Instances *instances,
                            const CasterRegion *region) {
    instances_pick(instances, gpu,
                   (InstanceFilter){gpu->rehearsing ? always : casts, tolerance_m, region});
    glBindVertexArray(instances->bare_vertices);
    if (!instances->any_dented || gpu->rehearsing) {
        draw_picked(casters->whole, gpu, instances, region);
    }
    if (instances->any_dented || gpu->rehearsing) {
        draw_picked(casters->dented, gpu, instances, region);
    }
    draw_holed(casters->holed_program, gpu, instances, region);
}

void casters_draw(const Casters *casters, Gpu *gpu, RenderWorld *world,
                  const CasterRegion *region) {
    casters_draw_instances(casters, gpu, &world->instances, region);
    draw_scenery(casters, gpu, &world->scenery, region);
}
