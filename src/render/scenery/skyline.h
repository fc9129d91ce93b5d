/* skyline.h: what the land hides from an eye.
 *
 * Along each bearing it keeps how steeply the land has risen by each distance. The land is taken to
 * be as low as it is anywhere nearby, so a thing that shows is never said to be hidden. */
#pragma once

#include "core/crew.h"
#include "core/height_field.h"

typedef struct Skyline Skyline;

Skyline *skyline_create(Arena *arena, const HeightField *land);

void skyline_look_from(Skyline *skyline, Crew *crew, Vec3 eye);

/* Of an upright cylinder round `centre`, whose top is at a height. */
bool skyline_hides(const Skyline *skyline, Vec3 centre, float radius_m, float top_m);
