/* load.c: reads a model's file, step by step. */

#include "content/import/import.h"
#include "core/input_limits.h"
#include "core/spelling.h"

#include <assimp/cimport.h>

#define LFS_POINTER_START "version https://git-lfs"

static const struct {
    const char *ending;
    const ImportFormat *format;
} FORMATS[] = {
    {".glb", &GLTF_FORMAT},
    {".gltf", &GLTF_FORMAT},
    {".fbx", &FBX_FORMAT},
    {".obj", &OBJ_FORMAT},
};

int model_format_rank(const char *path) {
    int rank = COUNT_OF(FORMATS) - 1;
    while (rank >= 0 && !path_has_ending(path, FORMATS[rank].ending)) {
        rank--;
    }
    return rank;
}

static bool fail_missing(const char *path, Error *error) {
    Arena scratch = {0};
    const char *nearest = spelling_nearest_file(&scratch, path);
    error_set(error, "%s: there is no such model; %s", path,
              nearest && model_format_rank(nearest) >= 0
                  ? arena_printf(&scratch, "did you mean %s?", nearest)
                  : "check its name and folder");
    arena_free(&scratch);
    return false;
}

static bool open_file(Import *import, Error *error) {
    const char *path = import->model.path;
    if (!file_exists(path)) {
        return fail_missing(path, error);
    }
    int rank = model_format_rank(path);
    if (rank < 0) {
        return fail(error, "%s: is not a .glb, .gltf, .fbx or .obj file; export it as one of those",
                    path);
    }
    Bytes file;
    if (!file_read(&import->scratch, path, &file, error)) {
        return false;
    }
    if (file.size == 0) {
        return fail(error, "%s: is empty; export it again", path);
    }
    if (strncmp((const char *)file.data, LFS_POINTER_START, strlen(LFS_POINTER_START)) == 0) {
        return fail(error, "%s: is only Git LFS's pointer to a model; run git lfs pull", path);
    }
    import->file = file;
    import->format = FORMATS[rank].format;
    return import->format->open(import, file, error);
}

static bool measure_node(const Model *model, int node, Box *bounds, Error *error) {
    const ModelNode *owner = &model->nodes[node];
    for (int i = 0; i < owner->mesh_count; i++) {
        const ModelMesh *mesh = &model->meshes[owner->meshes[i]];
        for (int j = 0; j < mesh->vertex_count; j++) {
            Vec3 place = mat4_point(owner->to_model, mesh->vertices[j].position);
            if (!(v3_length(place) <= MODEL_MOST_COORDINATE_M)) {
                return fail(error,
                            "%s: node %s has a vertex that is not within %d m of the origin; "
                            "check the units, or move it there",
                            model->path, owner->name, MODEL_MOST_COORDINATE_M);
            }
            *bounds = box_grow(*bounds, place);
        }
    }
    return true;
}

static bool measure(Model *model, Error *error) {
    Box drawn = box_empty();
    Box hit = box_empty();
    for (int node = 0; node < model->node_count; node++) {
        if (!measure_node(model, node, model->nodes[node].collision ? &hit : &drawn, error)) {
            return false;
        }
    }
    model->bounds = model_is_drawn(model) ? drawn : hit;
    return true;
}

static bool run_steps(Import *import, bool is_take, Error *error) {
    if (!open_file(import, error) || !import_parse(import, error) || !import_nodes(import, error) ||
        !import_check_meshes(import, error) || !import_materials(import, error) ||
        !import_clips(import, error)) {
        return false;
    }
    const Clip *take = is_take ? model_longest_clip(&import->model) : NULL;
    return import_place_nodes(import, take, error) && import_meshes(import, error) &&
           measure(&import->model, error) && import_lamps(import, error);
}

static bool load(Arena *arena, const char *path, bool is_take, Model *out, Error *error) {
    Import import = {.arena = arena, .model.path = arena_printf(arena, "%s", path)};
    bool loaded = run_steps(&import, is_take, error);
    if (import.format && import.format->close) {
        import.format->close(&import);
    }
    aiReleaseImport(import.scene);
    arena_free(&import.scratch);
    if (loaded) {
        *out = import.model;
    }
    return loaded;
}

bool model_load(Arena *arena, const char *path, Model *out, Error *error) {
    return load(arena, path, false, out, error);
}

bool model_load_take(Arena *arena, const char *path, Model *out, Error *error) {
    return load(arena, path, true, out, error);
}
