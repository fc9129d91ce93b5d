#include "screens/viewer/exhibit.h"

#include "screens/viewer/exhibit_damage.h"

/* A share of the radius: about what a tyre gives under the car's weight. */
#define TYRE_SQUASH 0.04f

#define DEGREES_A_SEXTANT 60

float exhibit_resting_travel(const Car *car) {
    const AxleDef *axles = car->tuning.axles;
    return axles[AXLE_FRONT].suspension.sag_share + axles[AXLE_REAR].suspension.sag_share - 1;
}

static float spin_radps(const Exhibit *exhibit, const Car *car) {
    return exhibit->speed_kmh / KMH_PER_MPS / car->shape.wheel_radius_m;
}

/* A sine wave, taken up from wherever the travel is. */
static void cycle(Exhibit *exhibit, float step_s) {
    float phase_rad = exhibit->falling ? PI - asinf(exhibit->travel) : asinf(exhibit->travel);
    phase_rad += 2 * PI * exhibit->cycle_hz * step_s;
    exhibit->travel = sinf(phase_rad);
    exhibit->falling = cosf(phase_rad) < 0;
}

void exhibit_advance(Exhibit *exhibit, const Car *car, float step_s) {
    if (exhibit->cycle_hz > 0) {
        cycle(exhibit, step_s);
    }
    exhibit->turn_rad = angle_wrap(exhibit->turn_rad + spin_radps(exhibit, car) * step_s);
}

static Vec3 axle_middle(const CarShape *shape, const WheelFrame *wheels, int left, int right) {
    Vec3 middle = v3_lerp(shape->hubs[left], shape->hubs[right], 0.5f);
    return v3_add_scaled(middle, V3_UP, wheels[left].travel_m);
}

static Pose standing_pose(const CarShape *shape, const WheelFrame *wheels) {
    Vec3 front = axle_middle(shape, wheels, WHEEL_FL, WHEEL_FR);
    Vec3 rear = axle_middle(shape, wheels, WHEEL_RL, WHEEL_RR);
    float nose_down_rad = atan2f(front.y - rear.y, front.z - rear.z);
    Pose pose = {.rotation = glms_quatv(nose_down_rad, v3(1, 0, 0))};
    pose.position.y = shape->wheel_radius_m * (1 - TYRE_SQUASH) - pose_point(pose, front).y;
    return pose;
}

static Dirt dirt_of(const Exhibit *exhibit, const Surfaces *surfaces) {
    const SurfaceDef *dustiest = surfaces->defs;
    const SurfaceDef *muddiest = surfaces->defs;
    for (int i = 0; i < surfaces->count; i++) {
        const SurfaceDef *surface = &surfaces->defs[i];
        dustiest = surface->dust > dustiest->dust ? surface : dustiest;
        muddiest = surface->mud > muddiest->mud ? surface : muddiest;
    }
    return (Dirt){{dustiest->soil_colour, exhibit->dust}, {muddiest->soil_colour, exhibit->mud}};
}

CarFrame exhibit_frame(const Exhibit *exhibit, const Car *car, const Surfaces *surfaces) {
    const CarTuning *tuning = &car->tuning;
    CarFrame frame = {
        .rpm = tuning->engine.idle_rpm,
        .steer = exhibit->steer,
        .brake = exhibit->brake,
        .dirt = dirt_of(exhibit, surfaces),
        .damage = exhibit_damage(&car->shape, exhibit->damage),
    };
    float steer_rad = -exhibit->steer * radians(tuning->steering.lock_deg);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        int axle = wheel_axle(wheel);
        float travel = exhibit->travel + (axle == AXLE_FRONT ? exhibit->dive : -exhibit->dive);
        frame.wheels[wheel] = (WheelFrame){
            .travel_m = clamp(travel, -1, 1) * tuning->axles[axle].suspension.travel_m / 2,
            .steer_rad =
                axle == AXLE_FRONT ? car_wheel_steer_rad(tuning, &car->shape, wheel, steer_rad) : 0,
            .turn_rad = exhibit->turn_rad,
            .spin_radps = spin_radps(exhibit, car),
        };
    }
    frame.pose = standing_pose(&car->shape, frame.wheels);
    return frame;
}

/* A primary is full within a sextant of its own hue, and gone two sextants away. */
static float primary(const Exhibit *exhibit, int sextant) {
    float away_deg = remainderf(exhibit->hue_deg - (float)sextant * DEGREES_A_SEXTANT, 360);
    float lost = ramp(1, 2, fabsf(away_deg) / DEGREES_A_SEXTANT);
    return exhibit->brightness * (1 - exhibit->saturation * lost);
}

Vec3 exhibit_paint_srgb(const Exhibit *exhibit) {
    return v3(primary(exhibit, 0), primary(exhibit, 2), primary(exhibit, 4));
}

Vec3 exhibit_paint_linear(const Exhibit *exhibit) {
    Vec3 paint = exhibit_paint_srgb(exhibit);
    return v3(linear_of_srgb(paint.r), linear_of_srgb(paint.g), linear_of_srgb(paint.b));
}
