#include "screens/editor/parts.h"

#include <SDL_stdinc.h>

#include <string.h>

/* An end snaps from this far on the screen, in units, and a little more in the world. */
#define CARRIED_REACH 70.0f
#define DRAGGED_REACH 26.0f
#define LEAST_REACH_M 2.0f

const LightKind LIGHT_KINDS[] = {
    {"Street lamp",
     ", \"lift_m\": 9, \"colour\": \"#ffb060\", \"intensity_cd\": 4000, \"range_m\": 28, "
     "\"inner_deg\": 35, \"outer_deg\": 70"},
    {"Floodlight",
     ", \"lift_m\": 18, \"colour\": \"#e8f0ff\", \"intensity_cd\": 20000, \"range_m\": 55, "
     "\"inner_deg\": 30, \"outer_deg\": 60"},
    {"Lantern",
     ", \"lift_m\": 2.5, \"colour\": \"#ffd9a0\", \"intensity_cd\": 300, \"range_m\": 12"},
    {"Red beacon",
     ", \"lift_m\": 4, \"colour\": \"#ff2010\", \"intensity_cd\": 200, \"range_m\": 9"},
    {NULL, NULL},
};

/* One kit's modules share a scale, so the last one's is the best guess for the next. */
void placing_carry(EditorScreen *screen, const char *model_name) {
    const Things *things = screen_things(screen);
    const Thing *last =
        things_find(things, (ThingId){THING_MODULE, things->counts[THING_MODULE] - 1});
    SDL_strlcpy(screen->workshop->carried, model_name, sizeof screen->workshop->carried);
    screen->carrying = (Carrying){.yaw_deg = screen->carrying.yaw_deg,
                                  .scale = screen->tool == TOOL_MODULES && last ? last->size : 1};
}

static float reach_m(const EditorScreen *screen, float reach, Vec3 at) {
    return LEAST_REACH_M +
           reach * screen->unit_px * viewpoint_pixel_m(&screen->wires.viewpoint, at);
}

/* It is the pointer that chooses the end, so that the module lies the same way wherever it is. */
static bool join_free_end(const EditorScreen *screen, Module *module) {
    const Sketch *sketch = &screen->workshop->settled;
    Vec3 at = screen->ground.at;
    Module pointer = {.pose.at = at, .shape.ends[MODULE_EXIT].heading_rad = PI};
    ModuleSnap snap;
    if (!module_snap(&pointer, sketch->modules, sketch->things.counts[THING_MODULE], -1,
                     reach_m(screen, CARRIED_REACH, at), &snap)) {
        return false;
    }
    ModuleSide side = screen->carrying.flipped ? snap.to.side : module_other_side(snap.to.side);
    module->pose = module_pose_joined(&module->shape, side,
                                      module_end(&sketch->modules[snap.to.module], snap.to.side));
    return true;
}

static bool is_over_road(const Sketch *sketch, Vec3 at) {
    if (!sketch->has_road) {
        return false;
    }
    const Road *road = &sketch->outline.road;
    RoadSample sample = road_sample_at(road, road_nearest(road, at).distance_m);
    return v3_length(v3_flat(v3_sub(at, sample.centre))) < sample.half_width_m + ROAD_VERGE_M;
}

static bool lay_module(EditorScreen *screen) {
    Carrying *carrying = &screen->carrying;
    Module *module = &carrying->module;
    const Sketch *sketch = &screen->workshop->settled;
    SketchDesc desc = workshop_sketch_desc(screen->workshop);
    Arena scratch = {0};
    Error error;
    if (!sketch_find_module(&scratch, &desc, &carrying->thing, module, &error)) {
        editor_screen_say(screen, true, "%s", error.message);
        placing_carry(screen, "");
        arena_free(&scratch);
        return false;
    }
    bool snaps = !screen->modifiers.alt;
    carrying->joins = snaps && join_free_end(screen, module);
    if (!carrying->joins && snaps && is_over_road(sketch, screen->ground.at)) {
        module->pose =
            module_pose_on_road(&module->shape, &sketch->outline.road, screen->ground.at);
    }
    carrying->thing.at = module->pose.at;
    carrying->thing.angles_deg.y = module->pose.yaw_deg;
    module->shape.route = NULL;
    arena_free(&scratch);
    return true;
}

static Thing thing_under_pointer(const EditorScreen *screen, ThingKind kind) {
    return (Thing){.id.kind = kind,
                   .at = screen->ground.at,
                   .grounded = kind != THING_MODULE && !screen->ground.built};
}

void placing_follow(EditorScreen *screen) {
    Carrying *carrying = &screen->carrying;
    carrying->has_place =
        screen_carries(screen) && screen->ground.found && !screen->over_panel && !screen->steering;
    if (carrying->has_place) {
        ThingKind kind = screen->tool == TOOL_MODULES ? THING_MODULE : THING_PROP;
        carrying->thing = thing_under_pointer(screen, kind);
        carrying->thing.angles_deg.y = carrying->yaw_deg;
        carrying->thing.size = carrying->scale;
        carrying->thing.model_name = screen->workshop->carried;
        carrying->has_place = kind == THING_PROP || lay_module(screen);
    }
}

/* Land that is made to fit the road will come to the point, so the road keeps its own height. */
Vec3 placing_new_point(const EditorScreen *screen) {
    const Sketch *sketch = &screen->workshop->settled;
    Vec3 at = screen->ground.at;
    if (sketch->has_road && !things_member(sketch->root, "terrain.height_map") &&
        !things_member(sketch->root, "model")) {
        const Road *road = &sketch->outline.road;
        pick_level(wires_ray(&screen->wires, screen->pointer_px),
                   road_sample_at(road, road_nearest(road, at).distance_m).centre.y, &at);
    }
    return at;
}

bool placing_add(EditorScreen *screen) {
    Arena scratch = {0};
    Editing editing = workshop_editing(screen->workshop, &scratch);
    const char *text = NULL;
    ThingId id;
    if (screen->carrying.has_place) {
        text = edit_add(editing, &screen->carrying.thing, "", &id);
    } else if (screen->tool == TOOL_ROAD && screen->ground.found) {
        text = edit_add_point(editing, placing_new_point(screen), &id);
    } else if (screen->tool == TOOL_LIGHTS && screen->ground.found) {
        Thing light = thing_under_pointer(screen, THING_LIGHT);
        text = edit_add(editing, &light, LIGHT_KINDS[screen->light_kind].keys, &id);
    }
    if (text) {
        workshop_change(screen->workshop, text,
                        arena_printf(&scratch, "%s added", THING_KIND_DEFS[id.kind].noun));
        screen->selection = (Selection){{id}, 1};
    }
    arena_free(&scratch);
    return text != NULL;
}

bool placing_snap(const EditorScreen *screen, const Motion *motion, ModulePose *out) {
    const Sketch *sketch = &screen->workshop->settled;
    ThingId id = screen->selection.ids[0];
    if (screen->selection.count > 1 || id.kind != THING_MODULE || screen->modifiers.alt ||
        screen->drag.gizmo.mode != GIZMO_MOVE || screen->drag.handle == HANDLE_Y) {
        return false;
    }
    Module moved = sketch->modules[id.index];
    moved.pose.at = v3_add(moved.pose.at, motion->shift);
    ModuleSnap snap;
    bool snaps = module_snap(&moved, sketch->modules, sketch->things.counts[THING_MODULE], id.index,
                             reach_m(screen, DRAGGED_REACH, moved.pose.at), &snap);
    *out = snaps ? snap.pose : moved.pose;
    return snaps;
}
