#include "view/car_dents.h"

#include <assert.h>

static const char *const HEADS[] = {CAR_HELMET_NODE, "navigator_head"};

static_assert(CAR_MOST_DENTS <= DENTING_MOST_BLOWS, "every dent needs a blow");
static_assert(WHEEL_COUNT + COUNT_OF(HEADS) <= DENTING_MOST_GUARDS,
              "the hubs and the heads need guards");

#define HUB_GUARD_SHARE 0.55f /* of the wheel's radius: it takes in the upright and the brake */
#define HEAD_GUARD_M 0.2f
#define HEAD_OVER_NECK_M 0.13f

#define STOUT_BUCKLING 0.3f
#define SHEET_BUCKLING 1.0f
#define TORN_BATTERING 0.6f

/* A scrape deepens a dent in every tick, and need not be worked out in every frame. */
#define LEAST_CHANGE_M 0.006f

static Denting blows_of(const DamageFrame *damage, Vec3 origin) {
    Denting denting = {0};
    for (int i = 0; i < damage->dent_count; i++) {
        const Dent *dent = &damage->dents[i];
        if (dent->reach_m > 0) {
            denting.blows[denting.blow_count++] =
                (Blow){v3_add(dent->centre, origin), dent->reach_m, dent->push_m};
        }
    }
    return denting;
}

static void add_guards(Denting *denting, const Car *car) {
    const CarShape *shape = &car->shape;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        denting->guards[denting->guard_count++] =
            (Guard){v3_add(shape->hubs[wheel], shape->centre_in_model),
                    HUB_GUARD_SHARE * shape->wheel_radius_m};
    }
    for (int i = 0; i < COUNT_OF(HEADS); i++) {
        int helmet = model_find_node(&car->model, HEADS[i]);
        if (helmet >= 0) {
            Vec3 neck = model_node_origin(&car->model.nodes[helmet]);
            denting->guards[denting->guard_count++] =
                (Guard){v3_add_scaled(neck, V3_UP, HEAD_OVER_NECK_M), HEAD_GUARD_M};
        }
    }
}

static bool is_panel(const Car *car, int part) {
    return model_name_starts_with(car->model.nodes[car->shape.parts[part].node].name, "panel");
}

bool car_is_sheet(const Car *car, int part) {
    if (part >= 0) {
        return is_panel(car, part);
    }
    bool panelled = false;
    for (int i = 0; i < car->shape.part_count; i++) {
        panelled |= is_panel(car, i);
    }
    return !panelled;
}

Denting car_denting(const Car *car, const DamageFrame *damage) {
    Denting denting = blows_of(damage, car->shape.centre_in_model);
    denting.buckling = car_is_sheet(car, -1) ? SHEET_BUCKLING : STOUT_BUCKLING;
    add_guards(&denting, car);
    return denting;
}

static bool reaches(const Blow *blow, Box bounds) {
    Vec3 nearest = glms_vec3_minv(glms_vec3_maxv(blow->centre, bounds.low), bounds.high);
    return v3_distance(nearest, blow->centre) < blow->reach_m;
}

Denting car_part_denting(const Car *car, const Denting *frame, int index, bool torn) {
    const CarPart *part = &car->shape.parts[index];
    Vec3 origin = car->shape.centre_in_model;
    Box bounds = {v3_add(part->bounds.low, origin), v3_add(part->bounds.high, origin)};
    Denting denting = *frame;
    denting.blow_count = 0;
    for (int i = 0; i < frame->blow_count; i++) {
        if (reaches(&frame->blows[i], bounds)) {
            denting.blows[denting.blow_count++] = frame->blows[i];
        }
    }
    denting.buckling = car_is_sheet(car, index) ? SHEET_BUCKLING : STOUT_BUCKLING;
    denting.battering = torn ? TORN_BATTERING : 0;
    denting.dark = torn;
    return denting;
}

static bool blow_differs(const Blow *one, const Blow *other) {
    return v3_distance(one->centre, other->centre) > LEAST_CHANGE_M ||
           v3_distance(one->push_m, other->push_m) > LEAST_CHANGE_M ||
           fabsf(one->reach_m - other->reach_m) > LEAST_CHANGE_M;
}

bool denting_differs(const Denting *one, const Denting *other) {
    bool differs = one->blow_count != other->blow_count || one->battering != other->battering ||
                   one->dark != other->dark;
    for (int i = 0; i < one->blow_count && !differs; i++) {
        differs = blow_differs(&one->blows[i], &other->blows[i]);
    }
    return differs;
}

bool car_lens_is_out(const DamageFrame *damage, Vec3 place, int part) {
    Denting denting = blows_of(damage, v3(0, 0, 0));
    return (part >= 0 && damage->parts[part].torn) ||
           v3_length(denting_push_m(&denting, place)) >= DENTING_CRUSHED_M;
}

int car_part_of_node(const Car *car, int node) {
    for (; node >= 0; node = car->model.nodes[node].parent) {
        for (int part = 0; part < car->shape.part_count; part++) {
            if (car->shape.parts[part].node == node) {
                return part;
            }
        }
    }
    return -1;
}
