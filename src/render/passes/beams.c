#include "render/passes/beams.h"

#include "render/samplers.h"
#include "render/shader.h"

#include <assert.h>
#include <stdio.h>

/* As in the shaders. */
#define BEAMS_BINDING 0
#define NOISE_UNIT 6
#define DISTANCES_UNIT NEAREST_UNIT
#define GLOW_UNIT (NEAREST_UNIT + 1)
#define HULL_TRIANGLES (8 * 5 * 2)

BeamTargets beam_targets_create(GpuPool *pool, PixelSize view_size, int shrink) {
    PixelSize size = size_shrunk(view_size, shrink);
    return (BeamTargets){picture_create(pool, size, GL_RGBA16F, 0, "beams"),
                         picture_create(pool, size, GL_R32F, 0, "distance behind beams")};
}

bool beams_pass_create(BeamsPass *pass, GpuPool *pool, const BeamPlan *plan, Error *error) {
    assert(plan->shrink % 4 == 0); /* see shaders/beams_merge.frag */
    char plain[FIELD_TEXT_SIZE];
    char shadowed[FIELD_TEXT_SIZE];
    snprintf(plain, sizeof plain, "#define SHRINK %d\n#define STEPS %d\n", plan->shrink,
             plan->steps);
    snprintf(shadowed, sizeof shadowed, "#define SHRINK %d\n#define STEPS %d\n#define SHADOWED\n",
             plan->shrink, plan->shadowed_steps);
    ShaderDesc backdrop = {.fragment = "beams_backdrop.frag", .defines = plain};
    ShaderDesc beam = {.vertex = "beams.vert", .fragment = "beams.frag", .defines = plain};
    ShaderDesc shadowed_beam = beam;
    shadowed_beam.defines = shadowed;
    ShaderDesc merge = {.fragment = "beams_merge.frag", .defines = plain};

    pass->plan = *plan;
    return shader_load(pool, &backdrop, &pass->backdrop_program, error) &&
           shader_load(pool, &beam, &pass->plain_program, error) &&
           shader_load(pool, &shadowed_beam, &pass->shadowed_program, error) &&
           shader_load(pool, &merge, &pass->merge_program, error);
}

static void draw_hulls(const BeamsPass *pass, Gpu *gpu, const BeamChoice *beams, bool shadowed) {
    Beam alike[MOST_BEAMS] = {0};
    int count = 0;
    for (int i = 0; i < beams->count; i++) {
        if ((beams->chosen[i].shadow != LAMP_NO_SHADOW) == shadowed) {
            alike[count++] = beams->chosen[i];
        }
    }
    count = gpu_count_to_draw(gpu, count);
    if (count > 0) {
        ring_bind_storage(&gpu->ring, BEAMS_BINDING, alike, (size_t)count * sizeof(Beam));

        gpu_draw_triangles(gpu, shadowed ? pass->shadowed_program : pass->plain_program,
                           count * HULL_TRIANGLES);
    }
}

void beams_pass_draw(const BeamsPass *pass, Gpu *gpu, const BeamInputs *inputs, Target light) {
    const BeamTargets *targets = inputs->targets;
    gbuffer_bind_textures(inputs->gbuffer);
    target_bind(targets->distances.target);
    gpu_draw_screen(gpu, pass->backdrop_program);

    const float dark[] = {0, 0, 0, 0};
    target_bind(targets->glow.target);
    glClearBufferfv(GL_COLOR, 0, dark);
    glBindTextureUnit(NOISE_UNIT, inputs->noise);
    glBindTextureUnit(DISTANCES_UNIT, targets->distances.texture);
    gpu_begin_blend(BLEND_ADD);
    glEnable(GL_CULL_FACE);
    draw_hulls(pass, gpu, inputs->beams, false);
    draw_hulls(pass, gpu, inputs->beams, true);
    glDisable(GL_CULL_FACE);

    target_bind(light);
    glBindTextureUnit(GLOW_UNIT, targets->glow.texture);
    gpu_draw_screen(gpu, pass->merge_program);
    gpu_end_blend();
}
