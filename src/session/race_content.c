#include "session/race_content.h"

#include "session/hull_cook.h"
#include "session/lane_cook.h"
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

static bool cook_lanes(Arena *arena, const RaceContent *content, const Car *car,
                       RacingLine out[LANE_COUNT], Error *error) {
    LaneCookDesc desc = {&content->track, content->track_path, content->hulls, car};
    return lane_cook_all(arena, &desc, out, error);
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
    content->library = desc->library;
    content->track_path = track.path;
    content->track_id = folder_name(arena, track.path);
    content->hulls = hull_cook_all(arena, &content->track);
    if (!cook_lanes(arena, content, &content->car, content->guide.lanes, error)) {
        return NULL;
    }
    content->guide.off_road = off_road_cook(arena, &content->track, content->hulls);
    return content;
}

bool race_content_retune(RaceContent *content, Error *error) {
    Arena scratch = {0};
    Car car = content->car;
    RacingLine lanes[LANE_COUNT];
    bool retuned = car_retune(&car, content->car_path, error) &&
                   cook_lanes(&scratch, content, &car, lanes, error);
    if (retuned) {
        content->car = car;
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            memcpy(content->guide.lanes[lane].nodes, lanes[lane].nodes,
                   (size_t)lanes[lane].count * sizeof(LineNode));
        }
    }
    arena_free(&scratch);
    return retuned;
}
