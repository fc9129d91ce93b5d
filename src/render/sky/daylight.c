#include "render/sky/daylight.h"

#include "render/sky/glow.h"

#include <string.h>

/* Above the air, balanced so that the noon sun is a warm white. */
#define SUNLIGHT v3(1.28f, 1.26f, 1.22f)

/* Far brighter and bluer than life, so that the road can be driven and it still reads as night. */
#define MOONLIGHT v3(0.018f, 0.028f, 0.048f)
#define MOON_SKY_SHARE 1.4f
#define NIGHT_SKY_SHOWN 0.15f
#define LEAST_MOON_HEIGHT 0.42f

/* Under a city's glow: the moonlight that comes through a full deck of low cloud, and the exposure
 * of an eye that is used to lamps. */
#define DECK_MOON_SHARE 0.45f
#define CITY_EXPOSURE_SHARE 0.88f

/* Between these covers, the deck turns all of the moon's light into a soft one from its side. */
#define DECK_VEILS_MOON 0.4f
#define DECK_HIDES_MOON 0.7f
#define VEILED_MOON_SHARE 0.4f

/* A photographer lifts the shadows, and holds back the sky with a graded filter, most at sunset. */
#define SKY_GAIN 2.5f
#define SKY_SHOWN 0.72f
#define LOW_SUN_SKY_SHOWN 0.28f

/* Direct light is taken as if the sun stood this much higher, which draws out the golden hour. */
#define SUN_LIFT 0.02f
#define LEAST_LIGHT_HEIGHT 0.02f

/* The sun's elevations at which things happen, as it goes down. */
#define SUNSET_FROM_DEG 0.6f
#define SUNSET_TO_DEG (-2.0f)
#define AFTERGLOW_FADES_DEG (-3.0f)
#define MOONRISE_DEG (-5.5f)
#define MOON_FULL_DEG (-9.0f)
#define TWILIGHT_FADES_DEG (-7.0f)
#define TWILIGHT_ENDS_DEG (-13.0f)

/* Twilight dims some thousandfold. Below this light, only a part of each stop is lost. */
#define TWILIGHT_LIGHT 0.16f
#define TWILIGHT_STOPS_KEPT 0.3f

/* Exposure makes up for most of a loss of light, but not all, so that dusk looks dimmer. */
#define NOON_EXPOSURE 1.15f
#define EXPOSURE_STOPS_MADE_UP 0.64f
#define LEAST_LIGHT 0.005f

/* Clouds are lit as if they were lower than they are, so they redden before the land is dark. */
#define GROUND_KM 0.3f
#define CLOUD_KM 0.8f
#define CLOUD_TOPS_SHARE 0.2f /* of their light, which is as the cirrus has it */
#define CIRRUS_KM 3.5f
#define CLOUD_SKY_SHARE 0.45f /* hidden at full cover */
#define CLOUD_SUNLIT_SHARE 0.42f
#define CLOUD_SKYLIT_SHARE 0.8f
#define LOW_SUN_CLOUD_SHARE 0.36f
#define HIGH_SUN_DEG 22.0f
#define OVERCAST_FROM 0.6f
#define OVERCAST_SUN_SHARE 0.3f

/* A track is a few kilometres across, so its air is thickened to give the depth of a wider land. */
#define CLEAN_HAZE_IPM v3(4.5e-5f, 7.0e-5f, 12.5e-5f)
#define DUST_HAZE_IPM v3(11.0e-5f, 10.5e-5f, 10.5e-5f)

/* A full moon stands opposite the sun. It is kept high enough to light the ground. */
static Vec3 moon_direction(Vec3 to_sun) {
    return v3_unit(v3(-to_sun.x, greater(-to_sun.y, LEAST_MOON_HEIGHT), -to_sun.z));
}

static Vec3 above_horizon(Vec3 direction) {
    return v3_unit(v3(direction.x, greater(direction.y, LEAST_LIGHT_HEIGHT), direction.z));
}

/* Draws the sun's sky, and gives the gain that twilight has had. */
static float draw_sunlit_sky(Air *air, Vec3 to_sun, float elevation_deg, SkyMap *map) {
    memset(map, 0, sizeof *map);
    if (elevation_deg <= TWILIGHT_ENDS_DEG) {
        return 0;
    }
    air_add_sky(air, to_sun, v3_scale(SUNLIGHT, SKY_GAIN), map);
    Harmonics diffuse = sky_map_diffuse(map);
    float light = luminance(harmonics_at(&diffuse, V3_UP)) + saturate(to_sun.y);
    float gain = powf(1 + TWILIGHT_LIGHT / greater(light, FLT_MIN), 1 - TWILIGHT_STOPS_KEPT);
    gain = lerp(gain, 1, saturate(light / TWILIGHT_LIGHT / 2));
    gain *= smooth_ramp(TWILIGHT_ENDS_DEG, TWILIGHT_FADES_DEG, elevation_deg);
    sky_map_scale(map, gain);
    return gain;
}

static void add_clouds(Daylight *daylight, const SkyDef *def) {
    Vec3 clear = harmonics_at(&daylight->diffuse, V3_UP);
    daylight->cloud_cover = def->clouds;
    daylight->cirrus_cover = def->cirrus;
    daylight->cloud_share = CLOUD_SKY_SHARE * def->clouds;
    daylight->cloud_colour = v3_add_scaled(v3_scale(clear, CLOUD_SKYLIT_SHARE),
                                           daylight->cloud_light, CLOUD_SUNLIT_SHARE);

    /* An even sky gives (1 + y) / 2 of its light to a surface. */
    Vec4 *terms = daylight->diffuse.terms;
    Vec4 half = glms_vec4(v3_scale(daylight->cloud_colour, daylight->cloud_share / 2), 0);
    for (int i = 0; i < HARMONIC_TERMS; i++) {
        terms[i] = glms_vec4_scale(terms[i], 1 - daylight->cloud_share);
    }
    terms[0] = glms_vec4_add(terms[0], half);
    terms[2] = glms_vec4_add(terms[2], half);

    float overcast = smooth_ramp(OVERCAST_FROM, 1, def->clouds);
    daylight->light = v3_scale(daylight->light, lerp(1, OVERCAST_SUN_SHARE, overcast));
}

static void veil_moon(Daylight *daylight, const SkyDef *def) {
    float veiled = smooth_ramp(DECK_VEILS_MOON, DECK_HIDES_MOON, def->clouds) * daylight->night;
    Vec4 soft = glms_vec4(v3_scale(daylight->light, veiled * VEILED_MOON_SHARE), 0);
    Vec4 *terms = daylight->diffuse.terms;
    terms[0] = glms_vec4_add(terms[0], soft);
    for (int axis = 0; axis < 3; axis++) {
        terms[1 + axis] = glms_vec4_muladds(soft, daylight->to_light.raw[axis], terms[1 + axis]);
    }
    daylight->light = v3_scale(daylight->light, 1 - veiled);
}

static void finish(Daylight *daylight, const SkyDef *def) {
    daylight->haze_ipm = v3_add_scaled(CLEAN_HAZE_IPM, DUST_HAZE_IPM, powf(def->haze, 1.5f));
    daylight->from_sky = harmonics_at(&daylight->diffuse, V3_UP);
    Vec3 on_ground = v3_add_scaled(daylight->from_sky, daylight->light, daylight->to_light.y);
    daylight->exposure =
        NOON_EXPOSURE / powf(greater(luminance(on_ground), LEAST_LIGHT), EXPOSURE_STOPS_MADE_UP);
}

static Vec3 light_at(const Air *air, float altitude_km, Vec3 to_light, Vec3 strength) {
    return v3_mul(air_transmittance(air, altitude_km, to_light.y + SUN_LIFT), strength);
}

Daylight daylight_of_air(Air *air, const SkyDef *def, Vec3 to_sun, SkyMap *map) {
    float elevation_deg = degrees(asinf(clamp(to_sun.y, -1, 1)));
    Daylight daylight = {
        .to_sun = to_sun,
        .to_moon = moon_direction(to_sun),
        .night = smooth_ramp(MOONRISE_DEG, TWILIGHT_ENDS_DEG, elevation_deg),
    };
    float gain = draw_sunlit_sky(air, to_sun, elevation_deg, map);

    Vec3 source = to_sun;
    Vec3 strength =
        v3_scale(SUNLIGHT, gain * smooth_ramp(MOONRISE_DEG, AFTERGLOW_FADES_DEG, elevation_deg));
    float unhidden = smooth_ramp(SUNSET_TO_DEG, SUNSET_FROM_DEG, elevation_deg);
    if (elevation_deg < MOONRISE_DEG) {
        source = daylight.to_moon;
        strength = v3_scale(MOONLIGHT, smooth_ramp(MOONRISE_DEG, MOON_FULL_DEG, elevation_deg));
        strength =
            v3_scale(strength, sky_has_glow(def) ? lerp(1, DECK_MOON_SHARE, def->clouds) : 1);
        unhidden = 1;
        air_add_sky(air, source, v3_scale(strength, SKY_GAIN * MOON_SKY_SHARE), map);
    }
    daylight.to_light = above_horizon(source);
    daylight.light = v3_scale(light_at(air, GROUND_KM, source, strength), unhidden);

    /* Clouds face a low light squarely, and would burn out at the exposure that suits the land. */
    float dimming = lerp(LOW_SUN_CLOUD_SHARE, 1, ramp(0, HIGH_SUN_DEG, elevation_deg));
    strength = v3_scale(strength, dimming);
    daylight.to_cloud_light = source;
    daylight.cirrus_light = light_at(air, CIRRUS_KM, source, strength);
    daylight.cloud_light =
        v3_lerp(light_at(air, CLOUD_KM, source, strength), daylight.cirrus_light, CLOUD_TOPS_SHARE);
    daylight.sky_shown = lerp(LOW_SUN_SKY_SHOWN, SKY_SHOWN, ramp(0, HIGH_SUN_DEG, elevation_deg));
    daylight.sky_shown = lerp(daylight.sky_shown, NIGHT_SKY_SHOWN, daylight.night);
    if (sky_has_glow(def)) {
        glow_add(def, daylight.night / daylight.sky_shown, map);
    }
    daylight.diffuse = sky_map_diffuse(map);
    add_clouds(&daylight, def);
    if (sky_has_glow(def)) {
        veil_moon(&daylight, def);
    }
    finish(&daylight, def);
    daylight.exposure *= lerp(1, CITY_EXPOSURE_SHARE, sky_has_glow(def) ? daylight.night : 0);

    daylight.cloud_colour = v3_scale(daylight.cloud_colour, daylight.sky_shown);
    sky_map_scale(map, daylight.sky_shown);
    return daylight;
}

Daylight daylight_of_map(const SkyMap *map, const SkyDef *def, Vec3 to_light, Vec3 light) {
    Daylight daylight = {
        .to_light = above_horizon(to_light),
        .light = light,
        .to_sun = to_light,
        .diffuse = sky_map_diffuse(map),
    };
    finish(&daylight, def);
    return daylight;
}
