#include "content/sun.h"

#define AXIAL_TILT_DEG 23.44f
#define DAYS_A_YEAR 365.25f
#define MARCH_EQUINOX_DAY 80.5f
#define DEGREES_AN_HOUR 15

Vec3 sun_direction(Daytime daytime) {
    float orbit_rad = 2 * PI * ((float)daytime.day_of_year - MARCH_EQUINOX_DAY) / DAYS_A_YEAR;
    float declination_rad = asinf(sinf(radians(AXIAL_TILT_DEG)) * sinf(orbit_rad));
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
