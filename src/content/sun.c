#include "content/sun.h"

#define AXIAL_TILT_DEG 23.44f
#define DEGREES_AN_HOUR 15

/* The Earth's orbit at the start of 2026, which is midway between leap years. The sun's path on a
 * date in another year differs by up to a fifth of a degree. */
#define MEAN_LONGITUDE_DEG 280.66f
#define MEAN_ANOMALY_DEG 357.28f
#define DEGREES_A_DAY 0.98563f
#define ECCENTRICITY 0.0167f

static float declination_at_rad(Daytime daytime) {
    float days = (float)(daytime.day_of_year - 1) + daytime.time_h / HOURS_PER_DAY;
    float anomaly_rad = radians(MEAN_ANOMALY_DEG + DEGREES_A_DAY * days);

    /* On an ellipse the Earth runs ahead of its mean place for half of the year (Kepler). */
    float longitude_rad =
        radians(MEAN_LONGITUDE_DEG + DEGREES_A_DAY * days) + 2 * ECCENTRICITY * sinf(anomaly_rad);
    return asinf(sinf(radians(AXIAL_TILT_DEG)) * sinf(longitude_rad));
}

Vec3 sun_direction(Daytime daytime) {
    float declination_rad = declination_at_rad(daytime);
    float hour_rad = radians(DEGREES_AN_HOUR * (daytime.time_h - 12));
    float latitude_rad = radians(daytime.latitude_deg);

    float polar = sinf(declination_rad);
    float noonward = cosf(declination_rad) * cosf(hour_rad);
    float east = -cosf(declination_rad) * sinf(hour_rad);
    float up = polar * sinf(latitude_rad) + noonward * cosf(latitude_rad);
    float north = polar * cosf(latitude_rad) - noonward * sinf(latitude_rad);
    return v3(east, up, -north);
}

Daytime daytime_after(Daytime start, float elapsed_s) {
    const float seconds_an_hour = 3600;
    start.time_h += elapsed_s / seconds_an_hour;
    return start;
}
