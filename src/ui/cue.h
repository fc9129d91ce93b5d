/* cue.h: what a menu did with a press. A screen reports it, and another part plays its sound. */
#pragma once

typedef enum {
    CUE_NONE,
    CUE_MOVE,
    CUE_CHOOSE,
    CUE_BACK,
    CUE_REFUSE,
    CUE_TICK, /* a value went up or down a step */
    CUE_COUNT
} Cue;
