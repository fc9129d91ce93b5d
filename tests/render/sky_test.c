#include "render/sky/daylight.h"
#include "render/sky/dome.h"
#include "support/testing.h"

#define DOME_WIDTH 720
#define DOME_HEIGHT 360

static const SkyDef FAIR = {.haze = 1, .clouds = 0.4f, .dome_brightness = 1};

static Vec3 sun_at(float elevation_deg) {
    return v3(0, sinf(radians(elevation_deg)), cosf(radians(elevation_deg)));
}

/* Rayleigh's law: the depth of clean air goes as the wavelength to the power of -4, which is 5.7
 * times from 680 to 440 nm. Ozone and dust, which take red as well, bring that down. */
static void air_takes_blue_first_and_more_along_a_slant(void **state) {
    (void)state;
    Air *air = air_create(test_arena(), 0);
    Vec3 overhead = air_transmittance(air, 0, 1);
    Vec3 slanting = air_transmittance(air, 0, sinf(radians(30)));
    assert_near(-logf(overhead.z), 0.25, 0.03);
    assert_between(logf(overhead.z) / logf(overhead.x), 2, 5.7);
    assert_near(logf(slanting.z) / logf(overhead.z), 2, 0.05);
    assert_near(air_transmittance(air, 0, -0.1f).x, 0, 1e-6);
}

static void noon_is_blue_overhead_and_sunset_is_red_beside_the_sun(void **state) {
    (void)state;
    Air *air = air_create(test_arena(), FAIR.haze);
    SkyMap *map = ARENA_NEW(test_arena(), SkyMap);
    daylight_of_air(air, &FAIR, sun_at(50), map);
    Vec3 zenith = map->texels[SKY_MAP_ROWS - 1][0];
    assert_between(zenith.z / zenith.x, 2, 6);
    assert_between(luminance(map->texels[0][0]) / luminance(zenith), 2, 10);

    Daylight sunset = daylight_of_air(air, &FAIR, sun_at(1), map);
    Vec3 sunwards = map->texels[0][SKY_MAP_COLUMNS / 2];
    assert_true(sunwards.x > 3 * sunwards.z);
    assert_true(luminance(sunwards) > 3 * luminance(map->texels[0][0]));
    assert_true(sunset.light.x > 4 * sunset.light.z);
}

/* A step is five seconds of the day at the equator. */
static void nothing_jumps_from_afternoon_to_night(void **state) {
    (void)state;
    const float step_deg = 0.02f;
    const float most_change = 0.05f; /* as exposed: the setting sun is about 3, and the moon 0.35 */
    Air *air = air_create(test_arena(), FAIR.haze);
    SkyMap *map = ARENA_NEW(test_arena(), SkyMap);
    Daylight last = daylight_of_air(air, &FAIR, sun_at(4), map);
    for (int step = 1; step < 900; step++) {
        Daylight now = daylight_of_air(air, &FAIR, sun_at(4 - step_deg * (float)step), map);
        assert_near(now.exposure / last.exposure, 1, 0.02);
        assert_near(luminance(now.from_sky) / luminance(last.from_sky), 1, 0.03);

        Vec3 beam = v3_scale(now.to_light, luminance(now.light));
        Vec3 last_beam = v3_scale(last.to_light, luminance(last.light));
        assert_near(v3_distance(beam, last_beam) * now.exposure, 0, most_change);
        assert_near(v3_distance(now.cloud_light, last.cloud_light) * now.exposure, 0, most_change);
        last = now;
    }
    assert_near(last.night, 1, 1e-6);
    assert_true(last.to_light.y > 0.3f && luminance(last.light) > 0);
}

/* A surface tilted from an even sky sees (1 + cos tilt) / 2 of it. */
static void an_even_sky_lights_a_surface_by_how_much_of_it_is_seen(void **state) {
    (void)state;
    SkyMap *map = ARENA_NEW(test_arena(), SkyMap);
    for (int i = 0; i < SKY_MAP_ROWS * SKY_MAP_COLUMNS; i++) {
        map->texels[i / SKY_MAP_COLUMNS][i % SKY_MAP_COLUMNS] = v3(1, 1, 1);
    }
    Harmonics diffuse = sky_map_diffuse(map);
    const Vec3 normals[] = {V3_UP, v3(0.6f, 0.8f, 0), v3(0.6f, 0, -0.8f), v3(0, -1, 0)};
    for (int i = 0; i < COUNT_OF(normals); i++) {
        assert_near(harmonics_at(&diffuse, normals[i]).y, (1 + normals[i].y) / 2, 0.005);
    }
}

/* The sky is 1, and the sun 4,096 over one degree each way, at 30 degrees up and due east. */
static HdrImage sunny_picture(void) {
    HdrImage image = {ARENA_ARRAY(test_arena(), HdrTexel, DOME_WIDTH * DOME_HEIGHT), DOME_WIDTH,
                      DOME_HEIGHT};
    for (int i = 0; i < DOME_WIDTH * DOME_HEIGHT; i++) {
        int x = i % DOME_WIDTH - DOME_WIDTH * 3 / 4;
        int y = i / DOME_WIDTH - DOME_HEIGHT / 3;
        bool in_sun = (x == -1 || x == 0) && (y == -1 || y == 0);
        image.texels[i] = (HdrTexel){{128, 128, 128, in_sun ? 141 : 129}};
    }
    return image;
}

static void a_domes_sun_is_found_and_taken_out_of_its_sky(void **state) {
    (void)state;
    HdrImage image = sunny_picture();
    SkyMap *map = ARENA_NEW(test_arena(), SkyMap);
    DomeLight light = dome_measure(&image, &FAIR, map);
    float level = cosf(radians(30));
    assert_near(degrees(v3_distance(light.to_sun, v3(level, 0.5f, 0))), 0, 0.2);
    assert_near(light.sunlight.y / light.gain, 4095 * square(radians(1)) * level / PI, 0.005);

    Harmonics diffuse = sky_map_diffuse(map);
    assert_near(harmonics_at(&diffuse, light.to_sun).y / light.gain, 0.75, 0.01);

    SkyDef turned = FAIR;
    turned.dome_turn_deg = 90;
    light = dome_measure(&image, &turned, map);
    assert_near(degrees(v3_distance(light.to_sun, v3(0, 0.5f, level))), 0, 0.2);
}

static void a_city_lights_the_low_sky_over_it_and_only_at_night(void **state) {
    (void)state;
    SkyDef city = FAIR;
    city.glow_colour = v3(1, 0.3f, 0.1f);
    city.glow = 1;
    city.glow_from_deg = 180;
    Air *air = air_create(test_arena(), FAIR.haze);
    SkyMap *map = ARENA_NEW(test_arena(), SkyMap);

    Daylight moonlit = daylight_of_air(air, &FAIR, sun_at(-40), map);
    Daylight glowing = daylight_of_air(air, &city, sun_at(-40), map);
    Vec3 south = map->texels[0][SKY_MAP_COLUMNS / 2];
    assert_true(south.x > 1.5f * south.z);
    assert_true(south.x > 1.5f * map->texels[0][0].x);
    assert_true(south.x > 5 * map->texels[SKY_MAP_ROWS - 1][0].x);
    assert_true(glowing.from_sky.x > 1.5f * moonlit.from_sky.x);

    Daylight noon = daylight_of_air(air, &FAIR, sun_at(50), map);
    assert_near(daylight_of_air(air, &city, sun_at(50), map).from_sky.x, noon.from_sky.x, 0);

    assert_true(luminance(glowing.light) > 0);
    city.clouds = 0.8f;
    assert_near(luminance(daylight_of_air(air, &city, sun_at(-40), map).light), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_city_lights_the_low_sky_over_it_and_only_at_night),
        cmocka_unit_test(air_takes_blue_first_and_more_along_a_slant),
        cmocka_unit_test(noon_is_blue_overhead_and_sunset_is_red_beside_the_sun),
        cmocka_unit_test(nothing_jumps_from_afternoon_to_night),
        cmocka_unit_test(an_even_sky_lights_a_surface_by_how_much_of_it_is_seen),
        cmocka_unit_test(a_domes_sun_is_found_and_taken_out_of_its_sky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
