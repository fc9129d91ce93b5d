#include "render/passes/wheel_blur.h"

#include "render/samplers.h"
#include "render/shader.h"

/* A shorter arc, centred on a pixel, never leaves it. It is in shaders/wheel_blur.frag too. */
#define LEAST_ARC_PIXELS 1.0f

/* The radii below which each cage will do. Its slack is then about a pixel, or two if plain. */
static const float MOST_RADII_PIXELS[2][CAGE_DETAILS] = {
    [false] = {[CAGE_COARSE] = 24, [CAGE_CRUDE] = 10},
    [true] = {[CAGE_MIDDLING] = 160, [CAGE_COARSE] = 48, [CAGE_CRUDE] = 20},
};

/* What the filter of the half-size image reaches beyond a cage. */
#define AREA_MARGIN_PIXELS 6.0f

#define AREA_VERTICES 4
#define BOX_CORNERS 8
#define INSTANCES_A_CAGE 2 /* see shaders/wheel_blur.vert */
#define UNIFORM_MOST_TAPS 0

enum {
    FILTERED_HALF_SIZE_UNIT = GBUFFER_TEXTURES + 1,
    SOURCE_UNIT = NEAREST_UNIT,
    NEAREST_HALF_SIZE_UNIT
};

enum {
    POINTS_BINDING,
    CAGES_BINDING
};

/* A cage as one view sees it. */
typedef struct {
    Mat4 to_clip;
    Mat4 from_clip;
    Mat4 to_previous_place;
    CageExtent extent;
    float arc_rad;
    Span indices;
    float distance_m;
} SeenCage;

static const VertexAttribute AREA = {FLOATS_4, 0, 0};

#define COLUMN(matrix, i)                                                                          \
    { FLOATS_4, offsetof(SeenCage, matrix) + (i) * sizeof(Vec4), CAGES_BINDING }
#define MATRIX(matrix) COLUMN(matrix, 0), COLUMN(matrix, 1), COLUMN(matrix, 2), COLUMN(matrix, 3)

/* The last takes in the arc that follows the extent. */
static const VertexAttribute CAGE[] = {
    {FLOATS_3, 0, POINTS_BINDING},
    MATRIX(to_clip),
    MATRIX(from_clip),
    MATRIX(to_previous_place),
    {FLOATS_4, offsetof(SeenCage, extent), CAGES_BINDING},
};

bool wheel_blur_pass_create(WheelBlurPass *pass, GpuPool *pool, int most_taps, bool plain,
                            Error *error) {
    pass->plain = plain;
    pass->area_vertices = instance_array_create(pool, &AREA, 1);

    pass->cage_vertices = vertex_array_create(pool, CAGE, COUNT_OF(CAGE));
    glVertexArrayBindingDivisor(pass->cage_vertices, CAGES_BINDING, INSTANCES_A_CAGE);

    ShaderDesc copy = {.vertex = "wheel_blur_area.vert", .fragment = "wheel_blur_copy.frag"};
    ShaderDesc halve = {.vertex = "wheel_blur_area.vert", .fragment = "wheel_blur_halve.frag"};
    ShaderDesc gather = {
        .vertex = "wheel_blur.vert", .fragment = "wheel_blur.frag", .plain = plain};
    if (!shader_load(pool, &copy, &pass->copy_program, error) ||
        !shader_load(pool, &halve, &pass->halve_program, error) ||
        !shader_load(pool, &gather, &pass->gather_program, error)) {
        return false;
    }
    glProgramUniform1f(pass->gather_program, UNIFORM_MOST_TAPS, (float)most_taps);
    return true;
}

static Mat4 from_eye(Mat4 hub, const Viewpoint *viewpoint) {
    hub.col[3] = glms_vec4(v3_sub(glms_vec3(hub.col[3]), viewpoint->eye), 1);
    return hub;
}

static CageDetail detail_for(float radius_pixels, bool plain) {
    CageDetail detail = CAGE_DETAILS - 1;
    while (detail > CAGE_FINE && radius_pixels >= MOST_RADII_PIXELS[plain][detail]) {
        detail--;
    }
    return detail;
}

/* False if it is out of view, or too slow or too small to blur. */
static bool see_cage(const Spinner *spinner, const Viewpoint *viewpoint, bool plain,
                     SeenCage *out) {
    CageExtent extent = spinner->cage->extents[CAGE_FINE];
    Vec3 hub = glms_vec3(spinner->hub.col[3]);
    float reach_m = hypotf(extent.radius_m, greater(-extent.low_x_m, extent.high_x_m));
    if (!viewpoint_sees_sphere(viewpoint, hub, reach_m)) {
        return false;
    }

    /* Its nearest part moves the furthest across the picture. */
    float distance_m = v3_dot(v3_sub(hub, viewpoint->eye), viewpoint->axes.forward);
    Vec3 nearest = v3_add_scaled(viewpoint->eye, viewpoint->axes.forward,
                                 greater(distance_m - reach_m, VIEW_NEAR_M));
    float radius_pixels = extent.radius_m / viewpoint_pixel_m(viewpoint, nearest);
    float arc_rad = lesser(fabsf(spinner->spin_radps) * SPIN_SHUTTER_S, 2 * PI);
    if (arc_rad * radius_pixels < LEAST_ARC_PIXELS) {
        return false;
    }

    CageDetail detail = detail_for(radius_pixels, plain);
    Mat4 to_clip = glms_mat4_mul(viewpoint->to_clip, from_eye(spinner->hub, viewpoint));
    *out = (SeenCage){.to_clip = to_clip,
                      .from_clip = glms_mat4_inv(to_clip),
                      .to_previous_place = from_eye(spinner->previous_hub, viewpoint),
                      .extent = spinner->cage->extents[detail],
                      .indices = spinner->cage->indices[detail],
                      .arc_rad = arc_rad,
                      .distance_m = distance_m};
    return true;
}

/* The farthest come first, so that a wheel seen between another's lugs is already blurred. */
static int list_cages(const Spinners *spinners, const Viewpoint *viewpoint, bool plain,
                      SeenCage *cages) {
    int count = 0;
    for (int i = 0; i < spinners->count; i++) {
        SeenCage cage;
        if (see_cage(&spinners->all[i], viewpoint, plain, &cage)) {
            int slot = count++;
            for (; slot > 0 && cages[slot - 1].distance_m < cage.distance_m; slot--) {
                cages[slot] = cages[slot - 1];
            }
            cages[slot] = cage;
        }
    }
    return count;
}

/* The low and high corners, in clip space, of all that a cage's samples can touch. */
static Vec4 area_of(const SeenCage *cage, PixelSize size) {
    const CageExtent *extent = &cage->extent;
    Box area = box_empty();
    for (int i = 0; i < BOX_CORNERS; i++) {
        Vec4 corner = v4(i & 1 ? extent->high_x_m : extent->low_x_m,
                         i & 2 ? extent->radius_m : -extent->radius_m,
                         i & 4 ? extent->radius_m : -extent->radius_m, 1);
        Vec4 clip = glms_mat4_mulv(cage->to_clip, corner);
        if (clip.w < VIEW_NEAR_M) {
            return v4(-1, -1, 1, 1);
        }
        area = box_grow(area, v3_scale(glms_vec3(clip), 1 / clip.w));
    }
    float across = 2 * AREA_MARGIN_PIXELS / (float)size.width;
    float up = 2 * AREA_MARGIN_PIXELS / (float)size.height;
    return v4(area.low.x - across, area.low.y - up, area.high.x + across, area.high.y + up);
}

static void draw_areas(Gpu *gpu, GLuint program, GLuint source, Target out, int count) {
    target_bind(out);
    glBindTextureUnit(SOURCE_UNIT, source);
    glUseProgram(program);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, AREA_VERTICES, count);
    gpu_count_draw(gpu, count * (AREA_VERTICES - 2));
}

static void draw_cages(const WheelBlurPass *pass, Gpu *gpu, const Spinners *spinners,
                       const SeenCage *cages, int count) {
    DrawCommand commands[WORLD_MOST_SPINNERS];
    for (int i = 0; i < count; i++) {
        commands[i] = (DrawCommand){.index_count = (GLuint)cages[i].indices.count,
                                    .instance_count = pass->plain ? 1 : INSTANCES_A_CAGE,
                                    .first_index = (GLuint)cages[i].indices.first,
                                    .first_instance = (GLuint)i};
    }
    ring_bind_vertices(&gpu->ring, pass->cage_vertices, CAGES_BINDING, cages, count, sizeof *cages);
    glVertexArrayVertexBuffer(pass->cage_vertices, POINTS_BINDING, spinners->points, 0,
                              sizeof(Vec3));
    glVertexArrayElementBuffer(pass->cage_vertices, spinners->indices);
    glBindVertexArray(pass->cage_vertices);
    glUseProgram(pass->gather_program);

    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    gpu_begin_blend((Blend){GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE});
    gpu_draw_indirect(gpu, commands, (Span){0, count});
    gpu_end_blend();
    glDepthFunc(GL_GREATER);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
}

void wheel_blur_pass_draw(const WheelBlurPass *pass, Gpu *gpu, const Spinners *spinners,
                          const Viewpoint *viewpoint, const GBuffer *gbuffer, Picture light,
                          const BlurTargets *targets) {
    SeenCage cages[WORLD_MOST_SPINNERS];
    int count = list_cages(spinners, viewpoint, pass->plain, cages);
    if (count == 0 && gpu->rehearsing && spinners->count > 0) {
        cages[count++] = (SeenCage){.indices = spinners->all[0].cage->indices[CAGE_COARSE]};
    }
    if (count == 0) {
        return;
    }
    Vec4 areas[WORLD_MOST_SPINNERS];
    for (int i = 0; i < count; i++) {
        areas[i] = area_of(&cages[i], viewpoint->size);
    }
    ring_bind_vertices(&gpu->ring, pass->area_vertices, 0, areas, count, sizeof *areas);

    gbuffer_bind_textures(gbuffer);
    GLuint half_size_unit = pass->plain ? NEAREST_HALF_SIZE_UNIT : FILTERED_HALF_SIZE_UNIT;
    glBindTextureUnit(half_size_unit, 0);
    glBindVertexArray(pass->area_vertices);
    draw_areas(gpu, pass->copy_program, light.texture, targets->sharp.target, count);
    draw_areas(gpu, pass->halve_program, targets->sharp.texture, targets->wheels.target, count);

    const float farthest = 0;
    target_bind(targets->cages);
    glClearBufferfv(GL_DEPTH, 0, &farthest);
    glBindTextureUnit(half_size_unit, targets->wheels.texture);
    draw_cages(pass, gpu, spinners, cages, count);
}
