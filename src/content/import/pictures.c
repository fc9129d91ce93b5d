#define _GNU_SOURCE /* for memmem */

#include "content/import/pictures.h"

#include "content/image_kind.h"
#include "core/log.h"

#include <stdlib.h>

/* A model often names the painter's own file, which has been exported beside it. */
static const char *const READABLE_ENDINGS[] = {".png", ".jpg", ".jpeg", ".tga"};

/* Assimp names an image in glTF by a star and its index, and one in FBX by the file that it came
 * from. Null if it is not embedded. */
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name) {
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const struct aiTexture *texture = scene->mTextures[i];
        bool named = name[0] == '*' ? strtoul(name + 1, NULL, 10) == i
                                    : strcmp(texture->mFilename.data, name) == 0;
        if (named && texture->mHeight == 0 && texture->mWidth > 0) {
            return texture;
        }
    }
    return NULL;
}

static bool find_export(Import *import, const char *name, const char **out) {
    const char *dot = strrchr(name, '.');
    for (int i = 0; dot && i < COUNT_OF(READABLE_ENDINGS); i++) {
        const char *other =
            arena_printf(&import->scratch, "%.*s%s", (int)(dot - name), name, READABLE_ENDINGS[i]);
        Error missing;
        if (import_find(import, "image", other, out, &missing)) {
            return true;
        }
    }
    return false;
}

static void set_missing(Import *import, Picture *picture, const Error *reason) {
    picture->missing = arena_printf(import->arena, "%s", reason->message);
    log_warning("%s", picture->missing);
}

static bool read_file(Import *import, const char *path, Bytes *out, Error *error) {
    return file_read(&import->scratch, path, out, error) ||
           fail_within(error, "%s: ", import->model.path);
}

/* Assimp does not say where in the model's file an embedded image lies. They come mostly in order.
 * If one is not there as it stands, they are encoded, and no more are sought. */
static bool find_in_model(Import *import, Bytes image, size_t *offset) {
    Bytes file = import->file;
    size_t from = import->after_last_image;
    const uint8_t *found = memmem(file.data + from, file.size - from, image.data, image.size);
    found = found ? found : memmem(file.data, file.size, image.data, image.size);
    if (!found) {
        import->images_encoded = true;
        return false;
    }
    *offset = (size_t)(found - file.data);
    import->after_last_image = *offset + image.size;
    return true;
}

/* Images are much of a model, and are needed again only if they must be cooked, so they are left
 * on disk. `path` is null for an embedded one. */
static bool pack(Import *import, const char *name, const char *path, Bytes bytes, PackedImage *out,
                 Error *error) {
    const char *label = arena_printf(import->arena, "%s: its image %s", import->model.path, name);
    size_t offset = 0;
    if (!path && (import->images_encoded || !find_in_model(import, bytes, &offset))) {
        return image_keep_packed(import->arena, label, bytes.data, bytes.size, out, error);
    }
    path = path ? arena_printf(import->arena, "%s", path) : import->model.path;
    return image_leave_packed(label, bytes.data, bytes.size, path, offset, out, error);
}

/* An image of a kind that cannot be read leaves the model usable, as a missing one does. A damaged
 * one does not, so that a reload keeps the last good model while a file is being written. */
static bool read_picture(Import *import, Picture *picture, Error *error) {
    const char *model = import->model.path;
    const struct aiTexture *texture = find_embedded(import->scene, picture->name);
    const char *name = picture->name;
    Bytes bytes = {0};
    Error missing;
    if (texture) {
        name = texture->mFilename.length > 0 ? texture->mFilename.data : name + 1;
        bytes = (Bytes){(uint8_t *)texture->pcData, texture->mWidth};
    } else if (import_find(import, "image", picture->name, &name, &missing) &&
               !read_file(import, name, &bytes, error)) {
        return false;
    }

    const char *foreign = image_foreign_kind(bytes);
    if (!bytes.data || foreign) {
        if (foreign) {
            error_set(&missing, "%s: its image %s is %s; save it as PNG, JPEG or TGA", model, name,
                      foreign);
        }
        if (texture || !find_export(import, picture->name, &name)) {
            set_missing(import, picture, &missing);
            return true;
        }
        if (!read_file(import, name, &bytes, error)) {
            return false;
        }
    }
    return pack(import, name, texture ? NULL : name, bytes, &picture->packed, error);
}

Picture *picture_find(Import *import, const char *name, Error *error) {
    for (Picture *known = import->pictures; known; known = known->next) {
        if (strcmp(known->name, name) == 0) {
            return known;
        }
    }
    Picture *picture = ARENA_NEW(&import->scratch, Picture);
    *picture = (Picture){.name = name, .next = import->pictures};
    import->pictures = picture;
    return read_picture(import, picture, error) ? picture : NULL;
}

bool picture_decode(Import *import, Picture *picture, Error *error) {
    return !picture || picture->decoded.pixels ||
           image_unpack(&import->scratch, &picture->packed, &picture->decoded, error);
}
