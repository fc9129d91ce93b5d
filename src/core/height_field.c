#include "core/height_field.h"

/* The triangle's plane over one cell: its height at the cell's first corner, and its rises. */
typedef struct {
    float corner_m;
    float rise_x_m;
    float rise_z_m;
} CellPlane;

HeightCell height_field_cell(const HeightField *field, float x_m, float z_m) {
    float x = clamp((x_m - field->low_x_m) / field->cell_m, 0, (float)(field->columns - 1));
    float z = clamp((z_m - field->low_z_m) / field->cell_m, 0, (float)(field->rows - 1));
    int column = int_min((int)x, field->columns - 2);
    int row = int_min((int)z, field->rows - 2);
    return (HeightCell){column, row, x - (float)column, z - (float)row};
}

static CellPlane cell_plane(const HeightField *field, HeightCell cell) {
    const float *near = height_field_vertex(field, cell.column, cell.row);
    const float *far = near + field->columns;
    if (cell.along_x > cell.along_z) {
        return (CellPlane){near[0], near[1] - near[0], far[1] - near[1]};
    }
    return (CellPlane){near[0], far[1] - far[0], far[0] - near[0]};
}

static float plane_height_m(CellPlane plane, HeightCell cell) {
    return plane.corner_m + plane.rise_x_m * cell.along_x + plane.rise_z_m * cell.along_z;
}

HeightSample height_field_sample(const HeightField *field, float x_m, float z_m) {
    HeightCell cell = height_field_cell(field, x_m, z_m);
    CellPlane plane = cell_plane(field, cell);
    return (HeightSample){
        .height_m = plane_height_m(plane, cell),
        .normal = v3_unit(v3(-plane.rise_x_m, field->cell_m, -plane.rise_z_m)),
    };
}

float height_field_height_m(const HeightField *field, float x_m, float z_m) {
    HeightCell cell = height_field_cell(field, x_m, z_m);
    return plane_height_m(cell_plane(field, cell), cell);
}

bool height_field_covers(const HeightField *field, float x_m, float z_m) {
    float x = (x_m - field->low_x_m) / field->cell_m;
    float z = (z_m - field->low_z_m) / field->cell_m;
    return x >= 0 && z >= 0 && x <= (float)(field->columns - 1) && z <= (float)(field->rows - 1);
}
