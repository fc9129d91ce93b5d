/* bake.c: `roost bake`, a track's racing line. */

#include "app/command.h"
#include "core/file.h"
#include "session/race_content.h"
#include "view/map/track_map.h"

#define MOST_ROW_GAP_M 1.99f

static const Field OPTIONS[] = {
    OPTION("line", line, FIELD_PATH, NULL, 0, 0, "write the line to this CSV of x,y,z,speed"),
    OPTION("map", map, FIELD_PATH, NULL, 0, 0, "draw the track, its line and speeds in this PNG"),
};

/* Round the outside of a corner the nodes spread out, and rows are added between them. */
static bool write_line(const RacingLine *line, const char *path, Error *error) {
    FILE *file = file_create(path, error);
    if (!file) {
        return false;
    }
    fputs("x,y,z,speed\n", file);
    for (int i = 0; i < line->count; i++) {
        float gap_m = v3_distance(line->nodes[i].position, racing_line_node(line, i + 1)->position);
        int rows = 1 + (int)(gap_m / MOST_ROW_GAP_M);
        for (int row = 0; row < rows; row++) {
            LineNode node =
                racing_line_at(line, ((float)i + (float)row / (float)rows) * line->spacing_m);
            Vec3 at = node.position;
            fprintf(file, "%.3f,%.3f,%.3f,%.3f\n", at.x, at.y, at.z, node.speed_mps);
        }
    }
    return file_finish(file, path, error);
}

static bool write_map(Arena *arena, const RaceContent *content, const Options *options,
                      Error *error) {
    MapSubject subject = {&content->track, content->hulls, &content->cars[0].guide.lanes[LANE_BEST],
                          content->cars[0].car.tuning.name, options->reverse};
    Image map;
    return track_map_draw(arena, &subject, &map, error) &&
           image_save_png(&map, options->map, error);
}

static void print_summary(const RaceContent *content) {
    const Track *track = &content->track;
    Box bounds = box_empty();
    for (int i = 0; i < track->road.count; i++) {
        bounds = box_grow(bounds, track->road.samples[i].centre);
    }
    printf("%s: %.0f m long, with %.1f m of height change; the %s's line takes %.1f s\n",
           track->name, track->finish_m - track->start_m, box_size(bounds).y,
           content->cars[0].car.tuning.name,
           racing_line_time_s(&content->cars[0].guide.lanes[LANE_BEST]));
}

static Status bake(const Options *options, const Settings *settings, Error *error) {
    (void)settings;
    Arena arena = {0};
    RaceContentDesc desc = {
        {options->assets}, options->argument, options->car, .reverse = options->reverse};
    const RaceContent *content = race_content_load(&arena, &desc, error);
    bool baked = content && (!options->line || write_line(&content->cars[0].guide.lanes[LANE_BEST],
                                                          options->line, error));
    baked = baked && (!options->map || write_map(&arena, content, options, error));
    if (baked) {
        print_summary(content);
    }
    arena_free(&arena);
    return status_of(baked);
}

const Subcommand BAKE_COMMAND = {
    .name = "bake",
    .summary = "Build a track and its racing line",
    .syntax = {"TRACK", FIELD_TABLE(OPTIONS), OPTIONS_ASSETS | OPTIONS_CAR},
    .run = bake,
};
