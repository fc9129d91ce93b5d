#include "screens/editor/flight.h"

#include "content/track/parts.h"

#define FOV_DEG 50.0f
#define STEEPEST_DEG 89.0f
#define TURN_RAD_A_HEIGHT 2.2f
#define ZOOM_A_NOTCH 0.85f
#define NEAREST_M 1.5f
#define LEAST_SPAN_M 8.0f
#define MOST_SPAN_M 12000.0f
#define FRAMING_MARGIN 1.15f
#define NEAR_SIDE_MARGIN 1.15f /* more, as perspective widens the side that is nearer */
#define LEAST_FRAMED_M 12.0f
#define CLEARANCE_M 0.6f

/* High enough to clear most hills, and low enough to be under most haze. */
#define OVERHEAD_HEIGHT_M 320.0f

#define LEAST_SPEED_MPS 14.0f
#define HEIGHTS_A_SECOND 1.1f

static Vec3 forward_of(const Flight *flight) {
    Vec3 level = v3_scale(v3_from_heading(flight->yaw_rad), cosf(flight->dip_rad));
    return v3(level.x, -sinf(flight->dip_rad), level.z);
}

static float span_a_metre(void) {
    return 2 * tanf(radians(FOV_DEG) / 2);
}

RenderCamera flight_camera(const Flight *flight) {
    RenderCamera camera = {.fov_rad = radians(FOV_DEG), .take = flight->take};
    if (flight->overhead) {
        camera.pose = (Pose){v3_add_scaled(flight->middle, V3_UP, OVERHEAD_HEIGHT_M),
                             quat_facing(v3(0, -1, 0), v3(0, 0, -1))};
        camera.ortho_height_m = flight->span_m;
    } else {
        Vec3 forward = forward_of(flight);
        Vec3 left = v3_from_heading(flight->yaw_rad + PI / 2);
        camera.pose = (Pose){flight->eye, quat_facing(forward, v3_cross(forward, left))};
    }
    return camera;
}

static void look_at(Flight *flight, Vec3 middle, float span_m) {
    flight->middle = middle;
    flight->span_m = clamp(span_m, LEAST_SPAN_M, MOST_SPAN_M);
    flight->eye = v3_add_scaled(middle, forward_of(flight), -flight->span_m / span_a_metre());
    flight->take++;
}

void flight_frame(Flight *flight, Box box) {
    look_at(flight, box_centre(box),
            FRAMING_MARGIN * (flight->overhead ? 1 : NEAR_SIDE_MARGIN) *
                greater(glms_vec3_max(box_size(box)), LEAST_FRAMED_M));
}

void flight_switch(Flight *flight, Vec3 middle) {
    look_at(flight, middle,
            flight->overhead ? flight->span_m : v3_distance(flight->eye, middle) * span_a_metre());
    flight->overhead = !flight->overhead;
}

void flight_turn(Flight *flight, Vec2 drag, Vec3 pivot) {
    Axes before = axes_of(flight_camera(flight).pose.rotation);
    Vec3 offset = axes_to_local(&before, v3_sub(flight->eye, pivot));
    flight->yaw_rad = angle_wrap(flight->yaw_rad - TURN_RAD_A_HEIGHT * drag.x);
    flight->dip_rad = clamp(flight->dip_rad + TURN_RAD_A_HEIGHT * drag.y, -radians(STEEPEST_DEG),
                            radians(STEEPEST_DEG));
    Axes after = axes_of(flight_camera(flight).pose.rotation);
    flight->eye = v3_add(pivot, axes_to_world(&after, offset));
}

void flight_shift(Flight *flight, Vec3 by_m) {
    Vec3 *place = flight->overhead ? &flight->middle : &flight->eye;
    *place = glms_vec3_clamp(v3_add(*place, by_m), -2 * TRACK_MOST_COORDINATE_M,
                             2 * TRACK_MOST_COORDINATE_M);
}

void flight_zoom(Flight *flight, float notches, Vec3 towards) {
    float share = powf(ZOOM_A_NOTCH, notches);
    if (flight->overhead) {
        share = clamp(share, LEAST_SPAN_M / flight->span_m, MOST_SPAN_M / flight->span_m);
        flight->span_m *= share;
        flight_shift(flight, v3_scale(v3_flat(v3_sub(towards, flight->middle)), 1 - share));
    } else if (share > 1 || v3_distance(flight->eye, towards) * share > NEAREST_M) {
        flight_shift(flight, v3_scale(v3_sub(towards, flight->eye), 1 - share));
    }
}

void flight_fly(Flight *flight, Vec3 way, float ground_m, float step_s) {
    if (flight->overhead) {
        flight->middle.y = ground_m;
        flight_shift(flight, v3_scale(v3(-way.x, 0, -way.z), flight->span_m * step_s));
        flight_zoom(flight, way.y * step_s / logf(ZOOM_A_NOTCH), flight->middle);
        return;
    }
    float speed_mps = LEAST_SPEED_MPS + HEIGHTS_A_SECOND * greater(flight->eye.y - ground_m, 0);
    Axes level = {v3_from_heading(flight->yaw_rad + PI / 2), V3_UP,
                  v3_from_heading(flight->yaw_rad)};
    flight_shift(flight, v3_scale(axes_to_world(&level, way), speed_mps * step_s));
    flight->eye.y = greater(flight->eye.y, ground_m + CLEARANCE_M);
}
