/* shown.c: hands a world its puffs, stones, clumps, splashes and marks. */

#include "render/world_parts.h"

#include <assert.h>

bool world_load_puff_atlas(RenderWorld *world, const SpriteAtlas *atlas, Error *error) {
    assert(!world->sprites.puff_frames);
    GLuint *frames = &world->sprites.puff_frames;
    if (!sprite_frames_load(&world->pool, atlas, GL_RGBA8, frames, error)) {
        return false;
    }

    /* Cloud is too soft to show a change of mip, and blending two takes twice as long. */
    glTextureParameteri(*frames, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return true;
}

void world_show_puffs(RenderWorld *world, const PuffList *list) {
    assert(world->sprites.puff_frames);
    world->sprites.puffs = list;
}

void world_show_stones(RenderWorld *world, const StoneList *list) {
    world->sprites.stones = list;
}

void world_show_clumps(RenderWorld *world, const ClumpList *list) {
    world->sprites.clumps = list;
}

void world_show_splashes(RenderWorld *world, const SplashList *list) {
    world->sprites.splashes = list;
}

void world_show_marks(RenderWorld *world, const Marks *marks) {
    world->sprites.marks = marks;
}
