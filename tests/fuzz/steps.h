/* steps.h: an input that is a conversation: a list of things that happen, each with its bytes. */
#pragma once

#include "fuzz/harness.h"

#define MOST_STEPS 32

typedef struct {
    uint8_t kind; /* the target takes these two modulo what it has */
    uint8_t who;
    Bytes bytes;
} Step;

typedef struct {
    Step items[MOST_STEPS];
    int count;
} Steps;

/* As many as are whole. Each gets a copy of its bytes, so that ASan sees their end. */
Steps steps_read(Arena *arena, Bytes input);
void step_write(ByteWriter *writer, Step step);

/* Changes, repeats, moves or removes one step. */
Bytes steps_mutate(Arena *arena, Random *random, Bytes input);
