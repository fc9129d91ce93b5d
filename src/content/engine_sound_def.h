/* engine_sound_def.h: the part of car.json that says how an engine sounds. */
#pragma once

#include "core/field.h"

#define ENGINE_MOST_CYLINDERS 16
#define ENGINE_MOST_BANKS 2
#define ENGINE_MOST_LOOPS 12
#define ENGINE_LOOP_PATH_SIZE 512
#define ENGINE_LONGEST_PIPE_M 5

#define ENGINE_LOOPS_KEY "engine.loops"

struct cJSON;

/* How the cylinders' numbers are shared between the exhaust's banks. */
typedef enum {
    BANKS_USUAL,
    BANKS_INLINE,
    BANKS_ODD_EVEN,
    BANKS_HALVES
} EngineBanks;

typedef struct {
    float primary_m;
    float tail_m;
    float silencer;
} ExhaustDef;

/* A recording of the engine at steady revs. It is not opened until it is to be heard. */
typedef struct {
    char path[ENGINE_LOOP_PATH_SIZE];
    float rpm;
    bool on_load;
} EngineLoopDef;

typedef struct {
    FloatList firing_order;
    EngineBanks banks;
    float lope;
    ExhaustDef exhaust;
    EngineLoopDef loops[ENGINE_MOST_LOOPS];
    int loop_count;
} EngineSoundDef;

/* Both count from 0. */
typedef struct {
    int cylinder;
    int bank;
} Firing;

/* Which cylinder is at this place in the firing order. */
Firing engine_sound_def_firing(const EngineSoundDef *def, int cylinders, int place);

bool engine_sound_def_check(const EngineSoundDef *def, int cylinders, Error *error);

/* Reads the list of loops, if there is one, from the whole of the car.json that is at `path`. */
bool engine_sound_def_read_loops(const struct cJSON *root, const char *path, EngineSoundDef *def,
                                 Error *error);
