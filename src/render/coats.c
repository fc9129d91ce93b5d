#include "render/world_parts.h"

#include <assert.h>

/* These are in shaders/common/coat.glsl too. */
enum {
    DIGITS_UNIT = 4,
    NOISE_UNIT
};

static int add_coat(Coats *coats) {
    assert(coats->count < WORLD_MOST_COATS);
    coats->all[coats->count] = (Coat){.roof_m = 1, .lamps = {1, 1}};
    coats->changed = true;
    return coats->count++;
}

void coats_create(Coats *coats, GpuPool *pool, Image digits) {
    static uint8_t no_ink[4];
    if (!digits.pixels) {
        digits = (Image){no_ink, 1, 1};
    }
    coats->block = stream_create(pool);
    coats->digits = texture_create(pool, &(TextureDesc){.format = GL_RGBA8,
                                                        .width = digits.width,
                                                        .height = digits.height,
                                                        .mips = true,
                                                        .pixels = digits.pixels,
                                                        .label = "digits"});
    add_coat(coats);
}

void coats_bind(Coats *coats, GLuint noise) {
    if (coats->changed) {
        stream_fill(coats->block, coats->all, sizeof coats->all);
        coats->changed = false;
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_COATS, coats->block);
    glBindTextureUnit(DIGITS_UNIT, coats->digits);
    glBindTextureUnit(NOISE_UNIT, noise);
}

int world_add_coat(RenderWorld *world) {
    return add_coat(&world->instances.coats);
}

void world_set_coat(RenderWorld *world, int index, const Coat *coat) {
    Coats *coats = &world->instances.coats;
    assert(index > COAT_NONE && index < coats->count);
    coats->all[index] = *coat;
    coats->changed = true;
}
