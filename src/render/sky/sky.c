#include "render/sky/sky.h"

#include "render/samplers.h"
#include "render/sky/daylight.h"
#include "render/sky/dome.h"
#include "render/sky/glow.h"
#include "render/sky/reflections.h"

#include <string.h>

/* A shorter move of the sun changes no colour that could be seen. */
#define LEAST_SUN_MOVE_RAD 1e-4f
#define LEAST_MIRRORED_MOVE_RAD 6e-4f /* nor this one, in what is mirrored */

/* Red land would throw back none of the blue moonlight, and leave its canyons black. */
#define NIGHT_GROUND v3(0.7f, 0.55f, 0.45f)

/* The exposures between which lamps come on: about sunset, and the end of the afterglow. */
#define LIGHTING_UP_EXPOSURE 4.0f
#define FULLY_LIT_EXPOSURE 7.0f

enum {
    UNIT_CLEAR_SKY = FIRST_SKY_UNIT,
    UNIT_BLURRED_SKY,
    UNIT_RESPONSE,
    UNIT_DOME,
    UNIT_GLOW
};

struct Sky {
    const SkyDef *def;
    Vec3 ground_colour;
    Air *air; /* null under a dome */
    SkyMap map;
    SkyMap glow_map;
    Daylight daylight;

    GLuint block;
    GLuint clear_sky;
    GLuint dome;
    GLuint glow;
    Reflections reflections;
    Vec3 mirrored_to_sun; /* when those were last blurred */
    Clouds clouds;
};

static GLuint map_texture_create(GpuPool *pool, const char *label) {
    TextureDesc desc = {
        .format = GL_RGBA16F, .width = SKY_MAP_COLUMNS, .height = SKY_MAP_ROWS, .label = label};
    GLuint texture = texture_create(pool, &desc);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_REPEAT);
    return texture;
}

static void upload_map(GLuint texture, const SkyMap *map) {
    glTextureSubImage2D(texture, 0, 0, 0, SKY_MAP_COLUMNS, SKY_MAP_ROWS, GL_RGB, GL_FLOAT, map);
}

static void update_glow(Sky *sky) {
    memset(&sky->glow_map, 0, sizeof sky->glow_map);
    glow_add(sky->def, sky->daylight.night, &sky->glow_map);
    upload_map(sky->glow, &sky->glow_map);
    sky->clouds.melted = sky->daylight.night;
}

static void upload(Sky *sky) {
    sky->daylight.ground_colour = v3_lerp(sky->ground_colour, NIGHT_GROUND, sky->daylight.night);
    stream_fill(sky->block, &sky->daylight, sizeof sky->daylight);
    upload_map(sky->clear_sky, &sky->map);
    sky_bind(sky);
    Vec3 to_sun = sky->daylight.to_sun;
    if (!sky->air || v3_distance(to_sun, sky->mirrored_to_sun) > LEAST_MIRRORED_MOVE_RAD) {
        sky->mirrored_to_sun = to_sun;
        reflections_update(&sky->reflections);
    }
}

static bool hang_dome(Sky *sky, GpuPool *pool, Error *error) {
    Arena scratch = {0};
    HdrImage image;
    bool loaded = hdr_image_load(&scratch, sky->def->dome_path, &image, error);
    if (loaded) {
        DomeLight light = dome_measure(&image, sky->def, &sky->map);
        sky->daylight = daylight_of_map(&sky->map, sky->def, light.to_sun, light.sunlight);
        sky->daylight.dome_gain = light.gain;
        sky->daylight.dome_turn_rad = radians(sky->def->dome_turn_deg);
        sky->dome = dome_texture_create(pool, &image);
        upload(sky);

        /* Haze takes its colour from the map, and would be streaked by trees on the horizon. */
        sky_map_smear(&sky->map);
        upload_map(sky->clear_sky, &sky->map);
    }
    arena_free(&scratch);
    return loaded;
}

Sky *sky_create(Arena *arena, GpuPool *pool, const SkyDesc *desc, Error *error) {
    Sky *sky = ARENA_NEW(arena, Sky);
    sky->def = &desc->track->sky;
    bool has_bounce = luminance(sky->def->bounce_colour) > 0;
    sky->ground_colour = has_bounce ? sky->def->bounce_colour : desc->ground_colour;
    sky->block = stream_create(pool);
    sky->clear_sky = map_texture_create(pool, "clear sky");
    sky->glow = map_texture_create(pool, "city's glow");
    if (!reflections_create(pool, &sky->reflections, error)) {
        return NULL;
    }
    if (sky->def->dome_path) {
        return hang_dome(sky, pool, error) ? sky : NULL;
    }
    if (!clouds_create(pool, sky->def->clouds, &sky->clouds, error)) {
        return NULL;
    }
    sky->air = air_create(arena, sky->def->haze);
    sky_set_sun(sky, desc->to_sun);
    return sky;
}

void sky_set_sun(Sky *sky, Vec3 to_sun) {
    if (sky->air && v3_distance(to_sun, sky->daylight.to_sun) > LEAST_SUN_MOVE_RAD) {
        sky->daylight = daylight_of_air(sky->air, sky->def, to_sun, &sky->map);
        upload(sky);
        if (sky_has_glow(sky->def)) {
            update_glow(sky);
        }
    }
}

Vec3 sky_to_light(const Sky *sky) {
    return sky->daylight.to_light;
}

bool sky_casts_shadows(const Sky *sky) {
    return luminance(sky->daylight.light) > 0;
}

float sky_exposure(const Sky *sky) {
    return sky->daylight.exposure;
}

float sky_darkness(const Sky *sky) {
    float dusk = smooth_ramp(LIGHTING_UP_EXPOSURE, FULLY_LIT_EXPOSURE, sky->daylight.exposure);
    return greater(dusk, sky->daylight.night);
}

SkyKind sky_kind(const Sky *sky) {
    if (sky->dome) {
        return SKY_DOME;
    }
    SkyKind night = sky_has_glow(sky->def) ? SKY_GLOWING : SKY_NIGHT;
    return sky->daylight.night > 0 ? night : SKY_DAY;
}

const Clouds *sky_clouds(const Sky *sky) {
    return &sky->clouds;
}

void sky_bind(const Sky *sky) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_DAYLIGHT, sky->block);
    glBindTextureUnit(UNIT_CLEAR_SKY, sky->clear_sky);
    glBindTextureUnit(NEAREST_SKY_UNIT, sky->clear_sky);
    glBindTextureUnit(UNIT_BLURRED_SKY, sky->reflections.blurred_sky);
    glBindTextureUnit(UNIT_RESPONSE, sky->reflections.response);
    glBindTextureUnit(UNIT_DOME, sky->dome);
    glBindTextureUnit(UNIT_GLOW, sky->glow);
}
