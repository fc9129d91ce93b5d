#include "render/passes/wheel_blur.h"

#include "render/shader.h"

/* A shorter arc, centred on a pixel, never leaves it. It is in shaders/wheel_blur.frag too. */
#define LEAST_ARC_PIXELS 1.0f

/* Below this radius the coarse cage's slack is about a pixel. */
#define COARSE_RADIUS_PIXELS 24.0f

/* What the filter of the half-size image reaches beyond a cage. */
#define AREA_MARGIN_PIXELS 6.0f

#define AREA_VERTICES 4
#define BOX_CORNERS 8

enum {
    SOURCE_UNIT = GBUFFER_TEXTURES,
    HALF_SIZE_UNIT
};

/* As in shaders/wheel_blur.vert and shaders/wheel_blur.frag. */
enum {
    UNIFORM_TO_CLIP,
    UNIFORM_FROM_CLIP,
    UNIFORM_EXTENT,
    UNIFORM_ARC,
    UNIFORM_MOST_TAPS,
    UNIFORM_TO_PREVIOUS_PLACE
};

/* A cage as one view sees it. */
typedef struct {
    Mat4 to_clip;
    Mat4 to_previous_place;
    CageExtent extent;
    Span indices;
    float arc_rad;
    float distance_m;
} SeenCage;

static const VertexAttribute AREA = {4, 0, 0};

bool wheel_blur_pass_create(WheelBlurPass *pass, GpuPool *pool, int most_taps, Error *error) {
    pass->area_stream = stream_create(pool);
    pass->area_vertices = vertex_array_create(pool, &AREA, 1);
    glVertexArrayVertexBuffer(pass->area_vertices, 0, pass->area_stream, 0, sizeof(Vec4));
    glVertexArrayBindingDivisor(pass->area_vertices, 0, 1);

    ShaderDesc copy = {.vertex = "wheel_blur_area.vert", .fragment = "wheel_blur_copy.frag"};
    ShaderDesc halve = {.vertex = "wheel_blur_area.vert", .fragment = "wheel_blur_halve.frag"};
    ShaderDesc depth = {.vertex = "wheel_blur.vert", .fragment = "wheel_blur_depth.frag"};
    ShaderDesc gather = {.vertex = "wheel_blur.vert", .fragment = "wheel_blur.frag"};
    if (!shader_load(pool, &copy, &pass->copy_program, error) ||
        !shader_load(pool, &halve, &pass->halve_program, error) ||
        !shader_load(pool, &depth, &pass->depth_program, error) ||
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

/* False if it is out of view, or too slow or too small to blur. */
static bool see_cage(const Spinner *spinner, const Viewpoint *viewpoint, SeenCage *out) {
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

    CageDetail detail = radius_pixels < COARSE_RADIUS_PIXELS ? CAGE_COARSE : CAGE_FINE;
    *out =
        (SeenCage){.to_clip = glms_mat4_mul(viewpoint->to_clip, from_eye(spinner->hub, viewpoint)),
                   .to_previous_place = from_eye(spinner->previous_hub, viewpoint),
                   .extent = spinner->cage->extents[detail],
                   .indices = spinner->cage->indices[detail],
                   .arc_rad = arc_rad,
                   .distance_m = distance_m};
    return true;
}

/* The farthest come first, so that a wheel seen between another's lugs is already blurred. */
static int list_cages(const Spinners *spinners, const Viewpoint *viewpoint, SeenCage *cages) {
    int count = 0;
    for (int i = 0; i < spinners->count; i++) {
        SeenCage cage;
        if (see_cage(&spinners->all[i], viewpoint, &cage)) {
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

static void draw_cage(Gpu *gpu, GLuint program, const SeenCage *cage) {
    size_t offset = (size_t)cage->indices.first * sizeof(uint32_t);
    glUseProgram(program);
    glUniformMatrix4fv(UNIFORM_TO_CLIP, 1, GL_FALSE, cage->to_clip.raw[0]);
    glDrawElements(GL_TRIANGLES, cage->indices.count, GL_UNSIGNED_INT, (void *)offset);
    gpu_count_draw(gpu, cage->indices.count / 3);
}

/* A dished cage faces the eye more than once in places. Laying its depth first leaves one layer. */
static void blur_cage(const WheelBlurPass *pass, Gpu *gpu, const SeenCage *cage) {
    glEnable(GL_DEPTH_TEST);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_cage(gpu, pass->depth_program, cage);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    GLuint program = pass->gather_program;
    Mat4 from_clip = glms_mat4_inv(cage->to_clip);
    glProgramUniformMatrix4fv(program, UNIFORM_FROM_CLIP, 1, GL_FALSE, from_clip.raw[0]);
    glProgramUniformMatrix4fv(program, UNIFORM_TO_PREVIOUS_PLACE, 1, GL_FALSE,
                              cage->to_previous_place.raw[0]);
    glProgramUniform3f(program, UNIFORM_EXTENT, cage->extent.low_x_m, cage->extent.high_x_m,
                       cage->extent.radius_m);
    glProgramUniform1f(program, UNIFORM_ARC, cage->arc_rad);
    gpu_begin_depth_mask(GL_EQUAL);
    draw_cage(gpu, program, cage);
    gpu_end_depth_mask();
}

void wheel_blur_pass_draw(const WheelBlurPass *pass, Gpu *gpu, const Spinners *spinners,
                          const Viewpoint *viewpoint, const GBuffer *gbuffer, Picture light,
                          const BlurTargets *targets) {
    SeenCage cages[WORLD_MOST_SPINNERS];
    int count = list_cages(spinners, viewpoint, cages);
    if (count == 0) {
        return;
    }
    Vec4 areas[WORLD_MOST_SPINNERS];
    for (int i = 0; i < count; i++) {
        areas[i] = area_of(&cages[i], viewpoint->size);
    }
    stream_fill(pass->area_stream, areas, (size_t)count * sizeof(Vec4));

    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(HALF_SIZE_UNIT, 0);
    glBindVertexArray(pass->area_vertices);
    draw_areas(gpu, pass->copy_program, light.texture, targets->sharp.target, count);
    draw_areas(gpu, pass->halve_program, targets->sharp.texture, targets->wheels.target, count);

    const float farthest = 0;
    target_bind(targets->cages);
    glClearBufferfv(GL_DEPTH, 0, &farthest);
    glBindTextureUnit(HALF_SIZE_UNIT, targets->wheels.texture);
    glBindVertexArray(spinners->vertex_array);
    glEnable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    for (int i = 0; i < count; i++) {
        blur_cage(pass, gpu, &cages[i]);
    }
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
}
