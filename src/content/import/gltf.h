/* gltf.h: a glTF file's JSON, which is checked before Assimp reads it and consulted afterwards.
 *
 * Assimp knows nodes and materials only by names, which glTF lets be missing or alike. So it is
 * served a copy in which each is named by its index. */
#pragma once

#include "content/import/import.h"

#include <cJSON.h>

#define GLTF_LIGHTS "KHR_lights_punctual"
#define GLTF_DRACO "KHR_draco_mesh_compression"
#define GLTF_COMPONENT_BYTE 5120
#define GLTF_COMPONENT_FLOAT 5126
#define GLTF_GIVEN_NAME "roost_name" /* where the name that the file gave is moved to */

/* One of the file's lists, which its parts refer to by index. */
typedef struct {
    cJSON **items;
    int count;
} GltfList;

typedef struct {
    cJSON *root;
    GltfList nodes;
    GltfList meshes;
    GltfList accessors;
    GltfList materials;
    GltfList textures;
    GltfList samplers;
    GltfList lights;
    GltfList animations;
} Gltf;

/* Each takes null, or JSON of the wrong kind, as not given. */
cJSON *gltf_part(const cJSON *object, const char *key);
cJSON *gltf_extension(const cJSON *object, const char *name);
GltfList gltf_list(Arena *arena, const cJSON *object, const char *key);
cJSON *gltf_item(GltfList list, const cJSON *index);
const char *gltf_text(const cJSON *object, const char *key); /* empty if not given */
float gltf_number(const cJSON *object, const char *key, float otherwise);
Vec4 gltf_vector(const cJSON *object, const char *key, Vec4 otherwise);

/* The item that Assimp knows by that name, or null for one of its own making. */
cJSON *gltf_item_named(GltfList list, const char *key);

bool gltf_check_parts(Import *import, const Gltf *gltf, Error *error);
bool gltf_open(Import *import, Bytes file, Error *error);
void gltf_read_material(Import *import, int material, MaterialSource *out);
