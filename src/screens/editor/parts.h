/* parts.h: what the files of the editor's screen ask of each other. */
#pragma once

#include "screens/editor/editor_screen.h"

/* In units. */
#define TOP_BAR_HEIGHT 44.0f
#define FOOT_HEIGHT 30.0f
#define TOOL_PANEL_WIDTH 204.0f
#define INSPECTOR_WIDTH 268.0f
#define PANEL_MARGIN 10.0f
#define PANEL_TITLE_HEIGHT 40.0f
#define PANEL_TITLE_SIZE 20.0f

#define MOST_PROBLEMS 16
#define NO_THING ((ThingId){.index = -1})

typedef struct {
    const char *name;
    unsigned kinds;    /* a bit for each ThingKind that it picks */
    const char *hints; /* keys and what they do, in turn, with | between */
} ToolDef;

extern const ToolDef TOOLS[TOOL_COUNT];

static inline Rect rect_between(Vec2 one, Vec2 other) {
    return rect_around(glms_vec2_lerp(one, other, 0.5f), fabsf(one.x - other.x),
                       fabsf(one.y - other.y));
}

static inline bool tool_is_brush(Tool tool) {
    return tool == TOOL_SCULPT || tool == TOOL_PAINT;
}

static inline const Things *screen_things(const EditorScreen *screen) {
    return &workshop_sketch(screen->workshop)->things;
}

static inline bool screen_carries(const EditorScreen *screen) {
    return screen->workshop->carried[0] != '\0';
}

/* commands.c: what keys and buttons do. */
void command_key(EditorScreen *screen, const DeskEvent *event);
void command_tool(EditorScreen *screen, int tool);
void command_go(EditorScreen *screen, int way);
void command_frame(EditorScreen *screen, int unused);
void command_drive(EditorScreen *screen, int unused);
void command_switch_view(EditorScreen *screen, int unused);
void command_save(EditorScreen *screen, int unused);

/* pointer.c: the mouse in the view. */
void pointer_handle(EditorScreen *screen, const DeskEvent *event, Vec2 last_px);
void pointer_look(EditorScreen *screen); /* finds what is under it */
void pointer_cancel(EditorScreen *screen);
bool pointer_has_gizmo(const EditorScreen *screen);

/* placing.c: new things. */
typedef struct {
    const char *label;
    const char *keys; /* as edit_add takes them */
} LightKind;

extern const LightKind LIGHT_KINDS[]; /* ends with a null label */

void placing_carry(EditorScreen *screen, const char *model_name); /* empty puts it down */
void placing_follow(EditorScreen *screen);
Vec3 placing_new_point(const EditorScreen *screen);

/* Adds what the tool adds under the pointer, and selects it. False if it adds nothing. */
bool placing_add(EditorScreen *screen);

/* Snaps a module that is being dragged, if an end of it is near a free one. */
bool placing_snap(const EditorScreen *screen, const Motion *motion, ModulePose *out);

/* brush.c */
extern const FieldTable BRUSH_KEYS;
void brush_begin(EditorScreen *screen);
void brush_follow(EditorScreen *screen);
void brush_end(EditorScreen *screen);
bool brush_can_paint(const EditorScreen *screen, int surface);
void brush_draw(const EditorScreen *screen);

/* marks.c: all that is drawn in the view. */
void marks_draw(const EditorScreen *screen);

/* The panels, and the question on leaving. Each of the first two gives the units that it takes of
 * the window's width. */
float inspector_run(EditorScreen *screen, Panel *panel);
float tool_panel_run(EditorScreen *screen, Panel *panel);
void bars_run(EditorScreen *screen, Panel *panel, Rect view);
GuiPage leave_page; /* its context is the screen */

/* Sets a key of the selection or, with none, of the track, as a step. */
void inspector_set(EditorScreen *screen, const char *key, const char *value, const char *label);
