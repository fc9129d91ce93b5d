#include "screens/editor/parts.h"

/* In units. */
#define PICK_REACH 12.0f
#define SLACK 4.0f /* a press that moves no further is a click */

static const char *const DRAG_LABELS[] = {
    [GIZMO_MOVE] = "Move", [GIZMO_TURN] = "Turn", [GIZMO_SCALE] = "Scale"};

bool pointer_has_gizmo(const EditorScreen *screen) {
    return screen->selection.count > 0 && !screen_carries(screen);
}

static Gizmo gizmo_now(const EditorScreen *screen, GizmoMode mode) {
    return gizmo_of(mode, &screen->selection, screen_things(screen), screen->unit_px);
}

void pointer_look(EditorScreen *screen) {
    const Draft *shown = screen->workshop->shown;
    bool free = !screen->over_panel && !screen->steering && screen->drag.kind == DRAG_NONE;
    screen->ground = pick_ground(shown, wires_ray(&screen->wires, screen->pointer_px));
    screen->hovered = NO_THING;
    screen->hovered_handle = HANDLE_NONE;
    if (free && pointer_has_gizmo(screen)) {
        Gizmo gizmo = gizmo_now(screen, screen->mode);
        screen->hovered_handle = gizmo_pick(&gizmo, &screen->wires, screen->pointer_px);
    }
    if (free && screen->hovered_handle == HANDLE_NONE && !screen_carries(screen)) {
        const Thing *thing =
            pick_thing(screen_things(screen), shown, &screen->wires, screen->pointer_px,
                       TOOLS[screen->tool].kinds, PICK_REACH * screen->unit_px);
        screen->hovered = thing ? thing->id : NO_THING;
    }
    placing_follow(screen);
}

static void take_hold(EditorScreen *screen, GizmoMode mode, GizmoHandle handle) {
    screen->drag.kind = DRAG_THINGS;
    screen->drag.gizmo = gizmo_now(screen, mode);
    screen->drag.handle = handle;
}

static void tell_if_selection_is_full(EditorScreen *screen) {
    if (screen->selection.count == SELECTION_MOST) {
        editor_screen_say(screen, false, "No more than %d can be selected", SELECTION_MOST);
    }
}

static void press(EditorScreen *screen) {
    Selection *selection = &screen->selection;
    screen->drag = (Drag){.from_px = screen->pointer_px};
    if (tool_is_brush(screen->tool)) {
        brush_begin(screen);
    } else if (screen->hovered_handle != HANDLE_NONE && !screen->modifiers.shift) {
        take_hold(screen, screen->mode, screen->hovered_handle);
    } else if (screen->hovered.index >= 0 && screen->modifiers.shift) {
        selection_toggle(selection, screen->hovered);
        tell_if_selection_is_full(screen);
    } else if (screen->hovered.index >= 0) {
        if (!selection_holds(selection, screen->hovered)) {
            *selection = (Selection){{screen->hovered}, 1};
        }
        take_hold(screen, GIZMO_MOVE, HANDLE_FREE);
    } else if (screen->modifiers.shift || !placing_add(screen)) {
        screen->drag.kind = DRAG_BOX;
    } else if (pointer_has_gizmo(screen)) {
        take_hold(screen, GIZMO_MOVE, HANDLE_FREE);
    }
}

/* What stands on the land follows the pointer over hills, where a level plane would leave it. */
static Motion motion_of_drag(const EditorScreen *screen) {
    const Drag *drag = &screen->drag;
    const Workshop *workshop = screen->workshop;
    const Thing *first = things_find(&workshop->settled.things, screen->selection.ids[0]);
    Motion motion = gizmo_motion(&drag->gizmo, &screen->wires, drag->handle, drag->from_px,
                                 screen->pointer_px, screen->modifiers.ctrl);
    Vec2 foot_px;
    Vec3 foot = v3_add_scaled(first->at, V3_UP, -first->lift_m);
    if (drag->gizmo.mode == GIZMO_MOVE && drag->handle == HANDLE_FREE && first->grounded &&
        screen->selection.count == 1 && !screen->modifiers.ctrl &&
        wires_pixel(&screen->wires, foot, &foot_px)) {
        Vec2 to_px = glms_vec2_add(foot_px, glms_vec2_sub(screen->pointer_px, drag->from_px));
        GroundPick from = pick_ground(workshop->shown, wires_ray(&screen->wires, foot_px));
        GroundPick to = pick_ground(workshop->shown, wires_ray(&screen->wires, to_px));
        bool foot_is_seen = v3_distance(from.at, foot) < 1;
        motion.shift = to.found && foot_is_seen ? v3_flat(v3_sub(to.at, foot)) : motion.shift;
    }
    return motion;
}

static void drag_things(EditorScreen *screen) {
    Arena scratch = {0};
    Editing editing = workshop_editing(screen->workshop, &scratch);
    Motion *motion = &screen->drag.motion;
    *motion = motion_of_drag(screen);
    ModulePose pose;
    workshop_try(screen->workshop,
                 placing_snap(screen, motion, &pose)
                     ? edit_pose_module(editing, screen->selection.ids[0].index, pose)
                     : edit_move(editing, &screen->selection, motion));
    arena_free(&scratch);
}

static void follow_drag(EditorScreen *screen) {
    Drag *drag = &screen->drag;
    drag->moved |= glms_vec2_distance(drag->from_px, screen->pointer_px) > SLACK * screen->unit_px;
    if (drag->kind == DRAG_THINGS && drag->moved) {
        drag_things(screen);
    } else if (drag->kind == DRAG_STROKE) {
        pointer_look(screen);
        brush_follow(screen);
    }
}

static void select_in_box(EditorScreen *screen) {
    const Things *things = screen_things(screen);
    Rect box = rect_between(screen->drag.from_px, screen->pointer_px);
    screen->selection.count = screen->modifiers.shift ? screen->selection.count : 0;
    for (ThingKind kind = 0; screen->drag.moved && kind < THING_KINDS; kind++) {
        for (int i = 0; TOOLS[screen->tool].kinds & 1U << kind && i < things->counts[kind]; i++) {
            const Thing *thing = &things->of_kind[kind][i];
            Vec2 at_px;
            if (wires_pixel(&screen->wires, thing->at, &at_px) && rect_holds(box, at_px) &&
                !selection_holds(&screen->selection, thing->id)) {
                selection_toggle(&screen->selection, thing->id);
            }
        }
    }
    tell_if_selection_is_full(screen);
}

static void release(EditorScreen *screen) {
    Drag *drag = &screen->drag;
    if (drag->kind == DRAG_THINGS && drag->moved) {
        workshop_change(screen->workshop, workshop_sketch(screen->workshop)->text,
                        DRAG_LABELS[drag->gizmo.mode]);
    } else if (drag->kind == DRAG_BOX) {
        select_in_box(screen);
    } else if (drag->kind == DRAG_STROKE) {
        brush_end(screen);
    }
    drag->kind = DRAG_NONE;
}

void pointer_cancel(EditorScreen *screen) {
    screen->drag = (Drag){0};
    workshop_try(screen->workshop, NULL);
}

static void steer(EditorScreen *screen, Vec2 by_px) {
    const Viewpoint *viewpoint = &screen->wires.viewpoint;
    Flight *flight = &screen->flight;
    if (flight->overhead || screen->modifiers.shift) {
        Vec3 across = axes_to_world(&viewpoint->axes, v3(by_px.x, by_px.y, 0));
        flight_shift(flight, v3_scale(across, viewpoint_pixel_m(viewpoint, screen->anchor)));
    } else {
        flight_turn(flight, glms_vec2_divs(by_px, screen->wires.view.height),
                    screen->steering_button == DESK_MIDDLE ? screen->anchor : flight->eye);
    }
}

void pointer_handle(EditorScreen *screen, const DeskEvent *event, Vec2 last_px) {
    bool idle = screen->drag.kind == DRAG_NONE && !screen->steering;
    if (idle && event->kind != DESK_MOVE) {
        pointer_look(screen);
    }
    if (event->kind == DESK_MOVE) {
        screen->steering ? steer(screen, glms_vec2_sub(event->at_px, last_px))
                         : follow_drag(screen);
    } else if (event->kind == DESK_SCROLL && idle) {
        flight_zoom(&screen->flight, event->notches, screen->ground.at);
    } else if (event->kind == DESK_PRESS && idle && event->button == DESK_LEFT) {
        press(screen);
    } else if (event->kind == DESK_PRESS && idle) {
        screen->steering = true;
        screen->steering_button = event->button;
        screen->anchor = screen->ground.at;
    } else if (event->kind == DESK_RELEASE) {
        event->button == DESK_LEFT ? release(screen) : (void)(screen->steering = false);
    }
}
