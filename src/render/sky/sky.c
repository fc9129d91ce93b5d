#include "render/sky/sky.h"

#include "render/sky/daylight.h"

struct Sky {
    Vec3 ground_colour;
    Daylight daylight;
    GLuint block;
};

Sky *sky_create(Arena *arena, GpuPool *pool, const SkyDesc *desc, Error *error) {
    (void)error;
    Sky *sky = ARENA_NEW(arena, Sky);
    sky->ground_colour = desc->ground_colour;
    sky->block = stream_create(pool);
    sky_set_sun(sky, desc->to_sun);
    return sky;
}

void sky_set_sun(Sky *sky, Vec3 to_sun) {
    if (!glms_vec3_eqv(to_sun, sky->daylight.to_sun)) {
        sky->daylight = daylight_of(to_sun, sky->ground_colour);
        stream_fill(sky->block, &sky->daylight, sizeof sky->daylight);
    }
}

Vec3 sky_to_light(const Sky *sky) {
    return sky->daylight.to_light;
}

float sky_exposure(const Sky *sky) {
    return sky->daylight.exposure;
}

void sky_bind(const Sky *sky) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_DAYLIGHT, sky->block);
}
