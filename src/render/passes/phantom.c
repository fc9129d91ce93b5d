#include "render/passes/phantom.h"

#include "render/shader.h"

#define TOLERANCE_PIXELS 1.5f

/* As in shaders/phantom.frag. */
#define UNIFORM_TINT_AND_OPACITY 0

typedef struct {
    const Instance *first;
    const Instance *end;
    const Viewpoint *viewpoint;
} Search;

bool phantom_pass_create(PhantomPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc rigid = {.vertex = "models.vert",
                        .fragment = "phantom.frag",
                        .defines = "#define PHANTOM\n",
                        .occasional = true};
    ShaderDesc boned = rigid;
    boned.defines = "#define PHANTOM\n#define BONED\n";
    return shader_load(pool, &rigid, &pass->programs[false], error) &&
           shader_load(pool, &boned, &pass->programs[true], error);
}

Target phantom_target_create(ViewTargets *view) {
    const GLuint *gbuffer = view->gbuffer.textures;
    GLuint outputs[] = {view->light.texture, gbuffer[GBUFFER_VELOCITY]};
    return target_create(&view->pool, view->size, outputs, COUNT_OF(outputs),
                         gbuffer[GBUFFER_DEPTH]);
}

static bool is_part(const Instance *instance, const void *context) {
    const Search *search = context;
    return instance >= search->first && instance < search->end;
}

static float tolerance_m(const Instance *instance, const void *context) {
    const Search *search = context;
    return TOLERANCE_PIXELS * viewpoint_pixel_m(search->viewpoint, instance->centre);
}

static void draw_picked(const PhantomPass *pass, Gpu *gpu, const Instances *instances) {
    int rigid = instances->rigid_command_count;
    Span spans[] = {{0, rigid}, {rigid, instances->command_count - rigid}};
    for (int i = 0; i < COUNT_OF(spans); i++) {
        if (spans[i].count > 0) {
            glUseProgram(shader_ready(pass->programs[i]));
            instances_draw(instances, gpu, spans[i]);
        }
    }
}

void phantom_pass_draw(const PhantomPass *pass, Gpu *gpu, Instances *instances,
                       const Phantom *phantom, const Viewpoint *viewpoint, Target out) {
    const Instance *first = &instances->all[phantom->first_instance];
    Search search = {first, first + phantom->instance_count, viewpoint};
    instances_pick_hidden(instances, gpu, (InstanceFilter){is_part, tolerance_m, &search});
    Vec4 look = glms_vec4(phantom->tint, phantom->opacity);
    for (int i = 0; i < COUNT_OF(pass->programs); i++) {
        glProgramUniform4fv(shader_ready(pass->programs[i]), UNIFORM_TINT_AND_OPACITY, 1, look.raw);
    }
    target_bind(out);
    glBindVertexArray(instances->whole_vertices);

    /* Depth goes first, so that what is inside and behind does not pile up into a solid. */
    glEnable(GL_DEPTH_TEST);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_picked(pass, gpu, instances);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    gpu_begin_depth_mask(GL_EQUAL);
    gpu_begin_blend(BLEND_PAINT);
    draw_picked(pass, gpu, instances);
    gpu_end_blend();
    gpu_end_depth_mask();
}
