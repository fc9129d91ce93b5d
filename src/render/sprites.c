#include "render/sprites.h"

#include "render/world_parts.h"

#include <assert.h>
#include <string.h>

void sprite_list_add(SpriteList *list, const Sprite *sprite) {
    if (list->count < WORLD_MOST_SPRITES) {
        list->all[list->count++] = *sprite;
    }
}

static bool check_grid(const SpriteAtlas *atlas, const Image *image, Error *error) {
    if (image->width % atlas->columns != 0 || image->height % atlas->rows != 0) {
        return fail(error,
                    "%s: %dx%d pixels do not divide into %d columns and %d rows of frames; "
                    "resize the image",
                    atlas->path, image->width, image->height, atlas->columns, atlas->rows);
    }
    return true;
}

static GLuint frames_create(GpuPool *pool, const SpriteAtlas *atlas, GLenum format,
                            const Image *image) {
    TextureDesc desc = {
        .format = format,
        .width = image->width / atlas->columns,
        .height = image->height / atlas->rows,
        .layers = atlas->columns * atlas->rows,
        .mips = true,
        .label = "sprites' frames",
    };
    GLuint frames = texture_create(pool, &desc);
    Arena scratch = {0};
    Image frame = image_create(&scratch, desc.width, desc.height);
    for (int i = 0; i < desc.layers; i++) {
        int left = i % atlas->columns * desc.width;
        int top = i / atlas->columns * desc.height;
        for (int row = 0; row < desc.height; row++) {
            memcpy(image_texel(&frame, 0, row), image_texel(image, left, top + row),
                   (size_t)desc.width * IMAGE_CHANNELS);
        }
        texture_fill(frames, &desc, i, frame.pixels);
    }
    arena_free(&scratch);
    return frames;
}

bool sprite_frames_load(GpuPool *pool, const SpriteAtlas *atlas, GLenum format, GLuint *out,
                        Error *error) {
    Arena scratch = {0};
    Image image;
    bool loaded =
        image_load(&scratch, atlas->path, &image, error) && check_grid(atlas, &image, error);
    if (loaded) {
        *out = frames_create(pool, atlas, format, &image);
    }
    arena_free(&scratch);
    return loaded;
}

bool world_load_sprite_atlas(RenderWorld *world, const SpriteAtlas *atlas, Error *error) {
    assert(!world->sprites.frames);
    return sprite_frames_load(&world->pool, atlas, GL_SRGB8_ALPHA8, &world->sprites.frames, error);
}

void world_set_sprites(RenderWorld *world, const SpriteList *list) {
    assert(world->sprites.frames);
    memcpy(world->sprites.list.all, list->all, (size_t)list->count * sizeof(Sprite));
    world->sprites.list.count = list->count;
}
