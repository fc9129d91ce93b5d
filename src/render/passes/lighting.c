#include "render/passes/lighting.h"

#include "render/passes/live.h"
#include "render/passes/whole_image.h"
#include "render/shader.h"

#include <stdio.h>

static unsigned mix_for(const LightingPass *pass, unsigned needs) {
    needs &= pass->offered;
    return needs == LIGHTING_SUNLIT ? needs : needs | LIGHTING_NIGHT;
}

bool lighting_pass_create(LightingPass *pass, GpuPool *pool, const RendererDesc *renderer,
                          Error *error) {
    bool plain = renderer->quality == QUALITY_LOW;
    pass->offered =
        LIGHTING_SUNLIT | LIGHTING_NIGHT | (lighting_adds_lamps(renderer) ? LIGHTING_LAMPLIT : 0);
    for (unsigned needs = 0; needs < LIGHTING_MIXES; needs++) {
        char defines[FIELD_TEXT_SIZE];
        snprintf(
            defines, sizeof defines, "%s%s%s%s%s", renderer->shadows ? "" : "#define NO_SHADOWS\n",
            needs & LIGHTING_SUNLIT ? "" : "#define SUNLESS\n",
            needs & LIGHTING_NIGHT ? "#define NIGHT\n" : "",
            needs & LIGHTING_LAMPLIT ? "#define LAMPLIT\n" : "", live_defines(renderer->quality));
        ShaderDesc desc = {.vertex = plain ? "plain_lighting.vert" : "lighting.vert",
                           .fragment = plain ? "plain_lighting.frag" : "lighting.frag",
                           .defines = defines,
                           .plain = plain};
        if (needs == mix_for(pass, needs) &&
            !shader_load(pool, &desc, &pass->programs[needs], error)) {
            return false;
        }
    }
    return true;
}

void lighting_pass_draw(const LightingPass *pass, Gpu *gpu, const GBuffer *gbuffer, unsigned needs,
                        Target out) {
    target_bind(out);
    gbuffer_bind_whole(gpu, gbuffer);
    gpu_begin_depth_mask(GL_LESS);
    for (unsigned mix = 0; mix < LIGHTING_MIXES; mix++) {
        if (mix == mix_for(pass, needs) || (gpu->rehearsing && pass->programs[mix])) {
            gpu_draw_screen(gpu, pass->programs[mix]);
        }
    }
    gpu_end_depth_mask();
}
