/* height_field.h: ground as a square grid of heights.
 *
 * Each cell is two triangles, split from its corner (column, row) to (column + 1, row + 1). The
 * physics and the renderer both follow that, so that what is driven on is what is drawn. */
#pragma once

#include "core/maths.h"

typedef struct {
    float *heights_m; /* row after row; columns run along +X and rows along +Z */
    int columns;      /* of vertices, not cells */
    int rows;
    float cell_m;
    float low_x_m; /* where the first vertex is */
    float low_z_m;
} HeightField;

/* A cell, and a place in it from 0 to 1. */
typedef struct {
    int column;
    int row;
    float along_x;
    float along_z;
} HeightCell;

typedef struct {
    float height_m;
    Vec3 normal;
} HeightSample;

static inline float *height_field_vertex(const HeightField *field, int column, int row) {
    return &field->heights_m[row * field->columns + column];
}

static inline Vec3 height_field_point(const HeightField *field, int column, int row) {
    return v3(field->low_x_m + (float)column * field->cell_m,
              *height_field_vertex(field, column, row),
              field->low_z_m + (float)row * field->cell_m);
}

/* Beyond the grid these three answer for the nearest place on its border. */
HeightCell height_field_cell(const HeightField *field, float x_m, float z_m);
HeightSample height_field_sample(const HeightField *field, float x_m, float z_m);
float height_field_height_m(const HeightField *field, float x_m, float z_m);

bool height_field_covers(const HeightField *field, float x_m, float z_m);
