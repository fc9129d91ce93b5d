#include "session/race_content.h"

#include "session/hull_cook.h"
#include "session/off_road_cook.h"

#include <string.h>

static const char *folder_name(Arena *arena, const char *file) {
    const char *end = strrchr(file, '/');
    end = end ? end : file;
    while (end > file && end[-1] == '/') {
        end--;
    }
    const char *start = end;
    while (start > file && start[-1] != '/') {
        start--;
    }
    return arena_printf(arena, "%.*s", (int)(end - start), start);
}

RaceContent *race_content_load(Arena *arena, const RaceContentDesc *desc, Error *error) {
    const Library *library = &desc->library;
    RaceContent *content = ARENA_NEW(arena, RaceContent);
    TrackDesc track = {.surfaces = &content->surfaces, .reverse = desc->reverse};
    const char *surfaces_path = library_file(arena, library, SURFACES_FILE);
    if (!library_find(arena, library, "track", desc->track, &track.path, error) ||
        !library_find(arena, library, "car", desc->car, &content->car_path, error) ||
        !surfaces_load(arena, surfaces_path, &content->surfaces, error) ||
        !car_load(arena, content->car_path, &content->car, error) ||
        !track_load(arena, &track, &content->track, error)) {
        return NULL;
    }
    content->track_id = folder_name(arena, track.path);
    content->hulls = hull_cook_all(arena, &content->track);
    content->guide.off_road = off_road_cook(arena, &content->track, content->hulls);

    Vehicle vehicle = vehicle_from_car(&content->car);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        content->guide.lanes[lane] = racing_line_bake(arena, &content->track, &vehicle, lane);
    }
    return content;
}

bool race_content_retune(RaceContent *content, Error *error) {
    if (!car_retune(&content->car, content->car_path, error)) {
        return false;
    }
    /* How many nodes a line has depends on the road alone. */
    Arena scratch = {0};
    Vehicle vehicle = vehicle_from_car(&content->car);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        RacingLine line = racing_line_bake(&scratch, &content->track, &vehicle, lane);
        memcpy(content->guide.lanes[lane].nodes, line.nodes,
               (size_t)line.count * sizeof *line.nodes);
    }
    arena_free(&scratch);
    return true;
}
