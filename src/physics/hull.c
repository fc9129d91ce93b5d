/* hull.c: the half of hull.h that needs no Bullet. */

#include "physics/hull.h"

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

bool hull_read(Arena *arena, ByteReader *reader, Hull *out) {
    Hull hull = {.corner_count = bytes_read_int(reader)};
    hull.corners = read_array(arena, reader, hull.corner_count, sizeof(Vec3));
    hull.face_count = bytes_read_int(reader);
    hull.ring_starts = read_array(arena, reader, hull.face_count + 1, sizeof(int));
    if (!hull.ring_starts) {
        return false;
    }
    hull.rings = read_array(arena, reader, hull.ring_starts[hull.face_count], sizeof(int));
    *out = hull;
    return !reader->ran_out;
}
