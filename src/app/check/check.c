#include "app/check/check.h"

#include "app/report.h"
#include "content/sound.h"
#include "content/surface_images.h"
#include "core/folders.h"

#include <string.h>

/* One mistake may be made at hundreds of props. */
#define MOST_ALIKE 3

bool check_step(Check *check, bool passed, const Error *error) {
    if (!passed) {
        problems_add(&check->problems, PROBLEM_FAULT, error->message);
    }
    return passed;
}

void check_missing(Check *check, const char *const *messages, int count) {
    for (int i = 0; i < count; i++) {
        if (messages[i]) {
            check_fault(check, "%s", messages[i]);
        }
    }
}

static void check_decodes(Check *check, const PackedImage *packed) {
    Arena scratch = {0};
    Image image;
    Error error;
    if (packed->size > 0) {
        check_step(check, image_unpack(&scratch, packed, &image, &error), &error);
    }
    arena_free(&scratch);
}

void check_images(Check *check, const Model *model) {
    for (int i = 0; i < model->material_count; i++) {
        check_missing(check, model->materials[i].missing_images, MATERIAL_IMAGES);
        for (int j = 0; j < MATERIAL_IMAGES; j++) {
            check_decodes(check, &model->materials[i].packed_images[j]);
        }
    }
}

void check_sound(Check *check, const char *path) {
    Error error;
    check_step(check, sound_check_whole(path, &error), &error);
}

/* The game's own images are only sought: they would take seconds to decode, for every track. */
void check_surface_images(Check *check, const Surfaces *surfaces) {
    const char *stock = arena_printf(&check->arena, "%s/" SURFACES_FILE, folder_of_assets());
    for (int i = 0; i < surfaces->count * SURFACE_SCALES; i++) {
        int surface = i / SURFACE_SCALES;
        Arena scratch = {0};
        SurfaceImages files = {0};
        Error error;
        check_step(
            check,
            surface_load_images(&scratch, surfaces, surface, i % SURFACE_SCALES, &files, &error),
            &error);
        check_missing(check, files.missing, COUNT_OF(files.missing));
        if (strcmp(surfaces->defs[surface].path, stock) != 0) {
            check_decodes(check, &files.colour.packed);
            check_decodes(check, &files.relief.packed);
        }
        arena_free(&scratch);
    }
}

void check_size(Check *check, int triangles, Box bounds) {
    Vec3 size = triangles > 0 ? box_size(bounds) : v3(0, 0, 0);
    cJSON_AddNumberToObject(check->entry, "triangles", triangles);
    cJSON *sides = cJSON_AddArrayToObject(check->entry, "size_m");
    for (int i = 0; i < COUNT_OF(size.raw); i++) {
        cJSON_AddItemToArray(sides, report_number(size.raw[i]));
    }
    printf("%s: %d triangles, %.2f by %.2f by %.2f m\n", check->name, triangles, size.x, size.y,
           size.z);
}

bool check_model(Check *check, const char *path, Error *error) {
    Model model;
    if (!model_load(&check->arena, path, &model, error)) {
        return false;
    }
    check_images(check, &model);
    check_size(check, model_triangle_count(&model), model.bounds);
    return true;
}

bool check_surfaces_file(Check *check, const char *path, Error *error) {
    Surfaces surfaces;
    if (!surfaces_load(&check->arena, path, &surfaces, error)) {
        return false;
    }
    check_surface_images(check, &surfaces);
    printf("%s: %d surfaces\n", check->name, surfaces.count);
    return true;
}

/* The same but for what is in square brackets: an index, or a position. */
static bool are_alike(const char *a, const char *b) {
    for (; *a && *a == *b; a++, b++) {
        if (*a == '[' && strchr(a, ']') && strchr(b, ']')) {
            a = strchr(a, ']');
            b = strchr(b, ']');
        }
    }
    return *a == *b;
}

static int count_alike(const Problem *problem, const Problem *first, const Problem *end) {
    int count = 0;
    for (const Problem *other = first; other != end; other = other->next) {
        count += are_alike(other->message, problem->message);
    }
    return count;
}

bool check_conclude(Check *check) {
    cJSON *lists[] = {[PROBLEM_FAULT] = cJSON_AddArrayToObject(check->entry, "problems"),
                      [PROBLEM_WARNING] = cJSON_AddArrayToObject(check->entry, "warnings")};
    fflush(stdout);
    int faults = 0;
    for (const Problem *problem = check->problems.first; problem; problem = problem->next) {
        int earlier = count_alike(problem, check->problems.first, problem);
        if (earlier >= MOST_ALIKE) {
            continue;
        }
        int later = earlier == MOST_ALIKE - 1 ? count_alike(problem, problem->next, NULL) : 0;
        const char *message = later > 0 ? arena_printf(&check->arena, "%s (and %d more like it)",
                                                       problem->message, later)
                                        : problem->message;
        cJSON_AddItemToArray(lists[problem->kind], cJSON_CreateString(message));
        fprintf(stderr, "roost: %s%s\n", problem->kind == PROBLEM_WARNING ? "warning: " : "",
                message);
        faults += problem->kind == PROBLEM_FAULT;
    }
    cJSON_AddBoolToObject(check->entry, "ok", faults == 0);
    return faults == 0;
}
