/* dent_parts.h: a world's dents, for the renderer alone. */
#pragma once

#include "render/gpu.h"

/* Added to any vertex's index, it is still below 0, and so gives the first entry. */
#define NOT_DENTED (-1e9f)

/* A table with an entry for each vertex of each dentable instance, as shaders/common/dents.glsl
 * reads it. The first is all zero. It takes no memory until something is dented. */
typedef struct {
    GpuPool *pool;
    GLuint program;
    GLuint table; /* or 0 */
    GLuint texture;
    int entry_count;
} Dents;

bool dents_create(Dents *dents, GpuPool *pool, Error *error);

/* Gives the first of so many entries. Nothing may have been dented yet. */
int dents_reserve(Dents *dents, int count);

void dents_bind(const Dents *dents);

/* Makes the table and runs the program, so that the first crash waits for neither. */
void dents_rehearse(RenderWorld *world);
