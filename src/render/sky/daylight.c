#include "render/sky/daylight.h"

#define HAZE_IPM (1 / 6500.0f)
#define CLOUD_COVER 0.42f

/* The light changes from sun to moon here, where the table gives neither any strength. */
#define MOONRISE_DEG (-2.0f)
#define STARS_OUT_DEG (-10.0f)
#define LEAST_MOON_HEIGHT 0.5f

/* How much each part of the sky gives to the light on a level surface. Cloud gives the rest. */
#define ZENITH_SHARE 0.55f
#define HORIZON_SHARE 0.36f
#define GLOW_SHARE 0.06f
#define CLOUD_SHARE 0.04f

typedef struct {
    float elevation_deg; /* the sun's */
    Vec3 light;
    Vec3 zenith;
    Vec3 horizon;
    Vec3 glow;
    float exposure;
} Mood;

/* Chosen by eye. Night is far brighter than life, so that the road can be driven. */
// clang-format off
static const Mood MOODS[] = {
    {-12, {{.020f, .028f, .046f}}, {{.0014f, .003f, .009f}}, {{.007f, .011f, .021f}}, {{0, 0, 0}},          17},
    {-6,  {{.008f, .011f, .018f}}, {{.006f, .016f, .038f}},  {{.028f, .039f, .060f}}, {{.09f, .03f, .012f}}, 13},
    {-2,  {{0, 0, 0}},             {{.014f, .035f, .078f}},  {{.080f, .092f, .115f}}, {{.34f, .13f, .025f}}, 8.0f},
    {2,   {{.52f, .20f, .055f}},   {{.024f, .060f, .138f}},  {{.175f, .180f, .200f}}, {{.62f, .28f, .060f}}, 4.3f},
    {8,   {{.88f, .53f, .260f}},   {{.032f, .080f, .210f}},  {{.270f, .285f, .335f}}, {{.60f, .34f, .130f}}, 2.8f},
    {20,  {{1.02f, .81f, .570f}},  {{.036f, .105f, .300f}},  {{.320f, .400f, .510f}}, {{.46f, .34f, .190f}}, 1.85f},
    {50,  {{1.02f, .96f, .860f}},  {{.042f, .125f, .370f}},  {{.370f, .490f, .650f}}, {{.32f, .29f, .240f}}, 1.2f},
};
// clang-format on

static Mood mood_at(float elevation_deg) {
    int next = 1;
    while (next < COUNT_OF(MOODS) - 1 && MOODS[next].elevation_deg < elevation_deg) {
        next++;
    }
    const Mood *low = &MOODS[next - 1];
    const Mood *high = &MOODS[next];
    float share = ramp(low->elevation_deg, high->elevation_deg, elevation_deg);
    return (Mood){
        .elevation_deg = elevation_deg,
        .light = v3_lerp(low->light, high->light, share),
        .zenith = v3_lerp(low->zenith, high->zenith, share),
        .horizon = v3_lerp(low->horizon, high->horizon, share),
        .glow = v3_lerp(low->glow, high->glow, share),
        .exposure = 1 / lerp(1 / low->exposure, 1 / high->exposure, share),
    };
}

/* A full moon stands opposite the sun. It is kept high enough to light the ground. */
static Vec3 moon_direction(Vec3 to_sun) {
    return v3_unit(v3(-to_sun.x, greater(-to_sun.y, LEAST_MOON_HEIGHT), -to_sun.z));
}

Daylight daylight_of(Vec3 to_sun, Vec3 ground_colour) {
    Mood mood = mood_at(degrees(asinf(clamp(to_sun.y, -1, 1))));
    Vec3 to_light = mood.elevation_deg < MOONRISE_DEG ? moon_direction(to_sun) : to_sun;

    Vec3 from_sky = v3_scale(mood.zenith, ZENITH_SHARE);
    from_sky = v3_add_scaled(from_sky, mood.horizon, HORIZON_SHARE);
    from_sky = v3_add_scaled(from_sky, mood.glow, GLOW_SHARE);
    from_sky = v3_add_scaled(from_sky, mood.light, CLOUD_SHARE);
    Vec3 on_ground = v3_add_scaled(from_sky, mood.light, greater(to_light.y, 0));

    return (Daylight){
        .to_light = to_light,
        .night = ramp(MOONRISE_DEG, STARS_OUT_DEG, mood.elevation_deg),
        .light = mood.light,
        .exposure = mood.exposure,
        .to_sun = to_sun,
        .haze_ipm = HAZE_IPM,
        .zenith = mood.zenith,
        .cloud_cover = CLOUD_COVER,
        .horizon = mood.horizon,
        .glow = mood.glow,
        .from_sky = from_sky,
        .from_ground = v3_mul(on_ground, ground_colour),
    };
}
