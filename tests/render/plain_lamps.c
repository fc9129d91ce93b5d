#include "render/plain_lamps.h"

static double cone_share(const Lamp *lamp, Vec3 outwards) {
    if (lamp->outer_rad == 0) {
        return 1;
    }
    double edge = cos((double)lamp->outer_rad);
    double share =
        ((double)v3_dot(outwards, lamp->direction) - edge) / (cos((double)lamp->inner_rad) - edge);
    return pow(fmin(fmax(share, 0), 1), 2);
}

Vec3 plain_lux(const Lamp *lamps, int count, Vec3 place, Vec3 normal) {
    Vec3 sum = v3(0, 0, 0);
    for (const Lamp *lamp = lamps; lamp < lamps + count; lamp++) {
        double distance_m = v3_distance(place, lamp->position);
        if (distance_m < lamp->range_m) {
            Vec3 outwards = v3_unit(v3_sub(place, lamp->position));
            double facing = v3_length(normal) > 0 ? saturate(-v3_dot(normal, outwards)) : 1;
            double window = pow(1 - pow(distance_m / lamp->range_m, 4), 2);
            double share = facing * window * cone_share(lamp, outwards) /
                           (pow(distance_m, 2) + pow(lamp->radius_m, 2));
            sum = v3_add_scaled(sum, lamp->intensity_cd, (float)share);
        }
    }
    return sum;
}
