/* obj.c: OBJ, whose .mtl files are read here: Assimp drops their images' mapping, and refuses the
 * physically based keys as Blender writes them. */

#include "content/import/import.h"
#include "core/input_limits.h"
#include "core/log.h"

#include <SDL_stdinc.h>

#include <stdlib.h>

#define SPACES " \t"
#define MOST_SHININESS 1000.0f /* Ns */
#define LIBRARY_ENDING ".mtl"

typedef struct Definition {
    const char *name;
    const char *lines; /* from the one after its newmtl */
    struct Definition *next;
} Definition;

typedef struct {
    const char *libraries[MODEL_MOST_MATERIAL_FILES]; /* their names, once each */
    int library_count;
    Definition *definitions; /* in the order that they were read */
    Definition **end;
    const char *lost; /* why a library could not be found, or null */
    bool warned;
} Obj;

static const struct {
    const char *key;
    int slot;
} IMAGE_KEYS[] = {
    {"map_Kd", MATERIAL_IMAGE_BASE_COLOUR},
    {"norm", MATERIAL_IMAGE_NORMAL},
    {"map_Ke", MATERIAL_IMAGE_EMISSIVE},
    {"map_d", SLOT_OPACITY},
    {"map_Pr", SLOT_ROUGHNESS},
    {"map_Ns", SLOT_ROUGHNESS},
    {"map_Pm", SLOT_METALNESS},
    {"map_refl", SLOT_METALNESS},
    {"map_Bump", SLOT_BUMP},
    {"bump", SLOT_BUMP},
};

static const char *next_line(const char *text) {
    text += strcspn(text, "\r\n");
    return text + strspn(text, "\r\n" SPACES);
}

/* What follows the key, or null if the line starts otherwise. */
static const char *after_key(const char *line, const char *key) {
    size_t length = strlen(key);
    bool starts = SDL_strncasecmp(line, key, length) == 0 && strspn(line + length, SPACES) > 0;
    return starts ? line + length + strspn(line + length, SPACES) : NULL;
}

/* Without the spaces and quotes round it. */
static char *rest_of_line(Arena *arena, const char *text) {
    text += strspn(text, SPACES "\"");
    size_t length = strcspn(text, "\r\n");
    while (length > 0 && strchr(SPACES "\"", text[length - 1])) {
        length--;
    }
    return arena_printf(arena, "%.*s", (int)length, text);
}

static const char *next_word(const char *text) {
    text += strcspn(text, SPACES "\r\n");
    return text + strspn(text, SPACES);
}

/* Reads as many words as are numbers, up to `most`, and gives how many. */
static int read_numbers(const char **text, float *out, int most) {
    int count = 0;
    for (; count < most && !strchr("\r\n", **text); count++) {
        char *end;
        float number = strtof(*text, &end);
        if (end == *text || !strchr(SPACES "\r\n", *end)) {
            break;
        }
        out[count] = number;
        *text = next_word(*text);
    }
    return count;
}

static void read_image(Arena *arena, const char *text, int slot, MaterialSource *out) {
    while (text[0] == '-') {
        const char *option = text;
        text = next_word(text);
        float numbers[3] = {0};
        int count = read_numbers(&text, numbers, COUNT_OF(numbers));
        if (after_key(option, "-s")) {
            out->mappings[slot].scale = v2(numbers[0], count > 1 ? numbers[1] : 1);
        } else if (after_key(option, "-o")) {
            out->mappings[slot].offset = v2(numbers[0], numbers[1]);
        } else if (after_key(option, "-bm")) {
            out->material.flattening = 1 - numbers[0];
        } else if (after_key(option, "-clamp") && after_key(text, "on")) {
            out->material.sampling = (ImageSampling){.wraps = {IMAGE_WRAP_CLAMP, IMAGE_WRAP_CLAMP}};
        }
        text = count > 0 ? text : next_word(text);
    }
    const char *name = rest_of_line(arena, text);
    out->images[slot] = name[0] ? name : NULL;
}

static void read_statement(Arena *arena, const char *line, MaterialSource *out) {
    ModelMaterial *material = &out->material;
    const char *text = next_word(line);
    for (int i = 0; i < COUNT_OF(IMAGE_KEYS); i++) {
        if (after_key(line, IMAGE_KEYS[i].key)) {
            read_image(arena, text, IMAGE_KEYS[i].slot, out);
        }
    }
    Vec3 values;
    int count = read_numbers(&text, values.raw, COUNT_OF(values.raw));
    if (count == 0) {
        return;
    }
    Vec3 colour = count == COUNT_OF(values.raw) ? values : glms_vec3_broadcast(values.x);
    if (after_key(line, "Kd")) {
        material->base_colour = glms_vec4(colour, material->base_colour.a);
    } else if (after_key(line, "Ke")) {
        material->emissive = colour;
    } else if (after_key(line, "d")) {
        material->base_colour.a = values.x;
    } else if (after_key(line, "Tr")) {
        material->base_colour.a = 1 - values.x;
    } else if (after_key(line, "Ns")) {
        material->roughness = 1 - sqrtf(fabsf(values.x) / MOST_SHININESS);
    } else if (after_key(line, "Pr")) {
        material->roughness = values.x;
    } else if (after_key(line, "Pm")) {
        material->metalness = values.x;
    } else if (after_key(line, "Pc")) {
        material->clear_coat = values.x;
    }
}

/* The line after the one that names it, or null. */
static const char *find_material(const Obj *obj, const char *name) {
    for (const Definition *known = obj->definitions; known; known = known->next) {
        if (strcmp(known->name, name) == 0) {
            return known->lines;
        }
    }
    return NULL;
}

static void read_material(Import *import, int index, MaterialSource *out) {
    Obj *obj = import->state;
    Arena *arena = &import->scratch;
    struct aiString name = {0};
    aiGetMaterialString(import->scene->mMaterials[index], AI_MATKEY_NAME, &name);
    out->material.name = rest_of_line(arena, name.data);
    const char *line = find_material(obj, out->material.name);
    if (!line && strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) != 0) {
        out->lost = obj->lost;
    }
    if (out->lost && !obj->warned) {
        log_warning("%s", out->lost);
        obj->warned = true;
    }
    for (; line && *line && !after_key(line, "newmtl"); line = next_line(line)) {
        read_statement(arena, line, out);
    }
    import_let_images_rule(out);
}

static bool read_library(Arena *arena, Obj *obj, const char *path, Error *error) {
    char *text;
    if (!file_read_text(arena, path, &text, error)) {
        return false;
    }
    for (const char *line = text + strspn(text, SPACES); *line; line = next_line(line)) {
        const char *named = after_key(line, "newmtl");
        if (named) {
            Definition definition = {rest_of_line(arena, named), next_line(line), NULL};
            *obj->end = arena_copy(arena, &definition, sizeof definition);
            obj->end = &(*obj->end)->next;
        }
    }
    return true;
}

/* A model and its library are often renamed together, and the line that joins them is not. */
static bool read_libraries(Import *import, Obj *obj, Error *error) {
    Arena *arena = &import->scratch;
    const char *path;
    Error missing;
    for (int i = 0; i < obj->library_count; i++) {
        if (!import_find(import, "material file", obj->libraries[i], &path, &missing)) {
            obj->lost = arena_printf(import->arena, "%s", missing.message);
        } else if (!read_library(arena, obj, path, error)) {
            return false;
        }
    }
    const char *namesake =
        arena_printf(arena, "%s" LIBRARY_ENDING, path_stem(arena, import->model.path));
    return !obj->lost || !import_find(import, "material file", namesake, &path, &missing) ||
           read_library(arena, obj, path, error);
}

/* A name may have spaces in it, so only its ending parts it from the next on the line. Gives what
 * follows it. */
static char *cut_library_name(char *names) {
    for (char *dot = strchr(names, '.'); dot; dot = strchr(dot + 1, '.')) {
        if (model_name_starts_with(dot, LIBRARY_ENDING)) {
            char *end = dot + strlen(LIBRARY_ENDING);
            char *next = end + strspn(end, SPACES "\"");
            if (next > end) {
                *end = '\0';
                return next;
            }
        }
    }
    return names + strlen(names);
}

static bool note_libraries(Import *import, Obj *obj, char *names, Error *error) {
    while (*names && *names != '#') {
        const char *name = names;
        names = cut_library_name(names);
        int known = 0;
        while (known < obj->library_count && strcmp(obj->libraries[known], name) != 0) {
            known++;
        }
        if (known == MODEL_MOST_MATERIAL_FILES) {
            return fail(error, "%s: may name up to %d material files; join them into one",
                        import->model.path, MODEL_MOST_MATERIAL_FILES);
        }
        obj->libraries[known] = name;
        obj->library_count = int_max(obj->library_count, known + 1);
    }
    return true;
}

static int count_triangles(const char *line) {
    int corners = 0;
    for (const char *word = after_key(line, "f"); word && !strchr("\r\n", *word);
         word = next_word(word)) {
        corners++;
    }
    return int_max(corners - 2, 0);
}

static bool open_file(Import *import, Bytes file, Error *error) {
    Arena *arena = &import->scratch;
    Obj *obj = import->state = ARENA_NEW(arena, Obj);
    obj->end = &obj->definitions;
    char *text;
    if (!file_text_of(import->model.path, file, &text, error)) {
        return false;
    }
    double triangles = 0;
    for (const char *line = text + strspn(text, SPACES); *line; line = next_line(line)) {
        triangles += count_triangles(line);

        /* Assimp would take nan and inf for zero here. */
        const char *uv = after_key(line, "vt");
        if (uv && SDL_tolower(uv[strcspn(uv, "nN#\r\n")]) == 'n') {
            return fail(error, "%s: has a UV that is not a finite number; mend it and export again",
                        import->model.path);
        }
        const char *library = after_key(line, "mtllib");
        if (library) {
            if (!note_libraries(import, obj, rest_of_line(arena, library), error)) {
                return false;
            }
            text[line - text] = '#'; /* or Assimp would seek them too */
        }
    }
    if (triangles == 0) {
        return fail(error, "%s: holds no mesh; select the objects and export again",
                    import->model.path);
    }
    import_serve(import, "model.obj", (Bytes){(uint8_t *)text, strlen(text)});
    return import_check_triangles(import, triangles, error) && read_libraries(import, obj, error);
}

const ImportFormat OBJ_FORMAT = {
    .cure = "export it again as OBJ, or as glTF",
    .has_srgb_colours = true,
    .open = open_file,
    .read_material = read_material,
};
