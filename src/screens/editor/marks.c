#include "screens/editor/parts.h"
#include "view/hud/readout.h"
#include "view/map/plan.h"

/* In units. */
#define PIECE_LENGTH 7.0f /* of a curve */
#define EDGE_WIDTH 1.2f
#define LINE_WIDTH 2.6f
#define RIM_WIDTH 2.0f
#define BOX_WIDTH 1.8f
#define POINT_RADIUS 4.5f
#define LEAST_POINT_RADIUS 2.0f
#define CHOSEN_RADIUS 6.0f
#define LEAST_POINT_GAP 13.0f
#define ARROW_LENGTH 34.0f
#define PROBLEM_RADIUS 15.0f

#define POINT_GAP_SHARE 0.08f
#define FAINT 0.45f
#define RIM_OPACITY 0.7f
#define BOX_FILL 0.24f
#define SPOT_RAYS 4
#define GRID_CELL_M 50.0f
#define GRID_CELLS 20

static const Colour LIGHT_COLOUR = {255, 224, 130, 255};
static const Colour FREE_END_COLOUR = {72, 210, 255, 255};
static const Colour JOIN_COLOUR = {96, 240, 120, 255};

static Stroke stroke_of(const EditorScreen *screen, float width, Colour colour) {
    return (Stroke){width * screen->unit_px, colour};
}

static float unit_m(const EditorScreen *screen, Vec3 at) {
    return screen->unit_px * viewpoint_pixel_m(&screen->wires.viewpoint, at);
}

static void label(const EditorScreen *screen, Vec3 at, Colour colour, const char *text) {
    TextStyle style = text_label(PANEL_TEXT_SIZE * screen->unit_px, ALIGN_CENTRE);
    wire_label(&screen->wires, at, text_coloured(style, colour), text);
}

/* How many samples of a curve make one piece of it, as it is seen there. */
static int stride_at(const EditorScreen *screen, Vec3 at, float spacing_m) {
    return 1 + (int)lesser(fabsf(PIECE_LENGTH * unit_m(screen, at) / spacing_m), ROAD_MOST_POINTS);
}

/* With no scene, there would be nothing to judge distance by. */
static void draw_grid(const EditorScreen *screen) {
    const float half_m = GRID_CELL_M * GRID_CELLS;
    Stroke stroke = stroke_of(screen, 1, THEME_RULE);
    for (int i = -GRID_CELLS; i <= GRID_CELLS; i++) {
        float at_m = GRID_CELL_M * (float)i;
        wire_line(&screen->wires, v3(at_m, 0, -half_m), v3(at_m, 0, half_m), stroke);
        wire_line(&screen->wires, v3(-half_m, 0, at_m), v3(half_m, 0, at_m), stroke);
    }
}

static void draw_gate(const EditorScreen *screen, const Road *road, float at_m, const char *name) {
    RoadSample sample = road_sample_at(road, at_m);
    Vec3 edge = road_point(&sample, sample.half_width_m);
    Stroke stroke = stroke_of(screen, LINE_WIDTH, THEME_TEXT);
    wire_line(&screen->wires, edge, road_point(&sample, -sample.half_width_m), stroke);
    wire_arrow(&screen->wires, edge,
               v3_add_scaled(edge, sample.forward, ARROW_LENGTH * unit_m(screen, edge)), stroke);
    label(screen, edge, THEME_TEXT, name);
}

static void draw_road(const EditorScreen *screen, const Track *outline) {
    const Road *road = &outline->road;
    const Draft *shown = screen->workshop->shown;
    bool is_built = shown && shown->track_key == workshop_land_key(screen->workshop);
    Stroke stroke = stroke_of(screen, EDGE_WIDTH, colour_faded(THEME_TEXT, is_built ? FAINT : 1));
    int last = road->closed ? road->count : road->count - 1;
    for (int i = 0, next; i < last; i = next) {
        const RoadSample *from = &road->samples[i];
        next = int_min(i + stride_at(screen, from->centre, road->spacing_m), last);
        const RoadSample *to = &road->samples[road_index(road, next)];
        for (int side = -1; side <= 1; side += 2) {
            wire_line(&screen->wires, road_point(from, (float)side * from->half_width_m),
                      road_point(to, (float)side * to->half_width_m), stroke);
        }
    }
}

static void draw_gates(const EditorScreen *screen, const Track *outline) {
    draw_gate(screen, &outline->road, outline->start_m, "START");
    if (!outline->road.closed) {
        draw_gate(screen, &outline->road, outline->finish_m, "FINISH");
    }
}

static void draw_racing_line(const EditorScreen *screen, const RacingLine *line, bool as_rim) {
    Notes speeds = {.slowest_mps = INFINITY};
    int first = (int)(line->start_m / line->spacing_m);
    int last = (int)(line->finish_m / line->spacing_m);
    for (int i = first; i < last; i++) {
        speeds.slowest_mps = lesser(speeds.slowest_mps, racing_line_node(line, i)->speed_mps);
        speeds.fastest_mps = greater(speeds.fastest_mps, racing_line_node(line, i)->speed_mps);
    }
    for (int i = first, next; i < last; i = next) {
        const LineNode *from = racing_line_node(line, i);
        next = int_min(i + stride_at(screen, from->position, line->spacing_m), last);
        wire_line(&screen->wires, from->position, racing_line_node(line, next)->position,
                  as_rim
                      ? stroke_of(screen, LINE_WIDTH + RIM_WIDTH, colour_faded(THEME_INK, FAINT))
                      : stroke_of(screen, LINE_WIDTH, map_speed_colour(&speeds, from->speed_mps)));
    }
}

/* Points that crowd each other shrink, and then thin out, so that the line shows between them. */
static void draw_points(const EditorScreen *screen, const Sketch *sketch) {
    const Thing *points = sketch->things.of_kind[THING_POINT];
    int count = sketch->things.counts[THING_POINT];
    for (int i = 0, drawn = 0; i < count; i++) {
        if (!sketch->has_road && (sketch->things.closed || i + 1 < count)) {
            wire_line(&screen->wires, points[i].at, points[(i + 1) % count].at,
                      stroke_of(screen, BOX_WIDTH, THEME_DANGER));
        }
        Vec3 at = points[i].at;
        float gap = v3_distance(at, points[i > 0 ? drawn : 1 % count].at) / unit_m(screen, at);
        if (TOOLS[screen->tool].kinds & 1U << THING_POINT && (i == 0 || gap > LEAST_POINT_GAP)) {
            float radius = clamp(POINT_GAP_SHARE * gap, LEAST_POINT_RADIUS, POINT_RADIUS);
            wire_dot(&screen->wires, at, radius * screen->unit_px, THEME_TEXT);
            drawn = i;
        }
    }
}

static void draw_stem(const EditorScreen *screen, const Thing *thing, Colour colour) {
    const Draft *shown = screen->workshop->shown;
    Vec3 foot = thing->at;
    foot.y = shown ? track_ground_height_m(&shown->track, foot.x, foot.z) : 0;
    wire_line(&screen->wires, thing->at, foot, stroke_of(screen, EDGE_WIDTH, colour));
}

static void draw_end(const EditorScreen *screen, ModuleEnd end, Colour colour) {
    Vec3 across = v3_scale(v3_from_heading(end.heading_rad + PI / 2), end.width_m / 2);
    wire_line(&screen->wires, v3_add(end.at, across), v3_sub(end.at, across),
              stroke_of(screen, LINE_WIDTH + RIM_WIDTH, colour));
    wire_dot(&screen->wires, end.at, POINT_RADIUS * screen->unit_px, colour);
}

static void draw_module_ends(const EditorScreen *screen, const Sketch *sketch) {
    int count = sketch->things.counts[THING_MODULE];
    for (int i = 0; i < count * MODULE_SIDES; i++) {
        ModuleJoint joint = {i / MODULE_SIDES, i % MODULE_SIDES};
        bool joined = module_neighbour(sketch->modules, count, joint, -1).module >= 0;
        draw_end(screen, module_end(&sketch->modules[joint.module], joint.side),
                 joined ? JOIN_COLOUR : FREE_END_COLOUR);
    }
}

/* Those that have no model to be seen by. */
static void draw_bare_things(const EditorScreen *screen, const Things *things) {
    for (ThingKind kind = THING_MODULE; kind < THING_KINDS; kind++) {
        for (int i = 0; TOOLS[screen->tool].kinds & 1U << kind && i < things->counts[kind]; i++) {
            const Thing *thing = &things->of_kind[kind][i];
            if (!thing_model(thing, screen->workshop->shown)) {
                Colour colour = kind == THING_LIGHT ? LIGHT_COLOUR : THEME_TEXT_DIM;
                draw_stem(screen, thing, colour_faded(colour, FAINT));
                wire_dot(&screen->wires, thing->at, POINT_RADIUS * screen->unit_px, colour);
            }
        }
    }
}

static void draw_light_reach(const EditorScreen *screen, const Thing *light) {
    const cJSON *outer = things_member(light->json, "outer_deg");
    float outer_rad = cJSON_IsNumber(outer) ? radians((float)outer->valuedouble) : 0;
    Stroke stroke = stroke_of(screen, EDGE_WIDTH, LIGHT_COLOUR);
    if (!(outer_rad > 0 && outer_rad < PI / 2) || v3_length(light->direction) == 0) {
        wire_circle(&screen->wires, light->at, V3_UP, light->size, stroke);
        return;
    }
    /* A cone that went on under the ground would seem to light far more than it does. */
    GroundPick lit = pick_ground(screen->workshop->shown, (Ray){light->at, light->direction});
    float slant_m = lesser(light->size, v3_distance(light->at, lit.at) / cosf(outer_rad));
    Vec3 middle = v3_add_scaled(light->at, light->direction, slant_m * cosf(outer_rad));
    Vec3 aside = v3_scale(v3_unit(glms_vec3_ortho(light->direction)), slant_m * sinf(outer_rad));
    wire_circle(&screen->wires, middle, light->direction, v3_length(aside), stroke);
    for (int i = 0; i < SPOT_RAYS; i++) {
        Vec3 out = glms_vec3_rotate(aside, 2 * PI * (float)i / SPOT_RAYS, light->direction);
        wire_line(&screen->wires, light->at, v3_add(middle, out), stroke);
    }
}

static void draw_outline(const EditorScreen *screen, const Thing *thing, Colour colour) {
    const Model *model = thing_model(thing, screen->workshop->shown);
    Stroke stroke = stroke_of(screen, BOX_WIDTH, colour);
    if (model) {
        Stroke rim = stroke_of(screen, BOX_WIDTH + RIM_WIDTH, colour_faded(THEME_INK, RIM_OPACITY));
        wire_box(&screen->wires, model->bounds, thing_transform(thing), rim);
        wire_box(&screen->wires, model->bounds, thing_transform(thing), stroke);
        return;
    }
    if (thing->id.kind == THING_POINT) {
        Mat4 transform = thing_transform(thing);
        wire_line(&screen->wires, mat4_point(transform, v3(-thing->size / 2, 0, 0)),
                  mat4_point(transform, v3(thing->size / 2, 0, 0)), stroke);
    } else if (thing->id.kind == THING_LIGHT) {
        draw_light_reach(screen, thing);
    }
    draw_stem(screen, thing, colour);
    wire_dot(&screen->wires, thing->at, CHOSEN_RADIUS * screen->unit_px, colour);
}

static void draw_problems(const EditorScreen *screen, const Things *things) {
    Problem problems[MOST_PROBLEMS];
    int count = workshop_problems(screen->workshop, problems, MOST_PROBLEMS);
    for (int i = 0; i < count; i++) {
        const Thing *thing = things_named_in(things, problems[i].message);
        Vec2 at_px;
        if (thing && wires_pixel(&screen->wires, thing->at, &at_px)) {
            Colour colour = problems[i].kind == PROBLEM_FAULT ? THEME_DANGER : LIGHT_COLOUR;
            shape_arc(screen->wires.canvas, at_px, PROBLEM_RADIUS * screen->unit_px, 0, 2 * PI,
                      stroke_of(screen, LINE_WIDTH + RIM_WIDTH, colour));
        }
    }
}

/* What a click would add. */
static void draw_newcomer(const EditorScreen *screen, const Things *things) {
    const Carrying *carrying = &screen->carrying;
    bool over_ground = screen->ground.found && !screen->over_panel && !screen->steering &&
                       screen->drag.kind == DRAG_NONE && screen->hovered.index < 0 &&
                       screen->hovered_handle == HANDLE_NONE;
    if (carrying->has_place) {
        draw_outline(screen, &carrying->thing, carrying->joins ? JOIN_COLOUR : FREE_END_COLOUR);
    } else if (over_ground && screen->tool == TOOL_ROAD) {
        Vec3 at = placing_new_point(screen);
        int slot = edit_point_slot(things, at);
        for (int i = slot - 1; i <= slot; i++) {
            int index = things->closed && i == things->counts[THING_POINT] ? 0 : i;
            const Thing *neighbour = things_find(things, (ThingId){THING_POINT, index});
            wire_line(&screen->wires, at, neighbour ? neighbour->at : at,
                      stroke_of(screen, EDGE_WIDTH, FREE_END_COLOUR));
        }
        wire_dot(&screen->wires, at, POINT_RADIUS * screen->unit_px, FREE_END_COLOUR);
    }
}

static Readout reading_of(const Drag *drag) {
    const Motion *motion = &drag->motion;
    if (drag->gizmo.mode == GIZMO_MOVE) {
        return readout_printf("%.1f m", v3_length(motion->shift));
    }
    return drag->gizmo.mode == GIZMO_TURN ? readout_printf("%.0f°", degrees(motion->turn_rad))
                                          : readout_printf("%.0f%%", 100 * (1 + motion->growth));
}

static void draw_handles(const EditorScreen *screen, const Things *things) {
    const Drag *drag = &screen->drag;
    if (drag->kind == DRAG_BOX && drag->moved) {
        shape_rect(screen->wires.canvas, rect_between(drag->from_px, screen->pointer_px),
                   colour_faded(THEME_TEXT, BOX_FILL));
    }
    if (!pointer_has_gizmo(screen)) {
        return;
    }
    bool held = drag->kind == DRAG_THINGS && drag->moved;
    Gizmo gizmo = gizmo_of(held ? drag->gizmo.mode : screen->mode, &screen->selection, things,
                           screen->unit_px);
    gizmo_draw(&gizmo, &screen->wires, held ? drag->handle : screen->hovered_handle);
    if (held) {
        label(screen, gizmo.centre, THEME_TEXT, reading_of(drag).text);
    }
}

void marks_draw(const EditorScreen *screen) {
    const Workshop *workshop = screen->workshop;
    const Sketch *sketch = workshop_sketch(workshop);
    const Things *things = &sketch->things;
    if (!workshop->shown) {
        draw_grid(screen);
    }
    if (!screen->hides_marks) {
        if (sketch->has_road) {
            draw_road(screen, &sketch->outline);
        }
        if (workshop->latest->line.nodes) {
            draw_racing_line(screen, &workshop->latest->line, true);
            draw_racing_line(screen, &workshop->latest->line, false);
        }
        draw_points(screen, sketch);
        if (sketch->has_road) {
            draw_gates(screen, &sketch->outline);
        }
        draw_bare_things(screen, things);
        draw_problems(screen, things);
    }
    const Thing *hovered = things_find(things, screen->hovered);
    if (hovered) {
        draw_outline(screen, hovered, THEME_TEXT);
    }
    for (int i = 0; i < screen->selection.count; i++) {
        draw_outline(screen, things_find(things, screen->selection.ids[i]), THEME_ACCENT);
    }
    draw_newcomer(screen, things);
    if (screen->tool == TOOL_MODULES) {
        draw_module_ends(screen, sketch);
    }
    draw_handles(screen, things);
    if (tool_is_brush(screen->tool)) {
        brush_draw(screen);
    }
}
