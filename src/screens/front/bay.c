#include "screens/front/bay.h"

#define ARRIVING_S 0.75f
#define ARRIVING_M 15.0f
#define LEAVING_S 1.4f
#define LEAVING_MPS2 45.0f
#define LONG_AGO_S 100.0f
#define REPAINTING_S 0.06f

/* Shares of the suspension's travel each way. */
#define DIVE 0.45f
#define DROP 0.8f

#define BOUNCE_HZ 1.3f
#define STIFFEST_BOUNCE 1.5f /* times as quick; more than in truth, so that it can be seen */
#define BOUNCE_DECAY 0.22f   /* for each radian */

#define PARKED_STEER (-0.45f)
#define PARKED_DUST 0.12f

Bay bay_create(BayCar car, float stiffness) {
    return (Bay){car, .leaving.kind = NO_CAR, .changed_s = LONG_AGO_S, .dropped_s = LONG_AGO_S,
                 .stiffness = stiffness};
}

static float way_to_come(const Bay *bay) {
    return 1 - saturate(bay->changed_s / ARRIVING_S);
}

void bay_advance(Bay *bay, BayCar car, float stiffness, float step_s) {
    if (car.kind != bay->staying.kind) {
        *bay = (Bay){car,
                     bay->staying,
                     .left_from_m = -ARRIVING_M * square(way_to_come(bay)),
                     .dropped_s = LONG_AGO_S,
                     .stiffness = stiffness,
                     .changes = bay->changes + 1};
    }
    bay->dropped_s = stiffness == bay->stiffness ? bay->dropped_s + step_s : 0;
    bay->stiffness = stiffness;
    bay->changed_s += step_s;
    bay->leaving.kind = bay->changed_s < LEAVING_S ? bay->leaving.kind : NO_CAR;
    bay->staying.paint = v3_lerp(bay->staying.paint, car.paint, lag_share(REPAINTING_S, step_s));
}

/* What is left of a swing of 1, which was `phase_rad` past its peak that long ago. */
static float swing(const Bay *bay, float since_s, float phase_rad) {
    float angle_rad = 2 * PI * BOUNCE_HZ * powf(STIFFEST_BOUNCE, bay->stiffness) * since_s;
    return expf(-BOUNCE_DECAY * angle_rad) * cosf(angle_rad + phase_rad);
}

CarFrame bay_car_frame(const Bay *bay, int place, bool leaving, const Car *car,
                       const Surfaces *surfaces) {
    Exhibit exhibit = {.travel = exhibit_resting_travel(car), .dust = PARKED_DUST};
    float to_come = way_to_come(bay);
    float along_m;
    if (leaving) {
        along_m = bay->left_from_m + LEAVING_MPS2 * square(bay->changed_s) / 2;
        exhibit.speed_kmh = LEAVING_MPS2 * bay->changed_s * KMH_PER_MPS;
        exhibit.dive = -DIVE * (1 - swing(bay, bay->changed_s, 0)) / 2;
    } else {
        along_m = -ARRIVING_M * square(to_come);
        exhibit.speed_kmh = 2 * ARRIVING_M / ARRIVING_S * to_come * KMH_PER_MPS;
        exhibit.brake = to_come > 0 ? 1 : 0;
        exhibit.dive = DIVE * swing(bay, greater(bay->changed_s - ARRIVING_S, 0), 0);
        exhibit.travel += DROP * swing(bay, bay->dropped_s, -PI / 2);
        exhibit.steer = PARKED_STEER * smooth_ramp(ARRIVING_S, 2 * ARRIVING_S, bay->changed_s);
    }
    exhibit.turn_rad = angle_wrap(along_m / car->shape.wheel_radius_m);

    CarFrame frame = exhibit_frame(&exhibit, car, surfaces);
    frame.pose.position = v3_add(frame.pose.position, v3((float)place * BAY_PITCH_M, 0, along_m));
    frame.resets = leaving ? bay->changes - 1 : bay->changes;
    return frame;
}
