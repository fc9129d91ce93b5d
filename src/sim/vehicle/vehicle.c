#include "sim/vehicle/vehicle.h"

#include "sim/vehicle/chassis.h"
#include "sim/vehicle/wading.h"

/* A rolling tyre's side force acts this far behind its middle, until it starts to slide. */
#define PNEUMATIC_TRAIL_M 0.05f

/* Off the ground, a tread springs back in about this time. */
#define UNLOADED_RELAXATION_S 0.03f

/* No drive and no crash comes near these. */
#define RUNAWAY_MPS 500.0f
#define RUNAWAY_RADPS 100.0f

static void weigh(Vehicle *vehicle) {
    const CarTuning *tuning = vehicle->tuning;
    vehicle->sprung_kg = tuning->mass_kg - car_wheels_kg(tuning);
    vehicle->inertia_kgm2 = v3(vehicle->sprung_kg * square(tuning->pitch_radius_m),
                               tuning->mass_kg * square(tuning->yaw_radius_m),
                               vehicle->sprung_kg * square(tuning->roll_radius_m));

    float side_n = tuning->mass_kg * GRAVITY_MPS2 / 2;
    vehicle->rest_loads_n[AXLE_FRONT] = side_n * tuning->front_weight_share;
    vehicle->rest_loads_n[AXLE_REAR] = side_n * (1 - tuning->front_weight_share);
}

Vehicle vehicle_from_car(const Car *car) {
    Vehicle vehicle = {.tuning = &car->tuning, .shape = &car->shape, .substeps = VEHICLE_SUBSTEPS};
    weigh(&vehicle);
    return vehicle;
}

void vehicle_retune(Vehicle *vehicle, VehicleState *state) {
    GearboxState *gearbox = &state->drivetrain.gearbox;
    gearbox->gear = int_min(gearbox->gear, vehicle->tuning->gearbox.ratios.count);
    weigh(vehicle);
}

BodyDesc vehicle_body(const Vehicle *vehicle) {
    return (BodyDesc){.points = vehicle->shape->hull,
                      .point_count = vehicle->shape->hull_count,
                      .mass_kg = vehicle->tuning->mass_kg,
                      .inertia_kgm2 = vehicle->inertia_kgm2,
                      .skirt_m = vehicle->tuning->centre_height_m};
}

VehicleState vehicle_standing(const Vehicle *vehicle, Pose place) {
    const CarTuning *tuning = vehicle->tuning;
    VehicleState state = {
        .drivetrain.engine.speed_radps = tuning->engine.idle_rpm / RPM_PER_RADPS,
        .drivetrain.gearbox.gear = 1,
    };
    float height_m = tuning->centre_height_m;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const AxleDef *axle = &tuning->axles[wheel_axle(i)];
        state.wheels[i].suspension = suspension_at_rest(&axle->suspension);
        float squash_m = vehicle->rest_loads_n[wheel_axle(i)] / axle->tyre.stiffness_npm;
        height_m -= (state.wheels[i].suspension.travel_m + squash_m) / WHEEL_COUNT;
    }
    state.body.pose = (Pose){pose_point(place, v3(0, height_m, 0)), place.rotation};
    return state;
}

void vehicle_set_rolling(const Vehicle *vehicle, VehicleState *state, float speed_mps) {
    const GearboxDef *gearbox = &vehicle->tuning->gearbox;
    DrivetrainState *drivetrain = &state->drivetrain;
    float wheel_radps = speed_mps / vehicle->shape->wheel_radius_m;
    state->body.velocity_mps = v3_scale(axes_of(state->body.pose.rotation).forward, speed_mps);
    for (int i = 0; i < WHEEL_COUNT; i++) {
        drivetrain->wheel_radps[i] = wheel_radps;
    }
    drivetrain->gearbox.gear = gearbox_gear_for(gearbox, wheel_radps);
    drivetrain->engine.speed_radps =
        greater(drivetrain->engine.speed_radps,
                wheel_radps * gearbox_ratio(gearbox, drivetrain->gearbox.gear));
}

static void steer(const Vehicle *vehicle, VehicleState *state, float input) {
    const SteeringDef *steering = &vehicle->tuning->steering;
    float lock_rad = radians(steering->lock_deg);
    float most_rad = lock_rad * (1 - state->lock_loss);
    float wanted_rad = clamp(state->pull_rad - input * lock_rad, -most_rad, most_rad);
    state->steer_rad =
        move_towards(state->steer_rad, wanted_rad, radians(steering->rate_degps) * TICK_S);
    for (int i = WHEEL_FL; i <= WHEEL_FR; i++) {
        state->wheels[i].steer_rad =
            car_wheel_steer_rad(vehicle->tuning, vehicle->shape, i, state->steer_rad);
    }
}

static void choose_gear(const Vehicle *vehicle, VehicleState *state, CarControls controls) {
    Vec3 velocity = state->body.velocity_mps;
    float forward_mps = v3_dot(velocity, axes_of(state->body.pose.rotation).forward);
    GearboxSense sense = {
        .controls = controls,
        .pressed = controls.buttons & ~(unsigned)state->input.buttons,
        .driven_radps = drivetrain_driven_radps(vehicle->tuning, &state->drivetrain),
        .ground_radps =
            copysignf(v3_length(velocity), forward_mps) / vehicle->shape->wheel_radius_m,
        .on_ground = state->wheels[WHEEL_RL].load_n + state->wheels[WHEEL_RR].load_n > 0,
    };
    gearbox_step(&vehicle->tuning->gearbox, &state->drivetrain.gearbox, &sense, TICK_S);
}

static CarControls work_pedals(const Vehicle *vehicle, VehicleState *state, CarControls controls,
                               bool held) {
    if (held) {
        controls.brake = 1;
        controls.handbrake = 1;
        return controls;
    }
    choose_gear(vehicle, state, controls);
    return gearbox_pedals(&state->drivetrain.gearbox, controls);
}

/* Springs or tyres that are far too stiff for what they carry gain energy at every substep. Such a
 * car is stopped where it was, before its state overflows and spoils all that it touches. */
static void stop_runaway(const Vehicle *vehicle, VehicleState *state, Pose from) {
    const BodyState *body = &state->body;
    if (glms_vec3_norm2(body->velocity_mps) < square(RUNAWAY_MPS) &&
        glms_vec3_norm2(body->spin_radps) < square(RUNAWAY_RADPS)) {
        return;
    }
    *state = vehicle_standing(vehicle, from);
    state->body.pose = from;
}

void vehicle_step(const Vehicle *vehicle, VehicleState *state, const VehicleWorld *world,
                  CarInput input, bool held) {
    CarControls controls = input_unpack(input);
    steer(vehicle, state, controls.steer);
    CarControls pedals = work_pedals(vehicle, state, controls, held);
    if (world->track->water.count > 0) {
        wading_step(vehicle, state, &world->track->water);
    }
    Pose from = state->body.pose;
    chassis_step(vehicle, state, world, &pedals);
    stop_runaway(vehicle, state, from);
    state->input = input;

    for (int i = 0; i < WHEEL_COUNT; i++) {
        WheelState *wheel = &state->wheels[i];
        wheel->turn_rad += state->drivetrain.wheel_radps[i] * TICK_S;
        wheel->turn_rad -= 2 * PI * rintf(wheel->turn_rad / (2 * PI));
        if (wheel->load_n == 0) {
            wheel->tyre.slip_ratio *= 1 - TICK_S / UNLOADED_RELAXATION_S;
            wheel->tyre.side_slip *= 1 - TICK_S / UNLOADED_RELAXATION_S;
        }
    }
}

Vec3 vehicle_tyre_point(const Vehicle *vehicle, const VehicleState *state, int wheel) {
    Vec3 hub = vehicle->shape->hubs[wheel];
    hub.y += state->wheels[wheel].suspension.travel_m;
    Vec3 axle = axes_of(state->body.pose.rotation).left;
    Vec3 normal = state->wheels[wheel].normal;
    float from_side = v3_dot(normal, axle);
    Vec3 point = v3_add_scaled(pose_point(state->body.pose, hub), axle,
                               -from_side * vehicle->shape->wheel_width_m / 2);
    return v3_add_scaled(point, v3_add_scaled(normal, axle, -from_side),
                         -vehicle->shape->wheel_radius_m);
}

static float steering_torque_nm(const Vehicle *vehicle, const VehicleState *state,
                                const Surfaces *surfaces) {
    const CarTuning *tuning = vehicle->tuning;
    float torque_nm = 0;
    for (int i = WHEEL_FL; i <= WHEEL_FR; i++) {
        const WheelState *wheel = &state->wheels[i];
        float slip = tyre_slip_share(&tuning->axles[AXLE_FRONT].tyre,
                                     &surfaces->defs[wheel->surface], wheel->tyre);
        float trail_m = tuning->steering.trail_m + PNEUMATIC_TRAIL_M * (1 - saturate(slip));
        torque_nm -= wheel->force.left_n * trail_m;
    }
    return torque_nm;
}

void vehicle_describe(const Vehicle *vehicle, const VehicleState *state, const Surfaces *surfaces,
                      CarFrame *out) {
    CarControls pedals = gearbox_pedals(&state->drivetrain.gearbox, input_unpack(state->input));
    out->pose = state->body.pose;
    out->velocity_mps = state->body.velocity_mps;
    out->spin_radps = state->body.spin_radps;
    out->rpm = state->drivetrain.engine.speed_radps * RPM_PER_RADPS;
    out->engine_load = state->drivetrain.engine.load;
    out->boost = state->drivetrain.engine.boost;
    out->gear = state->drivetrain.gearbox.gear;
    out->steer = pedals.steer;
    out->throttle = pedals.throttle;
    out->brake = pedals.brake;
    out->steering_torque_nm = steering_torque_nm(vehicle, state, surfaces);

    for (int i = 0; i < WHEEL_COUNT; i++) {
        const WheelState *wheel = &state->wheels[i];
        out->wheels[i] = (WheelFrame){
            .travel_m = wheel->suspension.travel_m,
            .steer_rad = wheel->steer_rad,
            .turn_rad = wheel->turn_rad,
            .spin_radps = state->drivetrain.wheel_radps[i],
            .load_n = wheel->load_n,
            .forward_force_n = wheel->force.forward_n,
            .left_force_n = wheel->force.left_n,
            .slip_angle_rad = asinf(clamp(wheel->tyre.side_slip, -1, 1)),
            .slip_ratio = wheel->tyre.slip_ratio,
            .surface = wheel->surface,
        };
    }
}
