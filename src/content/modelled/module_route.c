#include "content/modelled/module_route.h"

#include "content/road_crossings.h"

#include <string.h>

/* A point that is this near a module's road would only kink the way on to it. */
#define COVERED_BEYOND_M 2.0f

/* Leaving or entering a run at a right angle counts as this much more road, and its length again.
 */
#define TURN_COST_M 40.0f

#define MOST_GAP_SHARE 0.25f /* of a run's length */

/* What the road passes through: a run, or one listed point. */
typedef struct {
    Route route;
    bool backwards;
} Stop;

typedef struct {
    Stop *list;
    int count;
} Stops;

/* The end by which the run is entered that takes the module forwards; its own if that is a loop. */
static ModuleJoint run_start(const ModuleRouteDesc *desc, const bool *taken, int module) {
    ModuleJoint own = {module, module_way_in(&desc->modules[module])};
    ModuleJoint start = own;
    for (int i = 0; i < desc->module_count; i++) {
        ModuleJoint before = module_neighbour(desc->modules, desc->module_count, start, -1);
        if (before.module < 0 || taken[before.module]) {
            return start;
        }
        if (before.module == module) {
            break;
        }
        start = (ModuleJoint){before.module, module_other_side(before.side)};
    }
    return own;
}

/* Its first point takes the place of the last one's last. */
static void append_module(Route *run, const Module *module, ModuleSide entered) {
    const ModuleShape *shape = &module->shape;
    run->count = int_max(run->count - 1, 0);
    for (int i = 0; i < shape->route_count; i++) {
        RoadPoint point = shape->route[entered == MODULE_ENTRY ? i : shape->route_count - 1 - i];
        point.at = module_point(module->pose, point.at);
        point.source = ROAD_FROM_MODULE;
        point.entry = module->entry;
        point.making = ROAD_OF_MODULE;
        run->points[run->count++] = point;
    }
}

static Route follow_run(const ModuleRouteDesc *desc, bool *taken, int module, RoadPoint *room) {
    Route run = {.points = room};
    ModuleJoint start = run_start(desc, taken, module);
    ModuleJoint at = start;
    while (at.module >= 0 && !taken[at.module]) {
        taken[at.module] = true;
        append_module(&run, &desc->modules[at.module], at.side);
        ModuleJoint out = {at.module, module_other_side(at.side)};
        at = module_neighbour(desc->modules, desc->module_count, out, -1);
    }
    run.closed = at.module == start.module && at.side == start.side;
    run.count -= run.closed;
    return run;
}

static int most_points(const ModuleRouteDesc *desc) {
    int count = desc->listed.count;
    for (int i = 0; i < desc->module_count; i++) {
        count += desc->modules[i].shape.route_count;
    }
    return count;
}

static Stops find_runs(Arena *arena, const ModuleRouteDesc *desc) {
    Stops runs = {ARENA_ARRAY(arena, Stop, desc->module_count), 0};
    bool *taken = ARENA_ARRAY(arena, bool, desc->module_count);
    RoadPoint *room = ARENA_ARRAY(arena, RoadPoint, most_points(desc));
    for (int i = 0; i < desc->module_count; i++) {
        if (!taken[i]) {
            runs.list[runs.count].route = follow_run(desc, taken, i, room);
            room += runs.list[runs.count++].route.count;
        }
    }
    return runs;
}

static bool is_covered(Stops runs, Vec3 place) {
    for (const Stop *run = runs.list; run < runs.list + runs.count; run++) {
        for (int i = 0; i < run->route.count; i++) {
            const RoadPoint *point = &run->route.points[i];
            Vec3 away = v3_sub(place, point->at);
            if (fabsf(away.y + point->raised_m) < ROAD_LEAST_HEADROOM_M &&
                v3_length(v3_flat(away)) < point->width_m / 2 + COVERED_BEYOND_M) {
                return true;
            }
        }
    }
    return false;
}

/* Counted in the order of driving; -1 is the last. */
static const RoadPoint *point_of(const Stop *stop, int index) {
    index = stop->backwards ? -1 - index : index;
    return &stop->route.points[index < 0 ? index + stop->route.count : index];
}

/* 0 if a run's road at two of its points goes the way of a direction, and 2 if it goes against. */
static float turning(const Stop *stop, int from, Vec3 direction) {
    if (stop->route.count == 1) {
        return 0;
    }
    Vec3 own = v3_sub(point_of(stop, from + 1)->at, point_of(stop, from)->at);
    return 1 - v3_dot(v3_unit(v3_flat(own)), direction);
}

/* Of the road from one stop to the next. Either may be null, beyond an end of a stage. */
static float link_cost_m(const Stop *from, const Stop *to) {
    if (!from || !to) {
        return 0;
    }
    Vec3 link = v3_sub(point_of(to, 0)->at, point_of(from, -1)->at);
    Vec3 direction = v3_unit(v3_flat(link));
    float turns = turning(from, -2, direction) + turning(to, 0, direction);
    return v3_length(link) + turns * (TURN_COST_M + v3_length(link));
}

static void insert_run(Stops *stops, Stop run, bool closed) {
    int best_slot = stops->count;
    bool best_backwards = false;
    float least_m = INFINITY;
    for (int slot = stops->count; stops->count > 0 && slot >= closed; slot--) {
        const Stop *before = slot > 0 ? &stops->list[slot - 1] : NULL;
        const Stop *after =
            slot < stops->count || closed ? &stops->list[slot % stops->count] : NULL;
        for (int backwards = 0; backwards < 2; backwards++) {
            run.backwards = backwards;
            float cost_m =
                link_cost_m(before, &run) + link_cost_m(&run, after) - link_cost_m(before, after);
            if (cost_m < least_m) {
                least_m = cost_m;
                best_slot = slot;
                best_backwards = backwards;
            }
        }
    }
    Stop *slot = &stops->list[best_slot];
    memmove(slot + 1, slot, (size_t)(stops->count++ - best_slot) * sizeof *slot);
    *slot = (Stop){run.route, best_backwards};
}

/* What is laid after a run carries on as the last listed point has it. */
static Route join_stops(Arena *arena, const ModuleRouteDesc *desc, Stops stops) {
    Route route = {ARENA_ARRAY(arena, RoadPoint, most_points(desc)), 0, false};
    RoadPoint laid = desc->listed.count > 0 ? desc->listed.points[0] : desc->usual;
    for (const Stop *stop = stops.list; stop < stops.list + stops.count; stop++) {
        laid = point_of(stop, 0)->source == ROAD_FROM_POINTS ? *point_of(stop, 0) : laid;
        for (int i = 0; i < stop->route.count; i++) {
            RoadPoint point = *point_of(stop, i);
            point.surface = laid.surface;
            point.looseness = laid.looseness;
            if (i == stop->route.count - 1 && !stop->route.closed) {
                point.making = ROAD_LAID;
            }
            route.points[route.count++] = point;
        }
    }
    return route;
}

/* A loop starts at the point that is nearest to a place. */
static void start_near(Arena *arena, Route *route, Vec3 place) {
    int first = 0;
    for (int i = 0; i < route->count; i++) {
        if (v3_distance(route->points[i].at, place) < v3_distance(route->points[first].at, place)) {
            first = i;
        }
    }
    RoadPoint *turned = ARENA_ARRAY(arena, RoadPoint, route->count);
    for (int i = 0; i < route->count; i++) {
        turned[i] = route->points[(first + i) % route->count];
    }
    route->points = turned;
    route->closed = true;
}

/* As a lap does that lacks its last pieces. */
static bool comes_round(Route run) {
    float length_m = 0;
    for (int i = 1; i < run.count; i++) {
        length_m += v3_distance(run.points[i - 1].at, run.points[i].at);
    }
    return v3_distance(run.points[0].at, run.points[run.count - 1].at) < MOST_GAP_SHARE * length_m;
}

Route module_route(Arena *arena, const ModuleRouteDesc *desc) {
    Stops runs = find_runs(arena, desc);
    for (Stop *run = runs.list; run < runs.list + runs.count; run++) {
        if (run->route.closed) {
            Route route = join_stops(arena, desc, (Stops){run, 1});
            route.closed = true;
            return route;
        }
    }
    Route listed = desc->listed;
    Stops stops = {ARENA_ARRAY(arena, Stop, listed.count + runs.count), 0};
    for (int i = 0; i < listed.count; i++) {
        if (!is_covered(runs, listed.points[i].at)) {
            stops.list[stops.count++].route = (Route){&listed.points[i], 1, false};
        }
    }
    bool closed = listed.closed && (desc->closed_given || stops.count + runs.count > 1 ||
                                    comes_round(runs.list->route));
    for (int i = 0; i < runs.count; i++) {
        insert_run(&stops, runs.list[i], closed);
    }
    Route route = join_stops(arena, desc, stops);
    if (closed) {
        Vec3 entry = module_end(desc->modules, module_way_in(desc->modules)).at;
        start_near(arena, &route, listed.count > 0 ? listed.points[0].at : entry);
    }
    return route;
}
