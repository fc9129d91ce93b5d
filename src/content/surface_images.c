#include "content/surface_images.h"

#include "core/asset_path.h"
#include "core/file.h"
#include "core/log.h"

bool surface_load_images(Arena *arena, const Surfaces *surfaces, int surface, SurfaceScale scale,
                         SurfaceImages *out, Error *error) {
    const SurfaceDef *def = &surfaces->defs[surface];
    SurfaceImages files = {0};
    bool fine = scale == SURFACE_FINE;
    const char *names[] = {fine ? def->colour_path : def->broad_colour_path,
                           fine ? def->relief_path : def->broad_relief_path};
    ImageSource *sources[] = {&files.colour, &files.relief};
    for (int i = 0; i < COUNT_OF(names) && names[i][0]; i++) {
        const char *path;
        if (!asset_path_resolve(arena, def->path, names[i], &path, error)) {
            return fail_within(error, "%s: \"%s\": ", def->path, def->name);
        }
        if (!file_exists(path)) {
            files.missing[i] = arena_printf(
                arena, "%s: the image %s of \"%s\" is missing; put it there, or correct its name",
                def->path, path, def->name);
            log_warning("%s", files.missing[i]);
            files.colour = (ImageSource){.image = image_placeholder(arena)};
        } else if (!image_load_packed(arena, path, &sources[i]->packed, error)) {
            return false;
        }
    }
    *out = files;
    return true;
}
