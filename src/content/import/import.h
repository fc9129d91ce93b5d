/* import.h: what the parts of `model_load` share.
 *
 * Assimp reads the geometry, and never touches the disk: a format first checks its file, and then
 * serves it and what it needs from memory. Each format also gives what Assimp would drop. */
#pragma once

#include "content/model.h"
#include "core/file.h"

#include <assimp/scene.h>

#include <string.h>

/* The images that a file may give a material: those that it keeps, and then those that are merged
 * into them. */
enum {
    SLOT_OPACITY = MATERIAL_IMAGES,
    SLOT_ROUGHNESS,
    SLOT_METALNESS,
    SLOT_BUMP, /* a normal map or a height map; OBJ does not say which */
    SLOTS
};

/* Where an image lies on a mesh. With V upwards, as Assimp has it, the UVs are scaled, then turned
 * anticlockwise, then moved. */
typedef struct {
    int set;
    Vec2 scale;
    float turn_rad;
    Vec2 offset;
} UvMapping;

typedef enum {
    ALPHA_OPAQUE,
    ALPHA_MASK,
    ALPHA_BLEND
} AlphaMode;

/* A material as its file gives it. It starts as plain grey, with every mapping neutral. */
typedef struct {
    ModelMaterial material;    /* all but its images */
    const char *images[SLOTS]; /* their names, or null */
    UvMapping mappings[SLOTS];
    AlphaMode alpha;
    const char *lost; /* a message, if the file that defines it is missing */
} MaterialSource;

/* What a mesh needs to know of its material. */
typedef struct {
    UvMapping mapping;
    bool has_images;
    Image blended; /* its colour, if parts of that may be glass */
} MaterialUse;

typedef struct Import Import;

/* All but `open` and `read_material` may be null. Nodes and materials are given by their index. */
typedef struct {
    const char *cure;      /* for a file that Assimp cannot read */
    bool has_srgb_colours; /* at its vertices */

    /* Serves any files that it needs, and then its own. */
    bool (*open)(Import *import, Bytes file, Error *error);
    void (*close)(Import *import);

    /* Changes a node from what Assimp made of it. Its `to_model` leads only to its parent yet. */
    void (*amend_node)(Import *import, int node);
    void (*amend_clips)(Import *import);
    void (*read_material)(Import *import, int material, MaterialSource *out);

    /* In the node's space. Gives whether it has one. A range of 0 is chosen from the intensity. */
    bool (*read_lamp)(const Import *import, int node, Lamp *out);
} ImportFormat;

struct Import {
    Arena *arena; /* the model's */
    Arena scratch;
    const ImportFormat *format;
    void *state; /* the format's own */
    Bytes file;
    size_t after_last_image; /* within that */
    bool images_encoded;     /* so they are not to be found there */
    struct ServedFile *served;
    struct Picture *pictures;
    const struct aiScene *scene;
    const char **node_keys;     /* Assimp's name for each node, by which it refers to it */
    MaterialUse *material_uses; /* of each of Assimp's materials */
    Model model;
};

extern const ImportFormat GLTF_FORMAT;
extern const ImportFormat FBX_FORMAT;
extern const ImportFormat OBJ_FORMAT;

/* The steps of a load, in their order. */
bool import_parse(Import *import, Error *error);
bool import_nodes(Import *import, Error *error);
bool import_check_meshes(Import *import, Error *error);
bool import_materials(Import *import, Error *error);
bool import_clips(Import *import, Error *error);
bool import_place_nodes(Import *import, const Clip *take, Error *error); /* `take` may be null */
bool import_meshes(Import *import, Error *error);
bool import_lamps(Import *import, Error *error);

/* The last to be served is the model's own. */
void import_serve(Import *import, const char *name, Bytes bytes);

/* Finds a file that the model names, however the name is written, within bounds. */
bool import_find(Import *import, const char *kind, const char *name, const char **out,
                 Error *error);

bool import_check_triangles(const Import *import, double count, Error *error);
bool import_check_keys(const Import *import, double count, Error *error);

/* The node that Assimp knows by that name, or -1. */
int import_node_of(const Import *import, const char *key);

/* Gives the mesh's vertices their bones, and moves them to where the bones' rest pose puts them.
 * `owner` is the node that shows the mesh. The vertices must still be in Assimp's order. */
bool import_skin(const Import *import, const struct aiMesh *source, int owner, ModelMesh *mesh,
                 Error *error);

/* Finishes a material of FBX or OBJ, in which an image takes its factor's place, any opacity means
 * blending, and nothing says which side shows. */
void import_let_images_rule(MaterialSource *source);

/* Where a blended image is evenly see-through, moves a mesh's triangles to `out`, which has a glass
 * material that is added to the model. */
void import_split_panes(Import *import, ModelMesh *mesh, ModelMesh *out);

static inline Vec3 from_vector(struct aiVector3D v) {
    return v3(v.x, v.y, v.z);
}

static inline Mat4 from_matrix(const struct aiMatrix4x4 *rows) {
    Mat4 matrix;
    memcpy(&matrix, rows, sizeof matrix);
    return glms_mat4_transpose(matrix);
}

static inline bool matrix_is_finite(Mat4 matrix) {
    bool finite = true;
    for (int i = 0; i < COUNT_OF(matrix.col); i++) {
        finite &= glms_vec4_isvalid(matrix.col[i]);
    }
    return finite;
}

static inline bool uv_mapping_is_neutral(const UvMapping *mapping) {
    return mapping->set == 0 && mapping->turn_rad == 0 && glms_vec2_eq(mapping->scale, 1) &&
           glms_vec2_eq(mapping->offset, 0);
}
