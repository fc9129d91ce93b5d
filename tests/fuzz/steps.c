#include "fuzz/steps.h"

#include <limits.h>

#define MOST_STEP_BYTES 4096

Steps steps_read(Arena *arena, Bytes input) {
    ByteReader reader = {.bytes = input};
    Steps steps = {0};
    while (steps.count < MOST_STEPS) {
        const uint8_t *head = bytes_read(&reader, 2, 1);
        size_t size = (size_t)bytes_read_within(&reader, 0, MOST_STEP_BYTES);
        const void *bytes = bytes_read(&reader, size, 1);
        if (!bytes) {
            break;
        }
        steps.items[steps.count++] =
            (Step){head[0], head[1], {arena_copy(arena, bytes, size), size}};
    }
    return steps;
}

void step_write(ByteWriter *writer, Step step) {
    bytes_write(writer, (uint8_t[]){step.kind, step.who}, 2);
    bytes_write_varint(writer, (int64_t)step.bytes.size);
    bytes_write(writer, step.bytes.data, step.bytes.size);
}

/* Messages are packed in bits, and most changes of length make nonsense of one. */
static void change(Arena *arena, Random *random, Step *step) {
    if (one_in(random, 4)) {
        step->who = (uint8_t)random_bits(random);
    } else if (one_in(random, 12)) {
        step->kind = (uint8_t)random_bits(random);
    } else if (step->bytes.size == 0 || one_in(random, 3)) {
        step->bytes = fuzz_mutate_bytes(arena, random, step->bytes);
    } else {
        step->bytes.data[random_below(random, (int)step->bytes.size)] ^=
            (uint8_t)(1 << random_below(random, CHAR_BIT));
    }
}

Bytes steps_mutate(Arena *arena, Random *random, Bytes input) {
    Steps steps = steps_read(arena, input);
    if (steps.count == 0) {
        return fuzz_mutate_bytes(arena, random, input);
    }
    int chosen = random_below(random, steps.count);
    bool rearranges = one_in(random, 3);
    int removed = rearranges && one_in(random, 2) ? chosen : -1;
    int copied_to = rearranges && !one_in(random, 4) ? random_below(random, steps.count) : -1;
    if (!rearranges) {
        change(arena, random, &steps.items[chosen]);
    }

    ByteWriter changed = {arena, .bytes.data = ARENA_NEW(arena, uint8_t)};
    for (int i = 0; i < steps.count; i++) {
        if (i != removed) {
            step_write(&changed, steps.items[i]);
        }
        if (i == copied_to) {
            step_write(&changed, steps.items[chosen]);
        }
    }
    return changed.bytes;
}
