#include "render/passes/scenery.h"

#include "render/scenery/pick.h"
#include "render/shader.h"

#include <stdio.h>

#define LEAF_MIP_BIAS (-0.6f) /* in shaders/scenery.frag too */

#define BACKDROP_M 400.0f

/* What is hard hides some of what is soft, whose pixels cost more. Both hide far mountains. */
typedef enum {
    TURN_HARD,
    TURN_SOFT,
    TURN_BACKDROP,
    TURNS
} Turn;

/* A soft skin always reads its colour, which is white if it has no image. One that glows is rare,
 * and takes the programs that read every image. */
static int program_of(bool textured, bool mapped, bool soft, bool glows) {
    return (textured || mapped || soft || glows) * SCENERY_TEXTURED +
           (mapped || glows) * SCENERY_MAPPED + soft * SCENERY_SOFT + glows * SCENERY_GLOWS;
}

bool scenery_pass_create(SceneryPass *pass, GpuPool *pool, bool plain, float mip_bias,
                         Error *error) {
    pass->mip_bias = mip_bias;
    pass->plain = plain;
    for (int i = 0; i < SCENERY_PROGRAMS; i++) {
        char defines[FIELD_TEXT_SIZE];
        snprintf(
            defines, sizeof defines, "%s%s%s%s", i & SCENERY_TEXTURED ? "#define TEXTURED\n" : "",
            i & SCENERY_MAPPED ? "#define MAPPED\n" : "", i & SCENERY_SOFT ? "#define SOFT\n" : "",
            i & SCENERY_GLOWS ? "#define GLOWS\n" : "");
        ShaderDesc desc = {.vertex = "scenery.vert",
                           .fragment = "scenery.frag",
                           .defines = defines,
                           .plain = plain,
                           .occasional = true};
        bool used = program_of(i & SCENERY_TEXTURED, i & SCENERY_MAPPED, i & SCENERY_SOFT,
                               i & SCENERY_GLOWS) == i;
        if (used && !shader_load(pool, &desc, &pass->programs[i], error)) {
            return false;
        }
    }
    return true;
}

static bool is_in_view(const void *viewpoint, Vec3 centre, float radius_m) {
    return viewpoint_sees_sphere(viewpoint, centre, radius_m);
}

static Turn turn_of(const Skin *skin, float nearest_m) {
    return skin->soft ? TURN_SOFT : nearest_m < BACKDROP_M ? TURN_HARD : TURN_BACKDROP;
}

static void draw_skins(const SceneryPass *pass, Gpu *gpu, const Shapes *shapes,
                       const SceneryDraws *draws, Turn turn) {
    for (int i = 0; i < shapes->skin_count; i++) {
        const Skin *skin = &shapes->skins[i];
        if (turn_of(skin, draws->skin_nearest_m[i]) != turn || draws->skin_commands[i].count == 0) {
            continue;
        }
        if (!skin->two_sided) {
            glEnable(GL_CULL_FACE);
        }
        glUseProgram(shader_ready(
            pass->programs[program_of(skin->textured, skin->mapped, skin->soft, skin->glows)]));
        float mip_bias = pass->mip_bias + (skin->leafy ? LEAF_MIP_BIAS : 0);

        /* Leaves hide the step from one mip to the next, where a wire fence would show it. */
        bool one_mip = pass->plain && skin->leafy;
        skin_bind(skin, gpu, (SoftwareSampling){mip_bias, .encoded = true, .one_mip = one_mip});
        scenery_draw(draws, gpu, draws->skin_commands[i]);
        glDisable(GL_CULL_FACE);
    }
}

void scenery_pass_draw(const SceneryPass *pass, Gpu *gpu, Scenery *scenery,
                       const Viewpoint *viewpoint, bool plants, const GBuffer *out) {
    ScenerySearch search = {
        .viewpoint = viewpoint, .plants = plants, .wants = is_in_view, .context = viewpoint};
    const SceneryDraws *draws = scenery_pick(scenery, gpu, &search);
    target_bind(out->whole);
    glEnable(GL_DEPTH_TEST);
    glBindVertexArray(draws->vertices);
    for (Turn turn = 0; turn < TURNS; turn++) {
        draw_skins(pass, gpu, scenery->shapes, draws, turn);
    }
    glDisable(GL_DEPTH_TEST);
}
