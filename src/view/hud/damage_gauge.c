#include "view/hud/damage_gauge.h"

#include "ui/shapes.h"
#include "ui/theme.h"

#define FIRST_SEEN 0.01f
#define FULLY_SEEN 0.02f
#define HURT 0.35f   /* where the colour is the accent */
#define RUINED 0.75f /* and where it is red */
#define DEEP_DENT_M 0.35f

/* Shares of the gauge's radius, with y downwards. */
#define RING_RADIUS 0.87f
#define RING_WIDTH 0.11f
#define RING_HALF_SWEEP_RAD radians(150)
#define SIDE_WIDTH 0.075f
static const Rect FRONT_WHEEL = {0.3f, -0.5f, 0.15f, 0.3f};
static const Rect REAR_WHEEL = {0.3f, 0.17f, 0.17f, 0.33f};
static const Rect ENGINE = {-0.1f, 0.12f, 0.2f, 0.26f};

typedef enum {
    SIDE_FRONT,
    SIDE_RIGHT,
    SIDE_REAR,
    SIDE_LEFT,
    SIDE_COUNT
} Side;

#define SIDE_POINTS 4

static const Vec2 SIDES[SIDE_COUNT][SIDE_POINTS] = {
    {{{-0.17f, -0.33f}}, {{-0.11f, -0.59f}}, {{0.11f, -0.59f}}, {{0.17f, -0.33f}}},
    {{{0.185f, -0.27f}}, {{0.23f, -0.1f}}, {{0.23f, 0.1f}}, {{0.21f, 0.26f}}},
    {{{0.205f, 0.32f}}, {{0.18f, 0.53f}}, {{-0.18f, 0.53f}}, {{-0.205f, 0.32f}}},
    {{{-0.21f, 0.26f}}, {{-0.23f, 0.1f}}, {{-0.23f, -0.1f}}, {{-0.185f, -0.27f}}},
};

static Colour colour_of(float hurt) {
    Colour mild = colour_mixed(THEME_TEXT_DIM, THEME_ACCENT, ramp(0, HURT, hurt));
    return colour_mixed(mild, THEME_DANGER, ramp(HURT, RUINED, hurt));
}

static Side side_of(const CarShape *shape, Vec3 place) {
    Vec3 out = glms_vec3_div(v3_sub(place, box_centre(shape->bounds)), box_size(shape->bounds));
    if (fabsf(out.z) > fabsf(out.x)) {
        return out.z > 0 ? SIDE_FRONT : SIDE_REAR;
    }
    return out.x > 0 ? SIDE_LEFT : SIDE_RIGHT;
}

static void draw_sides(Canvas *canvas, const DamageFrame *damage, const CarShape *shape,
                       Vec2 centre, float radius_px) {
    float dented_m[SIDE_COUNT] = {0};
    for (int i = 0; i < damage->dent_count; i++) {
        dented_m[side_of(shape, damage->dents[i].centre)] += v3_length(damage->dents[i].push_m);
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        Vec2 points[SIDE_POINTS];
        for (int i = 0; i < SIDE_POINTS; i++) {
            points[i] = glms_vec2_add(centre, glms_vec2_scale(SIDES[side][i], radius_px));
        }
        shape_polyline(canvas, points, SIDE_POINTS, false,
                       (Stroke){SIDE_WIDTH * radius_px, colour_of(dented_m[side] / DEEP_DENT_M)});
    }
}

static void draw_part(Canvas *canvas, Rect part, float mirror, Vec2 centre, float radius_px,
                      float hurt) {
    Vec2 middle = rect_centre(part);
    Vec2 at = v2(centre.x + mirror * middle.x * radius_px, centre.y + middle.y * radius_px);
    Vec2 half = v2(0, part.height * radius_px / 2);
    shape_line(canvas, glms_vec2_sub(at, half), glms_vec2_add(at, half),
               (Stroke){part.width * radius_px, colour_of(hurt)});
}

void damage_gauge_draw(Canvas *canvas, const DamageFrame *damage, const CarShape *shape,
                       Vec2 centre, float radius_px) {
    float worst = greater(damage->body, greater(damage->engine, damage->steering));
    canvas_set_opacity(canvas, ramp(FIRST_SEEN, FULLY_SEEN, worst));
    shape_disc(canvas, centre, radius_px, THEME_GLASS);

    float left_rad = lerp(RING_HALF_SWEEP_RAD, -RING_HALF_SWEEP_RAD, saturate(damage->body));
    shape_arc(canvas, centre, RING_RADIUS * radius_px, left_rad, RING_HALF_SWEEP_RAD,
              (Stroke){RING_WIDTH * radius_px, THEME_RULE});
    shape_arc(canvas, centre, RING_RADIUS * radius_px, -RING_HALF_SWEEP_RAD, left_rad,
              (Stroke){RING_WIDTH * radius_px, colour_of(damage->body)});

    draw_sides(canvas, damage, shape, centre, radius_px);
    draw_part(canvas, ENGINE, 1, centre, radius_px, damage->engine);
    for (int mirror = -1; mirror <= 1; mirror += 2) {
        draw_part(canvas, FRONT_WHEEL, (float)mirror, centre, radius_px, damage->steering);
        draw_part(canvas, REAR_WHEEL, (float)mirror, centre, radius_px, 0);
    }
    canvas_set_opacity(canvas, 1);
}
