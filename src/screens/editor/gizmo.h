/* gizmo.h: the handles that move, turn and scale the selection. It keeps its size on the screen. */
#pragma once

#include "editor/edits.h"
#include "view/wires.h"

typedef enum {
    GIZMO_MOVE,
    GIZMO_TURN,
    GIZMO_SCALE,
    GIZMO_MODES
} GizmoMode;

typedef enum {
    HANDLE_X,
    HANDLE_Y,
    HANDLE_Z,
    HANDLE_FREE, /* it moves over the ground, or scales */
    HANDLE_NONE
} GizmoHandle;

typedef struct {
    GizmoMode mode;
    Vec3 centre;
    Vec3 axes[HANDLE_FREE]; /* one that is zero has no handle */
    float unit_px;
} Gizmo;

/* A lone road point turns about the road, which banks it. Only props and lights can be tipped. */
Gizmo gizmo_of(GizmoMode mode, const Selection *selection, const Things *things, float unit_px);

GizmoHandle gizmo_pick(const Gizmo *gizmo, const Wires *wires, Vec2 at_px);

/* What a drag of a handle does. When `stepped`, it goes by whole metres, 15 degrees or quarters. */
Motion gizmo_motion(const Gizmo *gizmo, const Wires *wires, GizmoHandle handle, Vec2 from_px,
                    Vec2 to_px, bool stepped);

void gizmo_draw(const Gizmo *gizmo, const Wires *wires, GizmoHandle lit);
