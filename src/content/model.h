/* model.h: a tree of nodes with meshes and materials, read from a glTF file. */
#pragma once

#include "content/image.h"
#include "core/maths.h"

typedef struct {
    Vec3 position;
    Vec3 normal;
    Vec4 tangent; /* w is the bitangent's sign, as in glTF; zero where the mesh has no UVs */
    Vec2 uv;      /* (0, 0) is the top left corner of an image */
    Vec4 colour;  /* linear; multiplies the base colour */
} ModelVertex;

typedef struct {
    ModelVertex *vertices;
    uint32_t *indices; /* triangles, anticlockwise seen from the front */
    int vertex_count;
    int index_count;
    int material;
    Box bounds;
} ModelMesh;

/* glTF's metallic-roughness material. Factors are linear, and multiply the images. */
typedef struct {
    const char *name;
    Vec4 base_colour;
    Vec3 emissive;
    float roughness;
    float metalness;
    bool two_sided;
    Image base_colour_image; /* sRGB */
    Image normal_image;
    Image metal_rough_image; /* roughness in green, metalness in blue */
} ModelMaterial;

typedef struct {
    const char *name;
    int parent;    /* an earlier node, or -1 */
    Mat4 to_model; /* from the node's space, through all of its parents */
    int *meshes;
    int mesh_count;
    int cage_mesh_count; /* in place of mesh_count if its name starts with "blurcage" */
    bool collision; /* its name starts with "collision": it is a shape to hit, and is not drawn */
} ModelNode;

typedef struct {
    const char *path;
    ModelNode *nodes;
    ModelMesh *meshes;
    ModelMaterial *materials;
    int node_count;
    int mesh_count;
    int material_count;
    Box bounds; /* of what is drawn */
} Model;

typedef struct {
    Vec3 *points;
    int count;
} PointCloud;

bool model_load(Arena *arena, const char *path, Model *out, Error *error);

/* The first node of that name in any case, or -1. */
int model_find_node(const Model *model, const char *name);

/* Whether `node` is `ancestor` or lies under it. */
bool model_node_within(const Model *model, int node, int ancestor);

/* The vertices of a node's own meshes, in the model's space. */
PointCloud model_node_points(Arena *arena, const Model *model, int node);
