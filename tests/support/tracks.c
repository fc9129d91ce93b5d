#include "support/tracks.h"

#include "core/maths.h"
#include "support/testing.h"

static const char *write_track(const char *road, const char *more_json) {
    static int count;
    Arena *arena = test_arena();
    return scratch_file(arena_printf(arena, "track-%d/track.json", count++),
                        arena_printf(arena, "{\"version\": 1, \"road\": {%s}%s}", road, more_json));
}

static const char *add_point(const char *points, Vec3 at) {
    return arena_printf(test_arena(), "%s%s{\"at\": [%g, %g, %g]}", points, points[0] ? ", " : "",
                        at.x, at.y, at.z);
}

static const char *write_loop(const char *points, const char *more_json) {
    return write_track(arena_printf(test_arena(), "\"points\": [%s]", points), more_json);
}

const char *track_file_paperclip(const char *more_json) {
    const char *points = "";
    for (int z = 0; z < 300; z += 20) {
        points = add_point(points, v3(0, 0, (float)z));
    }
    for (int i = 0; i < 4; i++) {
        float angle_rad = PI * (float)i / 4;
        points = add_point(points, v3(20 - 20 * cosf(angle_rad), 0, 300 + 20 * sinf(angle_rad)));
    }
    for (int z = 300; z > -100; z -= 20) {
        points = add_point(points, v3(40, 0, (float)z));
    }
    for (int i = 0; i < 4; i++) {
        float angle_rad = PI * (float)i / 4;
        points = add_point(points, v3(20 + 20 * cosf(angle_rad), 0, -100 - 20 * sinf(angle_rad)));
    }
    for (int z = -100; z < 0; z += 20) {
        points = add_point(points, v3(0, 0, (float)z));
    }
    return write_loop(points, more_json);
}

const char *track_file_square(void) {
    return write_loop("{\"at\": [0, 0, 0], \"width\": 12}, {\"at\": [90, 0, 0]}, "
                      "{\"at\": [90, 0, 90]}, {\"at\": [0, 0, 90]}",
                      "");
}

const char *track_file_eight(int overpass_m) {
    const char *points = "";
    for (int i = 0; i < 24; i++) {
        float angle_rad = 2 * PI * (float)(i + 3) / 24;
        float height_m = (float)overpass_m * (1 + cosf(angle_rad)) / 2;
        points = add_point(points, v3(140 * sinf(angle_rad), height_m, 70 * sinf(2 * angle_rad)));
    }
    return write_loop(points, "");
}

const char *track_file_runway(const char *surface, const char *more_json) {
    const char *road =
        arena_printf(test_arena(),
                     "\"closed\": false, \"points\": [{\"at\": [0, 0, 0], \"width\": "
                     "100, \"surface\": \"%s\"}, {\"at\": [0, 0, 1000]}, {\"at\": [0, "
                     "0, 2000]}, {\"at\": [0, 0, 3000]}]",
                     surface);
    return write_track(road, more_json);
}

const char *model_file_box(float size_x_m, float size_y_m, float size_z_m) {
    Arena *arena = test_arena();
    const char *text = "";
    for (int i = 0; i < 8; i++) {
        text = arena_printf(arena, "%sv %g %g %g\n", text, i & 1 ? size_x_m / 2 : -size_x_m / 2,
                            i & 2 ? size_y_m : 0, i & 4 ? size_z_m / 2 : -size_z_m / 2);
    }
    const char *name = arena_printf(arena, "box-%g-%g-%g.obj", size_x_m, size_y_m, size_z_m);
    scratch_file(name, arena_printf(arena,
                                    "%sf 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\n"
                                    "f 1 5 7 3\nf 2 4 8 6\n",
                                    text));
    return arena_printf(arena, "../%s", name);
}
