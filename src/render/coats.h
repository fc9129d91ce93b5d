/* coats.h: what sets instances of one shape apart: paint, a number, dirt and lamps. A coat is a few
 * numbers that the shader lays over the shape's own textures, so it costs no texture memory. */
#pragma once

#include "render/renderer.h"

#define WORLD_MOST_COATS 32 /* in shaders/common/coats.glsl too */

/* Leaves a shape as it is. Every world has it. */
#define COAT_NONE 0

#define COAT_LAMPS 2

/* What a coat does with a material, besides painting and dirtying it. As in coats.glsl. */
typedef enum {
    COAT_PART_PLAIN,
    COAT_PART_PLATE,     /* the number is inked across its UV square */
    COAT_PART_SHELTERED, /* it takes half the dirt */
    COAT_PART_LAMP,      /* the first of COAT_LAMPS: the coat scales its emission */

} CoatPart;

/* Colours are linear. */
typedef struct {
    Vec3 paint;
    float number; /* 1 to 99, or 0 for none */
    Vec3 key;     /* the base colour that becomes the paint; black for none */
    float roof_m; /* the height in the model that mud just fails to reach */
    Vec3 dust_colour;
    float dust; /* 0 to 1 */
    Vec3 mud_colour;
    float mud;
    float lamps[COAT_LAMPS];
} Coat;

/* Gives the index of a new coat, which is like COAT_NONE until it is set. */
int world_add_coat(RenderWorld *world);
void world_set_coat(RenderWorld *world, int index, const Coat *coat);
