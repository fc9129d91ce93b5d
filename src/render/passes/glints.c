#include "render/passes/glints.h"

#include "render/shader.h"
#include "render/world_parts.h"

#define GLINTS_BINDING 0
#define STRIP_VERTICES 12 /* as in shaders/glints.vert */

#define STEEPEST_DEVIATIONS 2.8f /* of the waves' slope, beyond which none mirrors the lamp */
#define STRAY_SHARE 0.06f
#define LEAST_WIDTH_PIXELS 2.0f
#define MOST_DIP_RAD 2.4f /* of a line to the water, which is past straight down */
#define LEAST_DIP_RAD 0.002f
#define LEAST_HEIGHT_M 0.05f

typedef struct {
    const Viewpoint *viewpoint;
    const WaterSheet *sheet;
    float light_per_lux;
    float exposure;
} Outlook;

bool glints_pass_create(GlintsPass *pass, GpuPool *pool, float faintest, Error *error) {
    pass->faintest = faintest;
    ShaderDesc desc = {.vertex = "glints.vert", .fragment = "glints.frag", .occasional = true};
    return shader_load(pool, &desc, &pass->program, error);
}

/* How far out a line from a height meets the water. */
static float reach_m(float height_m, float dip_rad) {
    return height_m / tanf(clamp(dip_rad, LEAST_DIP_RAD, MOST_DIP_RAD));
}

/* Cuts a stretch of a line down to where it is within `half_m` of a middle, along one axis. */
static Vec2 between_sides(Vec2 ends_m, float start_m, float heading, float half_m) {
    heading = copysignf(greater(fabsf(heading), FLT_EPSILON), heading);
    float middle_m = -start_m / heading;
    float reach = half_m / fabsf(heading);
    return v2(greater(ends_m.x, middle_m - reach), lesser(ends_m.y, middle_m + reach));
}

static Vec2 within_sheet(const WaterSheet *sheet, Vec3 eye, Vec3 way, Vec2 ends_m) {
    Vec3 start = v3_sub(eye, sheet->middle);
    Vec3 side = v3_cross(V3_UP, sheet->along);
    ends_m = between_sides(ends_m, v3_dot(start, side), v3_dot(way, side), sheet->half_width_m);
    return between_sides(ends_m, v3_dot(start, sheet->along), v3_dot(way, sheet->along),
                         sheet->half_length_m);
}

/* A wave that mirrors the lamp is tilted by half the difference between the dips of the eye's line
 * and the lamp's. To the side, the tilt allows a width that goes with the height of the two. */
static Glint glint_of(const Outlook *outlook, const Lamp *lamp) {
    Vec3 eye = outlook->viewpoint->eye;
    float eye_m = eye.y - outlook->sheet->level_m;
    float lamp_m = lamp->position.y - outlook->sheet->level_m;
    float apart_m = greater(v3_length(v3_flat(v3_sub(lamp->position, eye))), FLT_EPSILON);
    float tilt = STEEPEST_DEVIATIONS * water_slope(outlook->sheet);
    float steepest_rad = atan2f(eye_m + lamp_m, apart_m) + 2 * tilt;

    Glint glint = {
        .lamp = lamp_packed(lamp, eye, outlook->light_per_lux),
        .ends_m = v2(reach_m(eye_m, steepest_rad), apart_m - reach_m(lamp_m, steepest_rad)),
        .level_m = -eye_m,
        .stray = lamp->throw_m > 0 ? 0 : STRAY_SHARE * lamp->glare, /* its car is in the way */
    };
    if (outlook->sheet->bounded) {
        Vec3 way = v3_unit(v3_flat(glint.lamp.place));
        glint.ends_m = within_sheet(outlook->sheet, eye, way, glint.ends_m);
    }
    float least_m =
        lamp->radius_m + LEAST_WIDTH_PIXELS * viewpoint_pixel_m(outlook->viewpoint, lamp->position);
    for (int i = 0; i < 2; i++) {
        float along = saturate(glint.ends_m.raw[i] / apart_m);
        glint.widths_m.raw[i] = tilt * lerp(eye_m, lamp_m, along) + least_m * along;
    }
    return glint;
}

static bool is_in_view(const Outlook *outlook, const Glint *glint) {
    Vec3 foot = v3_add_scaled(outlook->viewpoint->eye, V3_UP, glint->level_m);
    Vec3 way = v3_unit(v3_flat(glint->lamp.place));
    Box box = box_empty();
    for (int i = 0; i < 2; i++) {
        Vec3 end = v3_add_scaled(foot, way, glint->ends_m.raw[i]);
        Vec3 half = v3(glint->widths_m.raw[i], 0, glint->widths_m.raw[i]);
        box = box_grow(box_grow(box, v3_sub(end, half)), v3_add(end, half));
    }
    return glint->ends_m.x < glint->ends_m.y && viewpoint_sees_box(outlook->viewpoint, &box);
}

/* Roughly, and as exposed, if it faced the water. */
static float brightness_of(const Outlook *outlook, const Lamp *lamp) {
    float lux = lamp_peak_cd(lamp) / square(v3_distance(lamp->position, outlook->viewpoint->eye));
    return lux * outlook->light_per_lux * outlook->exposure / square(water_slope(outlook->sheet));
}

static void list_glints(GlintsPass *pass, const Outlook *outlook, const Lamp *lamps, int count) {
    for (int i = 0; i < count && pass->count < MOST_GLINTS; i++) {
        float brightness = brightness_of(outlook, &lamps[i]);
        if (lamps[i].position.y > outlook->sheet->level_m + LEAST_HEIGHT_M &&
            brightness > pass->faintest) {
            Glint *glint = &pass->listed[pass->count];
            *glint = glint_of(outlook, &lamps[i]);
            glint->lamp.light =
                v3_scale(glint->lamp.light, ramp(pass->faintest, 2 * pass->faintest, brightness));
            pass->count += is_in_view(outlook, glint);
        }
    }
}

void glints_pass_draw(GlintsPass *pass, Gpu *gpu, const RenderWorld *world,
                      const Viewpoint *viewpoint, const GBuffer *gbuffer, Target light) {
    const Water *water = &world->track->water;
    const WorldLamps *lamps = &world->lamps;
    pass->count = 0;
    for (int i = 0; i < water->count; i++) {
        Outlook outlook = {viewpoint, &water->sheets[i], world_light_per_lux(world),
                           sky_exposure(world->sky)};
        if (viewpoint->eye.y > outlook.sheet->level_m) {
            list_glints(pass, &outlook, lamps->moving.all, lamps->moving.count);
            list_glints(pass, &outlook, lamps->fixed, lamps->fixed_count);
        }
    }
    pass->count = gpu_count_to_draw(gpu, pass->count);
    if (pass->count == 0) {
        return;
    }
    ring_bind_storage(&gpu->ring, GLINTS_BINDING, pass->listed,
                      (size_t)pass->count * sizeof(Glint));
    target_bind(light);
    gbuffer_bind_textures(gbuffer);
    gpu_draw_strips(gpu, &(Strips){.program = pass->program,
                                   .vertices = STRIP_VERTICES,
                                   .count = pass->count,
                                   .depth_test = GL_GREATER,
                                   .blend = BLEND_ADD});
}
