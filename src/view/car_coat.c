#include "view/car_coat.h"

/* These multiply the emissive colours of the lamps' materials. */
#define TAIL_GLOW 0.3f
#define BRAKE_GLOW 5.0f
#define HEADLIGHT_GLOW 5.0f

/* A brake light has a switch, which closes early in the pedal's travel. */
#define LEAST_BRAKE 0.03f

/* The first dust to settle shows the most. */
#define DUST_SHOWING_POWER 0.65f

enum {
    LAMP_BRAKE,
    LAMP_HEAD
};

static const struct {
    const char *name;
    CoatPart part;
} NAMED_PARTS[] = {
    {"race_number", COAT_PART_PLATE},
    {"cockpit", COAT_PART_SHELTERED},
    {"dial", COAT_PART_SHELTERED},
    {CAR_BRAKE_LIGHT_MATERIAL, COAT_PART_LAMP + LAMP_BRAKE},
    {CAR_HEADLIGHT_MATERIAL, COAT_PART_LAMP + LAMP_HEAD},
};

const CoatPart *car_coat_parts(Arena *arena, const Model *model) {
    CoatPart *parts = ARENA_ARRAY(arena, CoatPart, model->material_count);
    for (int material = 0; material < model->material_count; material++) {
        for (int i = 0; i < COUNT_OF(NAMED_PARTS); i++) {
            if (model_name_starts_with(model->materials[material].name, NAMED_PARTS[i].name)) {
                parts[material] = NAMED_PARTS[i].part;
            }
        }
    }
    return parts;
}

bool car_is_braking(const CarFrame *frame) {
    return frame->brake > LEAST_BRAKE;
}

Coat car_coat(const Entrant *entrant, const CarFrame *frame) {
    const Car *car = entrant->car;
    return (Coat){
        .paint = entrant->paint,
        .number = (float)entrant->number,
        .key = car->tuning.paint_key,
        .roof_m = car->model.bounds.high.y,
        .dust_colour = frame->dirt.dust.colour,
        .dust = powf(frame->dirt.dust.amount, DUST_SHOWING_POWER),
        .mud_colour = frame->dirt.mud.colour,
        .mud = frame->dirt.mud.amount,
        .lamps = {[LAMP_BRAKE] = car_is_braking(frame) ? BRAKE_GLOW : TAIL_GLOW,
                  [LAMP_HEAD] = HEADLIGHT_GLOW},
    };
}
