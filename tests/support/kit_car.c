#include "support/kit_car.h"

#include "support/testing.h"

#define WHEEL_SIDES 12

const KitShape KIT_TOY = {{{1.4f, 1.3f, 2.3f}}, 1.3f, 0.28f, 0.28f};
const KitShape KIT_HATCHBACK = {{{1.75f, 1.45f, 4}}, 2.5f, 0.3f, 0.2f};
const KitShape KIT_MONSTER_TRUCK = {{{3.8f, 3.2f, 5.3f}}, 3.5f, 0.84f, 1.1f};

/* It lies along X, and with four sides it is a box. */
static const char *prism(const char *name, int sides, Mat4 place) {
    const char *text = arena_printf(test_arena(), "o %s\n", name);
    for (int i = 0; i < 2 * sides; i++) {
        int side = i / 2;
        float angle_rad = 2 * PI * (float)side / (float)sides + (sides == 4 ? PI / 4 : 0);
        float reach = sides == 4 ? sqrtf(2) : 1;
        Vec3 at =
            mat4_point(place, v3(i % 2 ? 1 : -1, reach * cosf(angle_rad), reach * sinf(angle_rad)));
        text = arena_printf(test_arena(), "%sv %g %g %g\n", text, at.x, at.y, at.z);
    }
    const char *ends[] = {"f", "f"};
    for (int i = 0; i < sides; i++) {
        int own = 2 * (i - sides);
        int next = 2 * ((i + 1) % sides - sides);
        text = arena_printf(test_arena(), "%sf %d %d %d %d\n", text, own, next, next + 1, own + 1);
        ends[0] = arena_printf(test_arena(), "%s %d", ends[0], -2 * (i + 1));
        ends[1] = arena_printf(test_arena(), "%s %d", ends[1], own + 1);
    }
    return arena_printf(test_arena(), "%s%s\n%s\n", text, ends[0], ends[1]);
}

const char *kit_box(const char *name, Vec3 centre, Vec3 half_size) {
    return prism(name, 4, glms_scale(glms_translate_make(centre), half_size));
}

static const char *add_wheel(const char *text, const char *name, Mat4 hub, Vec3 half_size) {
    return name ? arena_printf(test_arena(), "%s%s", text,
                               prism(name, WHEEL_SIDES, glms_scale(hub, half_size)))
                : text;
}

const char *kit_car_write(const char *name, const KitCar *car) {
    const KitShape *shape = &car->shape;
    Mat4 moved = car->moved ? *car->moved : glms_mat4_identity();
    float radius_m = shape->wheel_radius_m;
    Vec3 body = v3_scale(v3_sub(shape->size_m, v3(shape->wheel_width_m, radius_m, 0)), 0.5f);
    Mat4 place = glms_scale(glms_translate(moved, v3(0, radius_m + body.y, 0)), body);
    const char *text =
        arena_printf(test_arena(), "%s%s", car->more ? car->more : "", prism("Body", 4, place));
    for (int i = 0; i < COUNT_OF(car->tyres); i++) {
        Mat4 hub = glms_translate(moved, v3(i % 2 ? -body.x : body.x, radius_m,
                                            (i < 2 ? 0.5f : -0.5f) * shape->wheelbase_m));
        Vec3 half_size = v3(shape->wheel_width_m / 2, radius_m, radius_m);
        text = add_wheel(text, car->rims[i], hub, v3_mul(half_size, v3(1, 0.5f, 0.5f)));
        text = add_wheel(text, car->tyres[i], hub, half_size);
    }
    return scratch_file(name, text);
}
