#include "app/telemetry.h"

void telemetry_write_header(FILE *file) {
    const char *per_wheel[] = {"travel_m", "load_n", "slip_angle_deg", "slip_ratio", "surface"};
    fputs("time,x,y,z,speed_kmh,rpm,gear,steer,throttle,brake,slip_deg", file);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        for (int i = 0; i < COUNT_OF(per_wheel); i++) {
            fprintf(file, ",%s_%s", WHEEL_NAMES[wheel], per_wheel[i]);
        }
    }
    fputc('\n', file);
}

void telemetry_write_row(FILE *file, const RaceFrame *frame, const Surfaces *surfaces) {
    const CarFrame *car = &frame->cars[0];
    Vec3 at = car->pose.position;
    fprintf(file, "%.4f,%.3f,%.3f,%.3f,%.2f,%.0f,%d,%.3f,%.3f,%.3f,%.2f", frame->time_s, at.x, at.y,
            at.z, v3_length(car->velocity_mps) * KMH_PER_MPS, car->rpm, car->gear, car->steer,
            car->throttle, car->brake, degrees(frame_slip_angle_rad(car)));
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const WheelFrame *wheel = &car->wheels[i];
        fprintf(file, ",%.4f,%.0f,%.2f,%.3f,%s", wheel->travel_m, wheel->load_n,
                degrees(wheel->slip_angle_rad), wheel->slip_ratio,
                surfaces->defs[wheel->surface].name);
    }
    fputc('\n', file);
}
