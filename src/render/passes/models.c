#include "render/passes/models.h"

#include "render/shader.h"

#include <stdio.h>

#define UNIFORM_GHOSTLY 0 /* as in shaders/models.frag */

/* Where the two tolerances hold. */
#define NEAR_M 4.0f
#define FAR_M 10.0f

/* With no anisotropy, lettering on a wing that is seen aslant would be a smear. */
#define SOFTWARE_MIP_BIAS (-0.8f)

typedef struct {
    const Viewpoint *viewpoint;
    ModelsDetail detail;
    int look;
} Search;

bool models_pass_create(ModelsPass *pass, GpuPool *pool, bool plain, Error *error) {
    for (int i = 0; i < MODELS_PROGRAMS; i++) {
        char defines[FIELD_TEXT_SIZE];
        snprintf(defines, sizeof defines, "%s%s%s%s%s%s",
                 i & MODELS_TEXTURED ? "#define TEXTURED\n" : "",
                 i & MODELS_ORNATE ? "#define ORNATE\n" : "",
                 i & MODELS_BONED ? "#define BONED\n" : "",
                 i >= MODELS_COATED ? "#define COATED\n" : "",
                 i >= MODELS_DENTED ? "#define DENTED\n" : "",
                 i >= MODELS_GHOSTLY ? "#define GHOSTLY\n" : "");
        ShaderDesc desc = {.vertex = "models.vert",
                           .fragment = "models.frag",
                           .defines = defines,
                           .plain = plain,
                           .occasional = true};
        bool used = !(i & MODELS_ORNATE) || i & MODELS_TEXTURED;
        if (used && !shader_load(pool, &desc, &pass->programs[i], error)) {
            return false;
        }
    }
    return true;
}

/* The bits of its program that an instance decides. */
static int look_of(const Instance *instance) {
    if (instance->ghostly) {
        return MODELS_GHOSTLY;
    }
    return instance->data.coat == COAT_NONE ? 0 : MODELS_COATED;
}

static bool is_seen(const Instance *instance, const void *context) {
    const Search *search = context;
    return look_of(instance) == search->look &&
           !viewpoint_hides(search->viewpoint, instance->centre) &&
           viewpoint_sees_sphere(search->viewpoint, instance->centre, instance->radius_m) &&
           instance->radius_m >
               search->detail.least_pixels * viewpoint_pixel_m(search->viewpoint, instance->centre);
}

static bool may_be_seen(const Instance *instance, const void *context) {
    return (instance->data.coat == COAT_NONE) == (((const Search *)context)->look == 0);
}

/* A pixel is measured half way from the centre to the near side, where most of what shows is. */
static float tolerance_m(const Instance *instance, const void *context) {
    const Search *search = context;
    const Viewpoint *viewpoint = search->viewpoint;
    Vec3 to_eye = v3_sub(viewpoint->eye, instance->centre);
    Vec3 near = v3_add_scaled(instance->centre, v3_unit(to_eye),
                              lesser(instance->radius_m / 2, v3_length(to_eye)));
    float pixels = lerp(search->detail.near_tolerance_pixels, search->detail.tolerance_pixels,
                        ramp(NEAR_M, FAR_M, v3_distance(near, viewpoint->eye)));
    return pixels * viewpoint_pixel_m(viewpoint, near);
}

static void draw_picked(const ModelsPass *pass, Gpu *gpu, const Instances *instances, int look) {
    /* To be frugal, all cars make do with the programs that can do everything. */
    int ability = gpu->frugal && look != 0 ? MODELS_GHOSTLY : look;
    for (int turn = 0; turn < instances->shapes->skin_count; turn++) {
        int i = instances->shapes->skin_order[turn];
        const Skin *skin = &instances->shapes->skins[i];
        if (instances->skin_commands[i].count == 0) {
            continue;
        }
        if (!skin->two_sided) {
            glEnable(GL_CULL_FACE);
        }
        bool ornate = skin->holed || skin->glows || skin->plate;
        glUseProgram(shader_ready(
            pass->programs[(skin->textured || ornate) * MODELS_TEXTURED + ornate * MODELS_ORNATE +
                           skin->boned * MODELS_BONED + ability]));
        if (ability == MODELS_GHOSTLY) {
            glUniform1i(UNIFORM_GHOSTLY, look == MODELS_GHOSTLY);
        }
        skin_bind(skin, gpu, (SoftwareSampling){.mip_bias = SOFTWARE_MIP_BIAS});
        instances_draw(instances, gpu, instances->skin_commands[i]);
        glDisable(GL_CULL_FACE);
    }
}

void models_pass_draw(const ModelsPass *pass, Gpu *gpu, Instances *instances, GLuint noise,
                      const Viewpoint *viewpoint, ModelsDetail detail, const GBuffer *out) {
    /* Depth alone tells where the sky is, so the other textures need no clearing. */
    const float farthest = 0;
    target_bind(out->whole);
    glClearBufferfv(GL_DEPTH, 0, &farthest);

    glEnable(GL_DEPTH_TEST);
    glBindVertexArray(instances->whole_vertices);
    coats_bind(&instances->coats, &gpu->ring, noise);
    const int looks[] = {0, MODELS_COATED, MODELS_GHOSTLY};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        int look = looks[i];
        Search search = {viewpoint, detail, look};
        instances_pick(
            instances, gpu,
            (InstanceFilter){gpu->rehearsing ? may_be_seen : is_seen, tolerance_m, &search});

        /* Whole and dented share their calls, so one dent in view changes the program for all. */
        bool dented = look == MODELS_COATED && instances->any_dented;
        draw_picked(pass, gpu, instances, dented ? MODELS_DENTED : look);
        if (gpu->rehearsing && look == MODELS_COATED) {
            draw_picked(pass, gpu, instances, dented ? look : MODELS_DENTED);
        }
    }
    glDisable(GL_DEPTH_TEST);
}
