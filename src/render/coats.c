#include "render/world_parts.h"

#include <assert.h>

/* These are in shaders/common/coat.glsl too. */
enum {
    DIGITS_UNIT = 4,
    NOISE_UNIT
};

#define HIGHEST_ROOF_M 8.0f /* in shaders/common/coat.glsl too */

static PackedCoat packed(const Coat *coat) {
    const Vec4 rows[] = {
        glms_vec4(glms_vec3_sqrt(coat->paint), coat->number / UINT8_MAX),
        glms_vec4(glms_vec3_sqrt(coat->key), coat->roof_m / HIGHEST_ROOF_M),
        glms_vec4(glms_vec3_sqrt(coat->dust_colour), coat->dust),
        glms_vec4(glms_vec3_sqrt(coat->mud_colour), sqrtf(coat->mud)),
    };
    PackedCoat out = {.lamps = {coat->lamps[0], coat->lamps[1]}};
    for (int i = 0; i < 4 * COUNT_OF(rows); i++) {
        out.bytes[i / 4][i % 4] = unit_to_byte(rows[i / 4].raw[i % 4]);
    }
    return out;
}

static int add_coat(Coats *coats) {
    assert(coats->count < WORLD_MOST_COATS);
    coats->all[coats->count] = packed(&(Coat){.roof_m = 1, .lamps = {1, 1}});
    return coats->count++;
}

void coats_create(Coats *coats, GpuPool *pool, Image digits) {
    static uint8_t no_ink[4];
    if (!digits.pixels) {
        digits = (Image){no_ink, 1, 1};
    }
    coats->digits = texture_create(pool, &(TextureDesc){.format = GL_RGBA8,
                                                        .width = digits.width,
                                                        .height = digits.height,
                                                        .mips = true,
                                                        .pixels = digits.pixels,
                                                        .label = "digits"});
    add_coat(coats);
}

void coats_bind(const Coats *coats, Ring *ring, GLuint noise) {
    ring_bind_block(ring, BLOCK_COATS, coats->all, sizeof coats->all);
    glBindTextureUnit(DIGITS_UNIT, coats->digits);
    glBindTextureUnit(NOISE_UNIT, noise);
}

int world_add_coat(RenderWorld *world) {
    return add_coat(&world->instances.coats);
}

void world_set_coat(RenderWorld *world, int index, const Coat *coat) {
    Coats *coats = &world->instances.coats;
    assert(index > COAT_NONE && index < coats->count);
    coats->all[index] = packed(coat);
}
