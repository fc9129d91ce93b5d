#include "render/ground/terrain_patches.h"

#include "render/ground/land_pictures.h"

#define PATCH_SIDE (TERRAIN_PATCH_CELLS + 1)
#define PATCH_INDICES (TERRAIN_PATCH_CELLS * TERRAIN_PATCH_CELLS * 6)
#define TOP_LEVEL (TERRAIN_LEVELS - 1)

enum {
    PER_VERTEX,
    PER_PATCH
};

static const VertexAttribute ATTRIBUTES[] = {{FLOATS_2, 0, PER_VERTEX}, {FLOATS_3, 0, PER_PATCH}};

typedef struct {
    TerrainPatches *patches;
    const Viewpoint *viewpoint;
    TerrainDetail detail;
} Search;

static int patches_across(const HeightField *field) {
    return (field->columns - 1) / TERRAIN_PATCH_CELLS;
}

static int patches_down(const HeightField *field) {
    return (field->rows - 1) / TERRAIN_PATCH_CELLS;
}

static PatchBounds *bounds_of(const TerrainPatches *patches, int level, int across, int down) {
    return &patches
                ->bounds[level][down * patches_across(&patches->terrain->levels[level]) + across];
}

static void take_in_heights(PatchBounds *bounds, const HeightField *field, int across, int down,
                            int cells) {
    for (int row = down * cells; row <= (down + 1) * cells; row++) {
        for (int column = across * cells; column <= (across + 1) * cells; column++) {
            float height_m = *height_field_vertex(field, column, row);
            bounds->low_m = lesser(bounds->low_m, height_m);
            bounds->high_m = greater(bounds->high_m, height_m);
        }
    }
}

static float least_plainness_m(const HeightField *finest, const Image *tint, int across, int down) {
    int least = UINT8_MAX;
    for (int row = 0; row < PATCH_SIDE; row++) {
        for (int column = 0; column < PATCH_SIDE; column++) {
            const uint8_t *texel = image_texel(tint, across * TERRAIN_PATCH_CELLS + column,
                                               down * TERRAIN_PATCH_CELLS + row);
            least = int_min(least, texel[IMAGE_ALPHA]);
        }
    }
    return (float)(least * PLAINNESS_STEP_CELLS) * finest->cell_m;
}

static PatchBounds measure_patch(const TerrainPatches *patches, const Image *tint, int level,
                                 int across, int down) {
    const HeightField *field = &patches->terrain->levels[level];
    PatchBounds bounds = {INFINITY, -INFINITY,
                          level == 0 ? least_plainness_m(field, tint, across, down) : INFINITY};
    take_in_heights(&bounds, field, across, down, TERRAIN_PATCH_CELLS);
    if (level < TOP_LEVEL) {
        take_in_heights(&bounds, field + 1, across, down, TERRAIN_PATCH_CELLS / 2);
    }
    for (int i = 0; level > 0 && i < 4; i++) {
        const PatchBounds *part =
            bounds_of(patches, level - 1, 2 * across + i % 2, 2 * down + i / 2);
        bounds.low_m = lesser(bounds.low_m, part->low_m);
        bounds.high_m = greater(bounds.high_m, part->high_m);
        bounds.least_plainness_m = lesser(bounds.least_plainness_m, part->least_plainness_m);
    }
    return bounds;
}

static void measure_level(Arena *arena, TerrainPatches *patches, const Image *tint, int level) {
    const HeightField *field = &patches->terrain->levels[level];
    patches->bounds[level] =
        ARENA_ARRAY(arena, PatchBounds, patches_across(field) * patches_down(field));
    for (int down = 0; down < patches_down(field); down++) {
        for (int across = 0; across < patches_across(field); across++) {
            *bounds_of(patches, level, across, down) =
                measure_patch(patches, tint, level, across, down);
        }
    }
}

/* The coarser levels are stacked beside the finest. */
static void upload_heights(GpuPool *pool, TerrainPatches *patches) {
    const HeightField *levels = patches->terrain->levels;
    TextureDesc desc = {.format = GL_R32F,
                        .width = levels[0].columns + levels[1].columns,
                        .height = levels[0].rows,
                        .nearest = true,
                        .label = "terrain heights"};
    patches->heights = texture_create(pool, &desc);
    for (int i = 0; i < TERRAIN_LEVELS; i++) {
        GLint *corner = patches->corners[i];
        corner[0] = i > 0 ? levels[0].columns : 0;
        corner[1] = i > 1 ? patches->corners[i - 1][1] + levels[i - 1].rows : 0;
        glTextureSubImage2D(patches->heights, 0, corner[0], corner[1], levels[i].columns,
                            levels[i].rows, GL_RED, GL_FLOAT, levels[i].heights_m);
    }
}

static GLuint create_grid(GpuPool *pool) {
    /* Split as height_field.h says, and anticlockwise from above. */
    static const int CORNERS[] = {0, PATCH_SIDE + 1, 1, 0, PATCH_SIDE, PATCH_SIDE + 1};
    Vec2 vertices[PATCH_SIDE * PATCH_SIDE];
    uint16_t indices[PATCH_INDICES];
    int count = 0;
    for (int row = 0; row < PATCH_SIDE; row++) {
        for (int column = 0; column < PATCH_SIDE; column++) {
            int vertex = row * PATCH_SIDE + column;
            bool has_cell = row < TERRAIN_PATCH_CELLS && column < TERRAIN_PATCH_CELLS;
            vertices[vertex] = v2((float)column, (float)row);
            for (int i = 0; has_cell && i < COUNT_OF(CORNERS); i++) {
                indices[count++] = (uint16_t)(vertex + CORNERS[i]);
            }
        }
    }

    GLuint array = vertex_array_create(pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    glVertexArrayElementBuffer(array, buffer_create(pool, indices, sizeof indices));
    glVertexArrayVertexBuffer(array, PER_VERTEX, buffer_create(pool, vertices, sizeof vertices), 0,
                              sizeof(Vec2));
    glVertexArrayBindingDivisor(array, PER_PATCH, 1);
    return array;
}

TerrainPatches terrain_patches_create(Arena *arena, GpuPool *pool, const Terrain *terrain,
                                      const Image *tint) {
    const HeightField *finest = &terrain->levels[0];
    TerrainPatches patches = {
        .terrain = terrain,
        .picked = ARENA_ARRAY(arena, Patch, patches_across(finest) * patches_down(finest)),
    };
    for (int level = 0; level < TERRAIN_LEVELS; level++) {
        measure_level(arena, &patches, tint, level);
    }
    upload_heights(pool, &patches);
    patches.vertex_array = create_grid(pool);
    return patches;
}

/* The i-th of `count` places in a line, counting outwards from the one nearest to `from`. Walking
 * a grid so meets whatever hides something before the thing that it hides. */
static int outwards(int i, int count, float from) {
    int nearest = (int)clamp(from, 0, (float)count - 1);
    return i <= nearest ? nearest - i : i;
}

static void pick_square(const Search *search, int level, int first_across, int first_down,
                        int across_count, int down_count);

static void pick_patch(const Search *search, int level, int across, int down) {
    TerrainPatches *patches = search->patches;
    const HeightField *field = &patches->terrain->levels[level];
    int column = across * TERRAIN_PATCH_CELLS;
    int row = down * TERRAIN_PATCH_CELLS;
    Box box = {height_field_point(field, column, row),
               height_field_point(field, column + TERRAIN_PATCH_CELLS, row + TERRAIN_PATCH_CELLS)};
    const PatchBounds *bounds = bounds_of(patches, level, across, down);
    box.low.y = bounds->low_m;
    box.high.y = bounds->high_m;
    if (!viewpoint_sees_box(search->viewpoint, &box)) {
        return;
    }

    Vec3 eye = search->detail.eye;
    Vec3 nearest = v3(clamp(eye.x, box.low.x, box.high.x), 0, clamp(eye.z, box.low.z, box.high.z));
    float finer_reach_m = search->detail.reach_cells * field->cell_m / 2;
    float distance_m = v3_distance(eye, nearest);
    float counted_m =
        lerp(lesser(bounds->least_plainness_m, distance_m), distance_m, search->detail.crag_share);
    if (level > 0 && counted_m < finer_reach_m) {
        pick_square(search, level - 1, 2 * across, 2 * down, 2, 2);
    } else {
        patches->picked[patches->picked_count++] = (Patch){(float)column, (float)row, (float)level};
    }
}

static void pick_square(const Search *search, int level, int first_across, int first_down,
                        int across_count, int down_count) {
    const HeightField *field = &search->patches->terrain->levels[level];
    float patch_m = field->cell_m * TERRAIN_PATCH_CELLS;
    float eye_across = (search->detail.eye.x - field->low_x_m) / patch_m - (float)first_across;
    float eye_down = (search->detail.eye.z - field->low_z_m) / patch_m - (float)first_down;
    for (int i = 0; i < down_count; i++) {
        for (int j = 0; j < across_count; j++) {
            pick_patch(search, level, first_across + outwards(j, across_count, eye_across),
                       first_down + outwards(i, down_count, eye_down));
        }
    }
}

void terrain_patches_draw(TerrainPatches *patches, Gpu *gpu, const Viewpoint *viewpoint,
                          TerrainDetail detail) {
    const HeightField *top = &patches->terrain->levels[TOP_LEVEL];
    patches->picked_count = 0;
    pick_square(&(Search){patches, viewpoint, detail}, TOP_LEVEL, 0, 0, patches_across(top),
                patches_down(top));
    if (patches->picked_count == 0) {
        return;
    }
    ring_bind_vertices(&gpu->ring, patches->vertex_array, PER_PATCH, patches->picked,
                       patches->picked_count, sizeof(Patch));
    glBindVertexArray(patches->vertex_array);
    gpu_draw_copies(gpu, PATCH_INDICES, gpu->rehearsing ? 1 : patches->picked_count);
}
