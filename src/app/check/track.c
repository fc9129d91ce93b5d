/* track.c: checks a track's files, bakes its line, stands a full grid on it and drives a lap. */

#include "app/check/check.h"
#include "app/report.h"
#include "content/hdr_image.h"
#include "content/track/card.h"
#include "core/log.h"
#include "session/hull_cook.h"
#include "session/shakedown.h"
#include "sim/race/placing.h"

/* From a car's middle to a prop that is taken to be what it struck. */
#define CULPRIT_REACH_M 3.5f

static const char *const MISHAPS[] = {
    [NOTICE_NONE] = "could make no headway",
    [NOTICE_WRONG_WAY] = "could not turn round",
    [NOTICE_CUT] = "landed on another stretch of road",
    [NOTICE_LOST] = "left the road and was lost",
    [NOTICE_UPTURNED] = "overturned",
    [NOTICE_SUNK] = "sank",
};

static Box bounds_of(const Track *track, const Prop *prop) {
    return box_transform(track->models[prop->model].bounds, prop->transform);
}

/* Its figures are those of the road and the props. How much terrain is drawn depends on the view.
 */
static void measure(Check *check, const Track *track) {
    const RoadMesh *road = &track->road_mesh;
    int triangles = road->index_count / 3;
    Box bounds = box_empty();
    for (int i = 0; i < road->vertex_count; i++) {
        bounds = box_grow(bounds, road->vertices[i].position);
    }
    for (int i = 0; i < track->prop_count; i++) {
        int count = model_triangle_count(&track->models[track->props[i].model]);
        if (count > 0) {
            Box placed = bounds_of(track, &track->props[i]);
            bounds = box_grow(box_grow(bounds, placed.low), placed.high);
            triangles += count;
        }
    }
    check_size(check, triangles, bounds);
}

static void check_files(Check *check, const Track *track, const char *path,
                        const Surfaces *surfaces) {
    Arena *arena = &check->arena;
    Error error;
    HdrImage dome;
    TrackCard card;
    const char *dome_path = track->sky.dome_path;
    check_step(check, !dome_path || hdr_image_load(arena, dome_path, &dome, &error), &error);
    check_step(check,
               track_card_load(arena, path, surfaces, &card, &error) &&
                   track_card_load_preview(arena, &card, &error),
               &error);
    check_missing(check, &track->terrain.missing_colour_map, 1);
    if (track->ambience_path) {
        check_sound(check, track->ambience_path);
    }
    for (int i = 0; i < track->model_count; i++) {
        check_images(check, &track->models[i]);
    }
}

static const char *name_prop(Arena *arena, const Track *track, const Prop *prop) {
    Vec3 at = glms_vec3(prop->transform.col[3]);
    return arena_printf(arena, "the prop %s at [%ld, %ld, %ld]", track->models[prop->model].path,
                        lroundf(at.x), lroundf(at.y), lroundf(at.z));
}

static bool is_buried(const Track *track, Box bounds) {
    const HeightField *land = &track->terrain.levels[0];
    Vec3 middle = box_centre(bounds);
    Vec3 places[] = {middle, bounds.low, bounds.high, v3(bounds.low.x, 0, bounds.high.z),
                     v3(bounds.high.x, 0, bounds.low.z)};
    bool buried = height_field_covers(land, middle.x, middle.z);
    for (int i = 0; i < COUNT_OF(places); i++) {
        buried &= bounds.high.y < height_field_height_m(land, places[i].x, places[i].z);
    }
    return buried;
}

static void warn_of_buried_props(Arena *arena, const Track *track, const char *path) {
    for (int i = track->first_listed_prop; i < track->prop_count; i++) {
        Box bounds = bounds_of(track, &track->props[i]);
        if (is_buried(track, bounds)) {
            log_warning(
                "%s: %s lies wholly under the land; give its place as [x, z] to stand it on "
                "the ground",
                path, name_prop(arena, track, &track->props[i]));
        }
    }
}

/* The solid prop that is nearest to a place, if any is near; or null. */
static const Prop *prop_near(const Track *track, Vec3 place) {
    const Prop *nearest = NULL;
    float least_m = CULPRIT_REACH_M;
    for (const Prop *prop = track->props; prop < track->props + track->prop_count; prop++) {
        Box bounds = bounds_of(track, prop);
        Vec3 within = glms_vec3_minv(glms_vec3_maxv(place, bounds.low), bounds.high);
        if (prop->solid && v3_distance(within, place) < least_m) {
            least_m = v3_distance(within, place);
            nearest = prop;
        }
    }
    return nearest;
}

/* A car that is thrown out of one obstacle strikes its neighbours, so those are named last. */
static void check_grid(Check *check, const RaceContent *content) {
    BlockedGrid grid = shakedown_grid(content);
    const Track *track = &content->track;
    const BlockedSlot *crowded = NULL;
    const Prop *named = NULL;
    int obstacles = 0;
    for (const BlockedSlot *slot = grid.slots; slot < grid.slots + grid.count; slot++) {
        const Prop *prop = prop_near(track, slot->position);
        if (!prop && slot->other_slot >= 0) {
            crowded = crowded ? crowded : slot;
        } else if (obstacles++ == 0 || prop != named) {
            named = prop;
            check_fault(check,
                        "%s: the grid is blocked at place %d of %d, at x %ld, z %ld, by %s; keep "
                        "the %.0f m of road before the start line clear, or start elsewhere",
                        content->track_path, slot->slot + 1, MAX_CARS, lroundf(slot->position.x),
                        lroundf(slot->position.z),
                        prop ? name_prop(&check->arena, track, prop) : "the ground's shape",
                        ceilf(track->start_m - placing_grid_slot(track, MAX_CARS).distance_m));
        }
    }
    if (crowded && obstacles == 0) {
        check_fault(check,
                    "%s: on the grid the %s in place %d stands in the one in place %d, at x %ld, "
                    "z %ld; widen or straighten the road before the start line",
                    content->track_path, content->cars[0].car.tuning.name, crowded->slot + 1,
                    crowded->other_slot + 1, lroundf(crowded->position.x),
                    lroundf(crowded->position.z));
    }
}

static void add_snag(Check *check, const RaceContent *content, const Snag *snag) {
    const Track *track = &content->track;
    const Prop *prop = prop_near(track, snag->position);
    Error error;
    error_set(&error,
              "an AI driver in the %s %s at x %ld, z %ld, %.0f m into the lap%s%s; clear, widen "
              "or smooth the road there",
              content->cars[0].car.tuning.name, MISHAPS[snag->notice], lroundf(snag->position.x),
              lroundf(snag->position.z), greater(snag->distance_m - track->start_m, 0),
              prop ? ", beside " : "", prop ? name_prop(&check->arena, track, prop) : "");
    RoadSample sample = road_sample_at(&track->road, snag->distance_m);
    road_fail_near(&track->road, &sample, &error);
    check_fault(check, "%s: %s", content->track_path, error.message);
}

static void drive_lap(Check *check, const RaceContent *content) {
    ShakedownLap lap = shakedown_lap(content, check->settings);
    for (int i = 0; i < lap.snag_count; i++) {
        add_snag(check, content, &lap.snags[i]);
    }
    float length_m = content->track.finish_m - content->track.start_m;
    cJSON_AddItemToObject(check->entry, "length_m", report_number(length_m));
    if (lap.snag_count == 0) {
        cJSON_AddItemToObject(check->entry, "lap_seconds", report_number(lap.lap_s));
        printf("  an AI driver in the %s drove its %.0f m in %.1f s\n",
               content->cars[0].car.tuning.name, length_m, lap.lap_s);
    }
}

static bool try_out(Check *check, RaceContent *content, Error *error) {
    Arena *arena = &check->arena;
    RaceContentDesc desc = {check->library, .car = check->options->car};
    if (!race_content_read_cars(arena, &desc, content, error)) {
        return false;
    }
    content->hulls = hull_cook_all(arena, &content->track);
    bool baked = check_step(check, race_content_bake(arena, content, error), error);
    check_grid(check, content);
    if (baked) {
        drive_lap(check, content);
    }
    return true;
}

bool check_track(Check *check, const char *path, Error *error) {
    Arena *arena = &check->arena;
    RaceContent *content = ARENA_NEW(arena, RaceContent);
    content->track_path = path;
    TrackDesc desc = {
        .path = path, .surfaces = &content->surfaces, .reverse = check->options->reverse};
    if (!library_surfaces(arena, &check->library, path, &content->surfaces, error)) {
        return false;
    }
    check_surface_images(check, &content->surfaces);
    if (!track_load(arena, &desc, &content->track, error)) {
        return false;
    }
    check_files(check, &content->track, path, &content->surfaces);
    warn_of_buried_props(arena, &content->track, path);
    measure(check, &content->track);
    return try_out(check, content, error);
}
