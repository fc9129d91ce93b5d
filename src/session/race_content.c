#include "session/race_content.h"

#include "content/identity.h"
#include "session/hull_cook.h"
#include "session/lane_cook.h"
#include "session/off_road_cook.h"

#include <assert.h>
#include <string.h>

static bool cook_lanes(Arena *arena, const RaceContent *content, const Car *car,
                       RacingLine out[LANE_COUNT], Error *error) {
    LaneCookDesc desc = {&content->track, content->track_path, content->hulls, car};
    return lane_cook_all(arena, &desc, out, error);
}

static const RaceCar *find_car(const RaceContent *content, const char *name) {
    for (int i = 0; i < content->kind_count; i++) {
        if (!name || strcmp(content->cars[i].name, name) == 0) {
            return &content->cars[i];
        }
    }
    return NULL;
}

const RaceCar *race_content_car(const RaceContent *content, const char *name) {
    const RaceCar *car = find_car(content, name);
    assert(car);
    return car;
}

static bool add_car(Arena *arena, RaceContent *content, const char *name, Error *error) {
    if (find_car(content, name)) {
        return true;
    }
    RaceCar *car = &content->cars[content->kind_count++];
    car->name = arena_printf(arena, "%s", name);
    if (!library_find(arena, &content->library, "car", name, &car->path, error)) {
        return false;
    }
    car->id = identity_name(arena, car->path);
    car->hash = identity_car_hash(car->path);
    return car_load(arena, car->path, &car->car, error);
}

bool race_content_read_cars(Arena *arena, const RaceContentDesc *desc, RaceContent *content,
                            Error *error) {
    content->library = desc->library;
    content->kind_count = 0;
    bool added = add_car(arena, content, desc->car, error);
    for (int i = 0; added && i < COUNT_OF(desc->other_cars); i++) {
        added = add_car(arena, content, desc->other_cars[i], error);
    }
    return added;
}

bool race_content_read_track(Arena *arena, const RaceContentDesc *desc, RaceContent *content,
                             Error *error) {
    TrackDesc track = {
        .surfaces = &content->surfaces, .reverse = desc->reverse, .text = desc->track_text};
    if (!library_find(arena, &desc->library, "track", desc->track, &track.path, error) ||
        !library_surfaces(arena, &desc->library, track.path, &content->surfaces, error) ||
        !track_load(arena, &track, &content->track, error)) {
        return false;
    }
    content->track_path = track.path;
    content->track_id = identity_name(arena, track.path);
    content->track_hash = identity_track_hash(track.path);
    content->reverse = desc->reverse;
    content->hulls = hull_cook_all(arena, &content->track);
    return true;
}

bool race_content_bake(Arena *arena, RaceContent *content, Error *error) {
    for (RaceCar *car = content->cars; car < content->cars + content->kind_count; car++) {
        if (!cook_lanes(arena, content, &car->car, car->guide.lanes, error)) {
            return false;
        }
    }
    OffRoadGrid off_road = off_road_cook(arena, &content->track, content->hulls);
    for (int i = 0; i < content->kind_count; i++) {
        content->cars[i].guide.off_road = off_road;
    }
    return true;
}

RaceContent *race_content_load(Arena *arena, const RaceContentDesc *desc, Error *error) {
    RaceContent *content = ARENA_NEW(arena, RaceContent);
    bool loaded = race_content_read_cars(arena, desc, content, error) &&
                  race_content_read_track(arena, desc, content, error) &&
                  race_content_bake(arena, content, error);
    return loaded ? content : NULL;
}

RaceContent *race_content_retuned(Arena *arena, const RaceContent *content, Error *error) {
    RaceContent *copy = arena_copy(arena, content, sizeof *content);
    for (RaceCar *car = copy->cars; car < copy->cars + copy->kind_count; car++) {
        car->hash = identity_car_hash(car->path);
        if (!car_retune(&car->car, car->path, error) ||
            !cook_lanes(arena, content, &car->car, car->guide.lanes, error)) {
            return NULL;
        }
    }
    return copy;
}

void race_content_retune(RaceContent *content, const RaceContent *retuned) {
    for (int i = 0; i < content->kind_count; i++) {
        RaceCar *car = &content->cars[i];
        car->car = retuned->cars[i].car;
        car->hash = retuned->cars[i].hash;
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            const RacingLine *line = &retuned->cars[i].guide.lanes[lane];
            memcpy(car->guide.lanes[lane].nodes, line->nodes,
                   (size_t)line->count * sizeof(LineNode));
        }
    }
}
