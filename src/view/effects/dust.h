/* dust.h: the puffs of dust and mist that tyres have left in the air.
 *
 * Most last a moment, and make the dense trail at the tyre; ever fewer last ever longer, and swell
 * to take their place. A puff's place follows from its start and its age, so it costs nothing until
 * it is shown. */
#pragma once

#include "core/random.h"
#include "render/effects/puffs.h"

#define DUST_GENERATIONS 4
#define DUST_GENERATION_PUFFS (WORLD_MOST_PUFFS / DUST_GENERATIONS)

/* The atlas, as tools/art/dust/atlas.py lays it out. */
enum {
    DUST_ATLAS_COLUMNS = 4,
    DUST_ATLAS_ROWS = 3
};

/* A puff as it starts. */
typedef struct {
    Vec3 start;
    float born_s;
    float life_s;
    float hidden_s;  /* it takes this much longer to appear */
    Vec3 thrown_mps; /* by the tyre, which the air soon stops */
    Vec3 wake_mps;   /* the air that the car drags along */
    Vec3 roll_m;     /* the arm of the eddy that it goes round in, as long as it will ever be */
    Vec3 stretch_m;  /* at first */
    Vec3 colour;
    float floor_m;
    float size;
    float thickness;
    float rise_mps; /* grit falls */
    float turn_rad;
    float spin_rad;
    float frame;
    float rank;
} DustSeed;

typedef struct {
    DustSeed seeds[DUST_GENERATION_PUFFS]; /* a ring */
    int born;
} DustGeneration;

/* Zeroed, there is none, in still air. */
typedef struct {
    Vec3 wind_mps;
    DustGeneration generations[DUST_GENERATIONS];
} Dust;

SpriteAtlas dust_atlas(Arena *arena);

/* Of what flies up from soil of this colour. */
Vec3 dust_colour(Vec3 soil);

void dust_clear(Dust *dust);

/* The generation sets its life and rank, and scales its size and thickness. Seeds must come in the
 * order of their times. */
void dust_add(Dust *dust, int generation, DustSeed seed, Random *random);

/* Fills the list with the puffs as they are at a time no earlier than the last seed's. */
void dust_show(const Dust *dust, float time_s, PuffList *out);
