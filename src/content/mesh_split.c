#include "content/mesh_split.h"

#include "core/bytes.h"

#include <string.h>

/* An edge cuts across a deep dent by about as much as its level may stray anyway. */
static const float LONGEST_EDGES_M[DETAIL_LEVELS] = {0.11f, 0.135f,   0.17f,    0.3f,    0.55f,
                                                     1,     INFINITY, INFINITY, INFINITY};

#define NONE 0 /* the first vertex is no edge's middle */

/* Each vertex lists the middles of its edges to later vertices, so that all triangles and all
 * levels share them. */
typedef struct {
    uint32_t first_middle;
    uint32_t next_middle; /* these two are of a vertex that is a middle */
    uint32_t far_end;
} Links;

typedef struct {
    ByteWriter vertices;
    ByteWriter links;
    ByteWriter indices;
    float longest;
} Splitter;

static const ModelVertex *vertex_at(const Splitter *splitter, uint32_t index) {
    return (const ModelVertex *)splitter->vertices.bytes.data + index;
}

static Links *links_at(const Splitter *splitter, uint32_t index) {
    return (Links *)splitter->links.bytes.data + index;
}

static ModelVertex half_way(const ModelVertex *from, const ModelVertex *to) {
    ModelVertex middle = *from;
    middle.position = v3_scale(v3_add(from->position, to->position), 0.5f);
    middle.normal = v3_unit(v3_add(from->normal, to->normal));
    middle.tangent = glms_vec4(v3_unit(v3_add(glms_vec3(from->tangent), glms_vec3(to->tangent))),
                               from->tangent.w);
    middle.uv = glms_vec2_lerp(from->uv, to->uv, 0.5f);
    middle.colour = glms_vec4_lerp(from->colour, to->colour, 0.5f);
    middle.weights = glms_vec4_lerp(from->weights, to->weights, 0.5f);
    return middle;
}

static uint32_t middle_of(Splitter *splitter, uint32_t one, uint32_t other) {
    uint32_t near_end = one < other ? one : other;
    uint32_t far_end = one < other ? other : one;
    uint32_t first = links_at(splitter, near_end)->first_middle;
    for (uint32_t i = first; i != NONE; i = links_at(splitter, i)->next_middle) {
        if (links_at(splitter, i)->far_end == far_end) {
            return i;
        }
    }
    uint32_t index = (uint32_t)(splitter->links.bytes.size / sizeof(Links));
    ModelVertex middle = half_way(vertex_at(splitter, near_end), vertex_at(splitter, far_end));
    bytes_write(&splitter->vertices, &middle, sizeof middle);
    bytes_write(&splitter->links, &(Links){NONE, first, far_end}, sizeof(Links));
    links_at(splitter, near_end)->first_middle = index;
    return index;
}

/* The corner from which the longest edge starts, or -1 if none is too long. */
static int edge_to_split(const Splitter *splitter, const uint32_t corners[3]) {
    int chosen = -1;
    float longest_squared = square(splitter->longest);
    for (int i = 0; i < 3; i++) {
        const ModelVertex *from = vertex_at(splitter, corners[i]);
        const ModelVertex *to = vertex_at(splitter, corners[(i + 1) % 3]);
        float squared = glms_vec3_distance2(from->position, to->position);
        if (squared > longest_squared && memcmp(from->bones, to->bones, sizeof to->bones) == 0) {
            longest_squared = squared;
            chosen = i;
        }
    }
    return chosen;
}

/* Whether an edge is halved depends on it alone, so neighbours agree and no crack opens. */
static void add_triangle(Splitter *splitter, const uint32_t corners[3], int splits_left) {
    int edge = splits_left > 0 ? edge_to_split(splitter, corners) : -1;
    if (edge < 0) {
        bytes_write(&splitter->indices, corners, sizeof(uint32_t[3]));
        return;
    }
    uint32_t from = corners[edge];
    uint32_t to = corners[(edge + 1) % 3];
    uint32_t apex = corners[(edge + 2) % 3];
    uint32_t middle = middle_of(splitter, from, to);
    add_triangle(splitter, (uint32_t[]){from, middle, apex}, splits_left - 1);
    add_triangle(splitter, (uint32_t[]){middle, to, apex}, splits_left - 1);
}

MeshDetail mesh_split(Arena *arena, const MeshDetail *detail, float unit_m, float coarseness) {
    /* Enough for a triangle as long as a car, and a bound on what a stray vertex can cost. */
    const int most_splits = 13;
    size_t count = (size_t)detail->vertex_count;
    Splitter splitter = {.vertices.arena = arena, .links.arena = arena};
    bytes_write(&splitter.vertices, detail->vertices, count * sizeof(ModelVertex));
    for (size_t i = 0; i < count; i++) {
        bytes_write(&splitter.links, &(Links){NONE}, sizeof(Links));
    }

    MeshDetail split = {0};
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        splitter.indices = (ByteWriter){.arena = arena};
        splitter.longest = coarseness * LONGEST_EDGES_M[level] / unit_m;
        for (int i = 0; i < detail->index_counts[level]; i += 3) {
            add_triangle(&splitter, &detail->indices[level][i], most_splits);
        }
        split.indices[level] = (const uint32_t *)splitter.indices.bytes.data;
        split.index_counts[level] = (int)(splitter.indices.bytes.size / sizeof(uint32_t));
    }
    split.vertices = (ModelVertex *)splitter.vertices.bytes.data;
    split.vertex_count = (int)(splitter.vertices.bytes.size / sizeof(ModelVertex));
    return split;
}
