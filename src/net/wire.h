/* wire.h: packs values into bits, and unpacks them.
 *
 * One function describes a message for both directions: each call here writes its value, or reads
 * into it. A reader never gives a value that is out of range. After a fault it gives the lowest,
 * and remembers, so a caller may check once at the end. Bits fill each byte from its lowest. */
#pragma once

#include "core/file.h"

typedef struct {
    uint8_t *bytes;
    size_t size;
    size_t used_bits;
    bool reading;
    bool broken; /* it ran out of bytes, or met a value that is out of range */
} Wire;

Wire wire_writer(uint8_t *room, size_t size);
Wire wire_reader(Bytes bytes);

Bytes wire_written(const Wire *wire);

/* Whether all was in range, and every byte was read. */
bool wire_read_whole(const Wire *wire);

void wire_flag(Wire *wire, bool *value);
void wire_u64(Wire *wire, uint64_t *value);

/* In as few bits as the range needs. */
void wire_int(Wire *wire, int *value, int low, int high);

/* Rounded to one of `steps` + 1 values. A writer clamps it. */
void wire_real(Wire *wire, float *value, float low, float high, int steps);

/* The difference from `before`, as an exponential Golomb code: one of up to `usual_bits` bits,
 * counting its sign, costs one more than that, and each further bit costs two. */
void wire_change(Wire *wire, int32_t *value, int32_t before, int usual_bits);

/* `size` counts the final zero. What is read has been through utf8_copy_plain. */
void wire_text(Wire *wire, char *text, size_t size);

/* All that is left, from the next whole byte. What is read points into the reader's bytes. */
void wire_rest(Wire *wire, Bytes *rest);
