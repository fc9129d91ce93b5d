/* fire_atlas.h: the frames of the sprites' atlas, as tools/art/flames.py lays them out. */
#pragma once

enum {
    ATLAS_COLUMNS = 8,
    ATLAS_ROWS = 5,
    FIRE_KINDS = 2,
    FIRE_FRAMES = 16,
    FIRST_JET_FRAME = FIRE_KINDS * FIRE_FRAMES,
    JET_FRAMES = 7,
    HALO_FRAME = FIRST_JET_FRAME + JET_FRAMES
};
