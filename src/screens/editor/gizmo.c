#include "screens/editor/gizmo.h"

#include "screens/editor/picking.h"
#include "ui/theme.h"

/* In units. */
#define RADIUS 74.0f
#define REACH 9.0f
#define HUB_RADIUS 7.0f
#define KNOB_RADIUS 6.0f
#define LINE_WIDTH 2.6f
#define RIM_WIDTH 2.0f

#define ARROW_START_SHARE 0.2f
#define SCALE_RING_SHARE 0.7f
#define SCALE_KNOBS 4
#define RING_SIDES 40

/* The cosine past which an arrow points at the eye, and cannot be dragged. */
#define END_ON 0.97f

#define TURN_STEP_DEG 15.0f
#define GROWTH_STEP 0.25f
#define LEAST_SCALE 0.05f

static const Colour COLOURS[] = {[HANDLE_X] = {240, 72, 72, 255},
                                 [HANDLE_Y] = {120, 220, 80, 255},
                                 [HANDLE_Z] = {72, 148, 255, 255},
                                 [HANDLE_FREE] = {245, 241, 232, 255}};
static const Colour LIT = {255, 214, 64, 255};
static const Colour RIM = {13, 14, 18, 130};

Gizmo gizmo_of(GizmoMode mode, const Selection *selection, const Things *things, float unit_px) {
    Gizmo gizmo = {
        mode, selection_centre(selection, things), {v3(1, 0, 0), V3_UP, v3(0, 0, 1)}, unit_px};
    const Thing *last = selection_last(selection, things);
    bool alone = selection->count == 1;
    if (mode == GIZMO_TURN && !(alone && last->id.kind >= THING_PROP)) {
        gizmo.axes[HANDLE_X] = gizmo.axes[HANDLE_Z] = v3(0, 0, 0);
    }
    if (mode == GIZMO_TURN && alone && last->id.kind == THING_POINT) {
        gizmo.axes[HANDLE_Y] = v3(0, 0, 0);
        gizmo.axes[HANDLE_Z] = v3_from_heading(radians(last->angles_deg.y));
    }
    return gizmo;
}

static float radius_m(const Gizmo *gizmo, const Wires *wires) {
    return RADIUS * gizmo->unit_px * viewpoint_pixel_m(&wires->viewpoint, gizmo->centre);
}

static Vec3 line_of_sight(const Gizmo *gizmo, const Wires *wires) {
    const Viewpoint *viewpoint = &wires->viewpoint;
    return viewpoint->orthographic ? viewpoint->axes.forward
                                   : v3_unit(v3_sub(gizmo->centre, viewpoint->eye));
}

static bool has_handle(const Gizmo *gizmo, const Wires *wires, GizmoHandle handle) {
    if (handle == HANDLE_FREE || gizmo->mode == GIZMO_SCALE) {
        return handle == HANDLE_FREE && gizmo->mode != GIZMO_TURN;
    }
    Vec3 axis = gizmo->axes[handle];
    return v3_length(axis) > 0 &&
           (gizmo->mode == GIZMO_TURN || fabsf(v3_dot(axis, line_of_sight(gizmo, wires))) < END_ON);
}

static Vec3 on_arrow(const Gizmo *gizmo, const Wires *wires, GizmoHandle handle, float share) {
    return v3_add_scaled(gizmo->centre, gizmo->axes[handle], share * radius_m(gizmo, wires));
}

static Vec3 on_ring(const Gizmo *gizmo, const Wires *wires, GizmoHandle handle, int corner) {
    Vec3 outward = glms_quat_rotatev(glms_quat_from_vecs(V3_UP, gizmo->axes[handle]),
                                     v3_from_heading(2 * PI * (float)corner / RING_SIDES));
    return v3_add_scaled(gizmo->centre, outward, radius_m(gizmo, wires));
}

static float distance_px(const Gizmo *gizmo, const Wires *wires, GizmoHandle handle, Vec2 at_px) {
    if (handle == HANDLE_FREE) {
        float from_hub_px = wires_distance_px(wires, gizmo->centre, gizmo->centre, at_px);
        return gizmo->mode == GIZMO_SCALE
                   ? fabsf(from_hub_px - SCALE_RING_SHARE * RADIUS * gizmo->unit_px)
                   : from_hub_px - HUB_RADIUS * gizmo->unit_px;
    }
    if (gizmo->mode == GIZMO_MOVE) {
        return wires_distance_px(wires, on_arrow(gizmo, wires, handle, ARROW_START_SHARE),
                                 on_arrow(gizmo, wires, handle, 1), at_px);
    }
    float least_px = INFINITY;
    for (int i = 0; i < RING_SIDES; i++) {
        least_px = lesser(least_px, wires_distance_px(wires, on_ring(gizmo, wires, handle, i),
                                                      on_ring(gizmo, wires, handle, i + 1), at_px));
    }
    return least_px;
}

GizmoHandle gizmo_pick(const Gizmo *gizmo, const Wires *wires, Vec2 at_px) {
    GizmoHandle nearest = HANDLE_NONE;
    float least_px = REACH * gizmo->unit_px;
    for (GizmoHandle handle = 0; handle < HANDLE_NONE; handle++) {
        float away_px =
            has_handle(gizmo, wires, handle) ? distance_px(gizmo, wires, handle, at_px) : INFINITY;
        nearest = away_px < least_px ? handle : nearest;
        least_px = lesser(least_px, away_px);
    }
    return nearest;
}

/* How far along an axis its place is that is nearest to a ray. */
static float along_axis_m(Vec3 centre, Vec3 axis, Ray ray) {
    Vec3 offset = v3_sub(ray.origin, centre);
    float cosine = clamp(v3_dot(axis, ray.direction), -END_ON, END_ON);
    return (v3_dot(offset, axis) - cosine * v3_dot(offset, ray.direction)) / (1 - square(cosine));
}

static Vec3 shift_of(const Gizmo *gizmo, GizmoHandle handle, Ray from, Ray to) {
    if (handle != HANDLE_FREE) {
        Vec3 axis = gizmo->axes[handle];
        return v3_scale(axis, along_axis_m(gizmo->centre, axis, to) -
                                  along_axis_m(gizmo->centre, axis, from));
    }
    Vec3 ends[2] = {0};
    bool meets =
        pick_level(from, gizmo->centre.y, &ends[0]) && pick_level(to, gizmo->centre.y, &ends[1]);
    return meets ? v3_flat(v3_sub(ends[1], ends[0])) : v3(0, 0, 0);
}

static float to_step(float value, float step, bool stepped) {
    return stepped ? step * roundf(value / step) : value;
}

Motion gizmo_motion(const Gizmo *gizmo, const Wires *wires, GizmoHandle handle, Vec2 from_px,
                    Vec2 to_px, bool stepped) {
    Motion motion = {.pivot = gizmo->centre};
    Vec2 hub_px = {0};
    wires_pixel(wires, gizmo->centre, &hub_px);
    Vec2 before = glms_vec2_sub(from_px, hub_px);
    Vec2 after = glms_vec2_sub(to_px, hub_px);
    if (gizmo->mode == GIZMO_MOVE) {
        Vec3 shift = shift_of(gizmo, handle, wires_ray(wires, from_px), wires_ray(wires, to_px));
        for (int axis = 0; axis < 3; axis++) {
            motion.shift.raw[axis] = to_step(shift.raw[axis], 1, stepped);
        }
    } else if (gizmo->mode == GIZMO_TURN) {
        /* Round the hub on the screen, which works for a ring that is seen edge on too. */
        float clockwise_rad = atan2f(glms_vec2_cross(before, after), glms_vec2_dot(before, after));
        motion.axis = gizmo->axes[handle];
        motion.turn_rad = to_step(clockwise_rad, radians(TURN_STEP_DEG), stepped) *
                          copysignf(1, v3_dot(motion.axis, line_of_sight(gizmo, wires)));
    } else {
        float growth = glms_vec2_norm(after) / greater(glms_vec2_norm(before), 1) - 1;
        motion.growth = greater(to_step(growth, GROWTH_STEP, stepped), LEAST_SCALE - 1);
    }
    return motion;
}

static void draw_free_handle(const Gizmo *gizmo, const Wires *wires, Vec2 hub_px, Stroke stroke) {
    bool scales = gizmo->mode == GIZMO_SCALE;
    float radius_px = (scales ? SCALE_RING_SHARE * RADIUS : HUB_RADIUS) * gizmo->unit_px;
    shape_arc(wires->canvas, hub_px, radius_px, 0, 2 * PI, stroke);
    for (int i = 0; scales && i < SCALE_KNOBS; i++) {
        float angle_rad = 2 * PI * ((float)i + 0.5f) / SCALE_KNOBS;
        float knob_px = KNOB_RADIUS * gizmo->unit_px + stroke.width_px;
        shape_arrow(wires->canvas,
                    shape_polar(hub_px, radius_px + KNOB_RADIUS * gizmo->unit_px, angle_rad),
                    knob_px, angle_rad, stroke.colour);
    }
}

static void draw_handle(const Gizmo *gizmo, const Wires *wires, GizmoHandle handle, Stroke stroke) {
    Vec2 hub_px;
    if (!has_handle(gizmo, wires, handle) || !wires_pixel(wires, gizmo->centre, &hub_px)) {
        return;
    }
    if (handle == HANDLE_FREE) {
        draw_free_handle(gizmo, wires, hub_px, stroke);
    } else if (gizmo->mode == GIZMO_MOVE) {
        wire_arrow(wires, on_arrow(gizmo, wires, handle, ARROW_START_SHARE),
                   on_arrow(gizmo, wires, handle, 1), stroke);
    } else {
        wire_circle(wires, gizmo->centre, gizmo->axes[handle], radius_m(gizmo, wires), stroke);
    }
}

void gizmo_draw(const Gizmo *gizmo, const Wires *wires, GizmoHandle lit) {
    float width_px = LINE_WIDTH * gizmo->unit_px;
    for (GizmoHandle handle = 0; handle < HANDLE_NONE; handle++) {
        draw_handle(gizmo, wires, handle, (Stroke){width_px + RIM_WIDTH * gizmo->unit_px / 2, RIM});
        draw_handle(gizmo, wires, handle,
                    (Stroke){width_px, handle == lit ? LIT : COLOURS[handle]});
    }
}
