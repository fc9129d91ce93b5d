#include "render/passes/contact.h"

#include "render/shader.h"

/* These two are in shaders/common/contact.glsl too. */
#define REACH 2.0f /* in the ellipsoid's radii */
#define FAR_M 70.0f

/* Anything larger is more likely to be a frame or an arch than a lump. */
#define MOST_RADIUS_M 6.0f
#define LEAST_HALF_SIZE_M 0.05f
#define HULL_STRIP_VERTICES 40 /* see shaders/contact.vert */

static const VertexAttribute ATTRIBUTES[] = {
    {FLOATS_4, offsetof(ContactBlob, rows[0]), 0},
    {FLOATS_4, offsetof(ContactBlob, rows[1]), 0},
    {FLOATS_4, offsetof(ContactBlob, rows[2]), 0},
};

bool contact_pass_create(ContactPass *pass, GpuPool *pool, Error *error) {
    pass->vertex_array = instance_array_create(pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    ShaderDesc desc = {.vertex = "contact.vert", .fragment = "contact.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

static bool needs_blob(const Instance *instance, const Viewpoint *viewpoint) {
    return instance->grounded && !instance->hidden && instance->radius_m > 0 &&
           instance->radius_m < MOST_RADIUS_M &&
           v3_distance(instance->centre, viewpoint->eye) < FAR_M &&
           viewpoint_sees_sphere(viewpoint, instance->centre, instance->radius_m * REACH);
}

static ContactBlob blob_of(const Instance *instance, Box bounds) {
    Vec3 half_size =
        glms_vec3_maxv(v3_scale(box_size(bounds), 0.5f), glms_vec3_fill(LEAST_HALF_SIZE_M));
    ContactBlob blob;
    for (int i = 0; i < COUNT_OF(blob.rows); i++) {
        Vec3 row = glms_vec3(instance->data.rows[i]);
        blob.rows[i] = glms_vec4(v3_mul(row, half_size), instance->centre.raw[i]);
    }
    return blob;
}

void contact_pass_draw(ContactPass *pass, Gpu *gpu, const Instances *instances,
                       const Viewpoint *viewpoint, const GBuffer *gbuffer) {
    int count = 0;
    for (int i = 0; i < instances->count && count < CONTACT_MOST_BLOBS; i++) {
        const Instance *instance = &instances->all[i];
        if (needs_blob(instance, viewpoint)) {
            pass->blobs[count++] = blob_of(instance, instances->shapes->bounds[instance->shape]);
        }
    }
    count = gpu_count_to_draw(gpu, count);
    if (count == 0) {
        return;
    }
    ring_bind_vertices(&gpu->ring, pass->vertex_array, 0, pass->blobs, count, sizeof(ContactBlob));

    target_bind(gbuffer->colour_alone);
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(GBUFFER_COLOUR, 0);

    /* A hull's far sides cover it even with the eye inside, and what lies past them is left. */
    glEnable(GL_CULL_FACE);
    gpu_draw_strips(gpu, &(Strips){.program = pass->program,
                                   .vertex_array = pass->vertex_array,
                                   .vertices = HULL_STRIP_VERTICES,
                                   .count = count,
                                   .depth_test = GL_LESS,
                                   .blend = BLEND_MULTIPLY});
    glDisable(GL_CULL_FACE);
}
