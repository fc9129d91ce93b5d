/* hull.h: a convex hull as plain data, which is found once and then placed any number of times. */
#pragma once

#include "core/bytes.h"
#include "core/maths.h"

/* Raise it whenever the same points would give another hull. */
#define HULL_VERSION 1

typedef struct {
    Vec3 *corners;
    int *rings;       /* each face's corners in turn, anticlockwise seen from outside */
    int *ring_starts; /* of each face, and one more for the end of the last */
    int corner_count;
    int face_count;
} Hull;

/* A hull that would have very many corners keeps only those that stand out most. */
Hull hull_wrap(Arena *arena, const Vec3 *points, int count);

void hull_write(const Hull *hull, ByteWriter *writer);
bool hull_read(Arena *arena, ByteReader *reader, Hull *out);
