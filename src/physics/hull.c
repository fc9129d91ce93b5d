/* hull.c: the half of hull.h that needs no Bullet. */

#include "physics/hull.h"

#include "core/sanity.h"

#include <limits.h>

void hull_write(const Hull *hull, ByteWriter *writer) {
    bytes_write_int(writer, hull->corner_count);
    bytes_write(writer, hull->corners, (size_t)hull->corner_count * sizeof(Vec3));
    bytes_write_int(writer, hull->face_count);
    bytes_write(writer, hull->ring_starts, (size_t)(hull->face_count + 1) * sizeof(int));
    bytes_write(writer, hull->rings, (size_t)hull->ring_starts[hull->face_count] * sizeof(int));
}

static void *read_array(Arena *arena, ByteReader *reader, int count, size_t size) {
    const void *bytes = bytes_read(reader, (size_t)count, size);
    return bytes ? arena_copy(arena, bytes, (size_t)count * size) : NULL;
}

static bool is_sound(const Hull *hull) {
    bool sound = hull->ring_starts[0] == 0 &&
                 floats_are_sane(hull->corners, (size_t)hull->corner_count * sizeof(Vec3));
    for (int i = 0; i < hull->face_count; i++) {
        sound &= hull->ring_starts[i] < hull->ring_starts[i + 1];
    }
    for (int i = 0; i < hull->ring_starts[hull->face_count]; i++) {
        sound &= hull->rings[i] >= 0 && hull->rings[i] < hull->corner_count;
    }
    return sound;
}

bool hull_read(Arena *arena, ByteReader *reader, Hull *out) {
    Hull hull = {.corner_count = bytes_read_int(reader)};
    hull.corners = read_array(arena, reader, hull.corner_count, sizeof(Vec3));
    hull.face_count = bytes_read_int(reader);
    if (hull.face_count < 0 || hull.face_count == INT_MAX) {
        return false;
    }
    hull.ring_starts = read_array(arena, reader, hull.face_count + 1, sizeof(int));
    if (!hull.ring_starts) {
        return false;
    }
    hull.rings = read_array(arena, reader, hull.ring_starts[hull.face_count], sizeof(int));
    *out = hull;
    return !reader->ran_out && is_sound(&hull);
}
