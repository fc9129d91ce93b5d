/* model.h: a tree of nodes with meshes, materials, skins and clips, read from glTF, FBX or
 * OBJ (docs/models.md).
 *
 * Whatever the file's own units and axes, the model's space is in metres with +Y up. */
#pragma once

#include "content/image.h"
#include "content/lamp.h"
#include "content/rig/clip.h"

#define VERTEX_BONES 4

typedef struct {
    Vec3 position;
    Vec3 normal;
    Vec4 tangent; /* w is the bitangent's sign, as in glTF; zero where the mesh has no UVs */
    Vec2 uv;      /* (0, 0) is the top left corner of an image */
    Vec4 colour;  /* linear; multiplies the base colour */
    int bones[VERTEX_BONES]; /* the nodes that it is skinned to, heaviest first */
    Vec4 weights;            /* they add up to 1, or are all 0 if it goes with its mesh's node */
} ModelVertex;

typedef struct {
    ModelVertex *vertices;
    uint32_t *indices; /* triangles, anticlockwise seen from the front */
    int vertex_count;
    int index_count;
    int material;
    bool skinned; /* its vertices are stored where the rest pose puts them */
    Box bounds;
} ModelMesh;

enum {
    MATERIAL_IMAGE_BASE_COLOUR,
    MATERIAL_IMAGE_NORMAL,
    MATERIAL_IMAGE_METAL_ROUGH,
    MATERIAL_IMAGE_OCCLUSION,
    MATERIAL_IMAGE_EMISSIVE, /* sRGB */
    MATERIAL_IMAGES
};

/* glTF's metallic-roughness material. Factors are linear, and multiply the images. */
typedef struct {
    const char *name;
    Vec4 base_colour;
    Vec3 emissive;
    float roughness;
    float metalness;
    float clear_coat; /* KHR_materials_clearcoat's factor */
    bool two_sided;
    bool glass; /* it is seen through, but for the share that its base colour's alpha gives */
    float alpha_cutoff;      /* what has less alpha than this is a hole; 0 if it is opaque */
    Image base_colour_image; /* sRGB */
    Image metal_rough_image; /* roughness in green, metalness in blue */
    ImageSampling sampling;  /* of them all */
    float flattening; /* of the normal image's slopes: 1 levels them, and below 0 steepens them */

    /* The images that come from files as they are; those two are made up. They are read again only
     * if they have to be cooked, so neither a warm start nor a race with no picture waits for them.
     */
    PackedImage packed_images[MATERIAL_IMAGES];

    /* A message for each image whose file is missing. With any, its colour is the placeholder. */
    const char *missing_images[MATERIAL_IMAGES];
} ModelMaterial;

typedef struct {
    const char *name;
    int parent;     /* an earlier node, or -1 */
    Transform rest; /* within its parent */
    Mat4 to_model;  /* at rest: from the node's space, through all of its parents */
    int *meshes;
    int mesh_count;
    int cage_mesh_count; /* in place of mesh_count if its name starts with "blurcage" */
    bool collision; /* it is named so, or lies under an empty that is: it is hit, and not drawn */
} ModelNode;

typedef struct {
    const char *path;
    ModelNode *nodes;
    ModelMesh *meshes;
    ModelMaterial *materials;
    Clip *clips;
    Lamp *lamps; /* in the model's space, at rest */
    int node_count;
    int mesh_count;
    int material_count;
    int clip_count;
    int lamp_count;
    float frames_per_second; /* of the clips; 0 if the file does not say */
    Box bounds;              /* of what is drawn or, if nothing is, of what is hit */
} Model;

typedef struct {
    Vec3 *points;
    int count;
} PointCloud;

/* Of several exports of one model, the lowest holds the most. It is -1 for a name that does not end
 * as a model's does. */
int model_format_rank(const char *path);

bool model_load(Arena *arena, const char *path, Model *out, Error *error);

/* The same, but the rest pose is frame 0 of the longest clip. */
bool model_load_take(Arena *arena, const char *path, Model *out, Error *error);

/* Whether every packed image can be decoded. */
bool model_check_images(const Model *model, Error *error);

/* Null if there is none. */
const Clip *model_longest_clip(const Model *model);

/* False for one that has only shapes to hit. */
bool model_is_drawn(const Model *model);

/* Of what its bounds hold, with a mesh counted for each node that shows it. */
int model_triangle_count(const Model *model);

/* At rest, in the model's space. */
static inline Vec3 model_node_origin(const ModelNode *node) {
    return glms_vec3(node->to_model.col[3]);
}

/* How nodes and materials are known: in any case, and whatever follows, since Blender adds ".001"
 * to the name of a copy. */
bool model_name_starts_with(const char *name, const char *prefix);

/* The first node of that name in any case, or -1. */
int model_find_node(const Model *model, const char *name);

/* Whether `node` is `ancestor` or lies under it. */
bool model_node_within(const Model *model, int node, int ancestor);

/* The vertices of a node's own meshes, in the model's space. */
PointCloud model_node_points(Arena *arena, const Model *model, int node);
