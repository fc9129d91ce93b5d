#include "content/model_shelf.h"

#include <string.h>

typedef struct ShelvedModel {
    Model model;
    struct ShelvedModel *older;
} ShelvedModel;

bool model_shelf_load(ModelShelf *shelf, const char *path, Model *out, Error *error) {
    for (const ShelvedModel *kept = shelf->newest; kept; kept = kept->older) {
        if (strcmp(kept->model.path, path) == 0) {
            *out = kept->model;
            return true;
        }
    }
    if (!model_load(&shelf->arena, path, out, error)) {
        return false;
    }
    shelf->newest =
        arena_copy(&shelf->arena, &(ShelvedModel){*out, shelf->newest}, sizeof(ShelvedModel));
    return true;
}
