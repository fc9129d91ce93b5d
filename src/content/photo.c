#include "content/photo.h"

#include "content/image.h"
#include "core/hash.h"

bool photo_load(Arena *arena, const char *path, Photo *out, Error *error) {
    Image image;
    if (!image_load(arena, path, &image, error)) {
        return false;
    }
    uint64_t id = hash_bulk(HASH_START, image.pixels, image_texel_count(&image) * IMAGE_CHANNELS);
    *out = (Photo){image.pixels, image.width, image.height, id | 1};
    return true;
}
