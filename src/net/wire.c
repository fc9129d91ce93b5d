#include "net/wire.h"

#include "core/maths.h"
#include "core/utf8.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#define WORD_BITS 32
#define MOST_TEXT_SIZE 1024

Wire wire_writer(uint8_t *room, size_t size) {
    return (Wire){.bytes = room, .size = size};
}

Wire wire_reader(Bytes bytes) {
    return (Wire){.bytes = bytes.data, .size = bytes.size, .reading = true};
}

static size_t used_bytes(const Wire *wire) {
    return (wire->used_bits + CHAR_BIT - 1) / CHAR_BIT;
}

Bytes wire_written(const Wire *wire) {
    return (Bytes){wire->bytes, used_bytes(wire)};
}

bool wire_read_whole(const Wire *wire) {
    return !wire->broken && used_bytes(wire) == wire->size;
}

/* Gives what was written, or what was read. */
static uint64_t pass_bits(Wire *wire, uint64_t bits, int count) {
    wire->broken |= wire->used_bits + (size_t)count > wire->size * CHAR_BIT;
    if (wire->broken) {
        return wire->reading ? 0 : bits;
    }
    uint64_t passed = 0;
    for (int done = 0; done < count;) {
        uint8_t *byte = &wire->bytes[wire->used_bits / CHAR_BIT];
        int first = (int)(wire->used_bits % CHAR_BIT);
        int taken = int_min(CHAR_BIT - first, count - done);
        unsigned mask = (1U << taken) - 1;
        if (!wire->reading) {
            *byte = (uint8_t)((first > 0 ? *byte : 0) | (bits >> done & mask) << first);
        }
        passed |= (uint64_t)(*byte >> first & mask) << done;
        done += taken;
        wire->used_bits += (size_t)taken;
    }
    return passed;
}

static int bit_length(uint64_t value) {
    int length = 0;
    for (; value > 0; value >>= 1) {
        length++;
    }
    return length;
}

void wire_flag(Wire *wire, bool *value) {
    *value = pass_bits(wire, !wire->reading && *value, 1);
}

void wire_u64(Wire *wire, uint64_t *value) {
    *value = pass_bits(wire, *value, 2 * WORD_BITS);
}

void wire_int(Wire *wire, int *value, int low, int high) {
    uint64_t span = (uint64_t)((int64_t)high - low);
    uint64_t step = wire->reading ? 0 : (uint64_t)((int64_t)*value - low);
    assert(step <= span);
    step = pass_bits(wire, step, bit_length(span));
    wire->broken |= step > span;
    *value = (int)(low + (int64_t)(step > span ? 0 : step));
}

void wire_real(Wire *wire, float *value, float low, float high, int steps) {
    int step = wire->reading ? 0 : (int)lrintf(ramp(low, high, *value) * (float)steps);
    wire_int(wire, &step, 0, steps);
    if (wire->reading) {
        *value = lerp(low, high, (float)step / (float)steps);
    }
}

void wire_change(Wire *wire, int32_t *value, int32_t before, int usual_bits) {
    int64_t change = wire->reading ? 0 : (int64_t)*value - before;
    uint64_t folded = (uint64_t)(change < 0 ? -2 * change - 1 : 2 * change);
    uint64_t code = folded + (UINT64_C(1) << usual_bits);

    /* A zero for each bit beyond the usual, a one for the code's highest bit, and then the rest. */
    int written_bits = bit_length(code) - 1;
    int bits = usual_bits;
    while (!wire->broken && !pass_bits(wire, bits == written_bits, 1)) {
        wire->broken |= ++bits > WORD_BITS + 1;
    }
    folded = (UINT64_C(1) << bits | pass_bits(wire, code, bits)) - (UINT64_C(1) << usual_bits);

    int64_t after = before + (folded & 1 ? -(int64_t)(folded / 2) - 1 : (int64_t)(folded / 2));
    if (wire->reading) {
        wire->broken |= after < INT32_MIN || after > INT32_MAX;
        *value = wire->broken ? before : (int32_t)after;
    }
}

void wire_text(Wire *wire, char *text, size_t size) {
    assert(size <= MOST_TEXT_SIZE);
    char raw[MOST_TEXT_SIZE];
    int length = wire->reading ? 0 : (int)strlen(text);
    wire_int(wire, &length, 0, (int)size - 1);
    for (int i = 0; i < length; i++) {
        raw[i] = (char)pass_bits(wire, wire->reading ? 0 : (unsigned char)text[i], CHAR_BIT);
    }
    raw[length] = '\0';
    if (wire->reading) {
        utf8_copy_plain(text, size, raw);
    }
}

void wire_rest(Wire *wire, Bytes *rest) {
    size_t start = used_bytes(wire);
    if (wire->reading) {
        *rest = (Bytes){wire->bytes + start, wire->size - start};
    } else if (rest->size > wire->size - start) {
        wire->broken = true;
        return;
    } else {
        memcpy(wire->bytes + start, rest->data, rest->size);
    }
    wire->used_bits = (start + rest->size) * CHAR_BIT;
}
