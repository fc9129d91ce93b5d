#include "render/passes/models.h"

#include "render/shader.h"

typedef struct {
    const Viewpoint *viewpoint;
    float least_pixels;
    bool ghostly;
} Search;

bool models_pass_create(ModelsPass *pass, GpuPool *pool, Error *error) {
    static const char *const DEFINES[2][2] = {
        {"", "#define TEXTURED\n"},
        {"#define GHOSTLY\n", "#define GHOSTLY\n#define TEXTURED\n"},
    };
    for (int ghostly = 0; ghostly < 2; ghostly++) {
        for (int textured = 0; textured < 2; textured++) {
            ShaderDesc desc = {.vertex = "models.vert",
                               .fragment = "models.frag",
                               .defines = DEFINES[ghostly][textured]};
            if (!shader_load(pool, &desc, &pass->programs[ghostly][textured], error)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_seen(const Instance *instance, const void *context) {
    const Search *search = context;
    return instance->ghostly == search->ghostly &&
           viewpoint_sees_sphere(search->viewpoint, instance->centre, instance->radius_m) &&
           instance->radius_m >
               search->least_pixels * viewpoint_pixel_m(search->viewpoint, instance->centre);
}

static void draw_picked(const GLuint programs[2], Gpu *gpu, const Instances *instances) {
    for (int i = 0; i < instances->shapes->skin_count; i++) {
        const Skin *skin = &instances->shapes->skins[i];
        if (instances->skin_commands[i].count == 0) {
            continue;
        }
        if (!skin->two_sided) {
            glEnable(GL_CULL_FACE);
        }
        glUseProgram(programs[skin->textured]);
        glBindTextures(0, SKIN_IMAGES, skin->textures);
        instances_draw(instances, gpu, instances->skin_commands[i]);
        glDisable(GL_CULL_FACE);
    }
}

void models_pass_draw(const ModelsPass *pass, Gpu *gpu, Instances *instances,
                      const Viewpoint *viewpoint, float least_pixels, const GBuffer *out) {
    /* Depth alone tells where the sky is, so the other textures need no clearing. */
    const float farthest = 0;
    target_bind(out->whole);
    glClearBufferfv(GL_DEPTH, 0, &farthest);

    glEnable(GL_DEPTH_TEST);
    glBindVertexArray(instances->whole_vertices);
    for (int ghostly = 0; ghostly < 2; ghostly++) {
        instances_pick(instances, is_seen, &(Search){viewpoint, least_pixels, ghostly});
        draw_picked(pass->programs[ghostly], gpu, instances);
    }
    glDisable(GL_DEPTH_TEST);
}
