#include "render/passes/clumps.h"

#include "render/samplers.h"
#include "render/shader.h"

#define CLUMPS_BINDING 0
#define CARD_TRIANGLES 2
#define LEAST_RADIUS_PX 1.5f
#define LEAST_FULLNESS 0.13f

/* One that looks this large, as its reach over its distance, thins before it can fill the view. */
#define WHOLE_SIZE 0.22f
#define GONE_SIZE 0.38f

/* So does one that is in front of a subject, if that is near. */
#define NEAR_SUBJECT_M 9.0f
#define FAR_SUBJECT_M 16.0f
#define SUBJECT_RADIUS_M 0.3f
#define VEILING_FULLNESS 0.16f

bool clumps_pass_create(ClumpsPass *pass, GpuPool *pool, bool plain, Error *error) {
    ShaderDesc desc = {.vertex = "clumps.vert", .fragment = "clumps.frag", .plain = plain};
    return shader_load(pool, &desc, &pass->program, error);
}

/* From 0 to 1. */
static float share_in_front(const Clump *clump, Vec3 subject, Vec3 eye) {
    Vec3 back = v3_unit(v3_sub(eye, subject));
    Vec3 place = v3_sub(clump->centre, subject);
    float aside_m = v3_length(v3_cross(place, back));
    return ramp(-SUBJECT_RADIUS_M, 0, v3_dot(place, back)) *
           ramp(SUBJECT_RADIUS_M + 1.5f * clump->radius_m, SUBJECT_RADIUS_M, aside_m);
}

static void clear_to_subject(Clump *clumps, int count, Vec3 subject, Vec3 eye) {
    float care = ramp(FAR_SUBJECT_M, NEAR_SUBJECT_M, v3_distance(subject, eye));
    for (int i = 0; i < count && care > 0; i++) {
        clumps[i].fullness *=
            lerp(1, VEILING_FULLNESS, care * share_in_front(&clumps[i], subject, eye));
    }
}

static int list_seen(const ClumpsInputs *inputs, Clump *seen) {
    const Viewpoint *viewpoint = inputs->viewpoint;
    int count = 0;
    for (int i = 0; i < inputs->clumps->count; i++) {
        Clump clump = inputs->clumps->all[i];
        float reach_m = clump.radius_m + v3_length(clump.stretch_m);
        float distance_m = greater(v3_distance(clump.centre, viewpoint->eye), VIEW_NEAR_M);
        clump.fullness *= ramp(GONE_SIZE, WHOLE_SIZE, reach_m / distance_m);
        if (clump.fullness > LEAST_FULLNESS &&
            clump.radius_m > LEAST_RADIUS_PX * viewpoint_pixel_m(viewpoint, clump.centre) &&
            viewpoint_sees_sphere(viewpoint, clump.centre, reach_m)) {
            seen[count++] = clump;
        }
    }
    for (int i = 0; inputs->puffs && i < inputs->puffs->subject_count; i++) {
        clear_to_subject(seen, count, inputs->puffs->subjects[i], viewpoint->eye);
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        seen[kept] = seen[i];
        kept += seen[i].fullness > LEAST_FULLNESS;
    }
    return kept;
}

void clumps_pass_draw(ClumpsPass *pass, Gpu *gpu, const ClumpsInputs *inputs,
                      const GBuffer *gbuffer) {
    int count = gpu_count_to_draw(gpu, list_seen(inputs, pass->seen));
    if (count == 0) {
        return;
    }
    ring_bind_storage(&gpu->ring, CLUMPS_BINDING, pass->seen, (size_t)count * sizeof(Clump));
    target_bind(gbuffer->whole);
    glBindTextureUnit(NEAREST_UNIT, inputs->noise);

    glEnable(GL_DEPTH_TEST);
    gpu_draw_triangles(gpu, pass->program, count * CARD_TRIANGLES);
    glDisable(GL_DEPTH_TEST);
}
