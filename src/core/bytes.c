#include "core/bytes.h"

#include <limits.h>
#include <string.h>

#define VARINT_BITS 7
#define VARINT_MORE (1U << VARINT_BITS)

uint8_t *bytes_reserve(ByteWriter *writer, size_t size) {
    Bytes *bytes = &writer->bytes;
    if (writer->capacity - bytes->size <= size) {
        writer->capacity = 2 * writer->capacity + size + 1;
        uint8_t *larger = ARENA_ARRAY(writer->arena, uint8_t, writer->capacity);
        if (bytes->data) {
            memcpy(larger, bytes->data, bytes->size);
        }
        bytes->data = larger;
    }
    bytes->size += size;
    return bytes->data + bytes->size - size;
}

void bytes_write(ByteWriter *writer, const void *bytes, size_t size) {
    if (size > 0) {
        memcpy(bytes_reserve(writer, size), bytes, size);
    }
}

void bytes_write_int(ByteWriter *writer, int value) {
    bytes_write(writer, &value, sizeof value);
}

void bytes_write_u64(ByteWriter *writer, uint64_t value) {
    bytes_write(writer, &value, sizeof value);
}

void bytes_write_float(ByteWriter *writer, float value) {
    bytes_write(writer, &value, sizeof value);
}

const void *bytes_read(ByteReader *reader, size_t count, size_t size) {
    size_t left = reader->bytes.size - reader->used;
    if (reader->ran_out || (size > 0 && count > left / size)) {
        reader->ran_out = true;
        return NULL;
    }
    const uint8_t *start = reader->bytes.data + reader->used;
    reader->used += count * size;
    return start;
}

static void read_number(ByteReader *reader, void *number, size_t size) {
    const void *bytes = bytes_read(reader, 1, size);
    if (bytes) {
        memcpy(number, bytes, size);
    }
}

int bytes_read_int(ByteReader *reader) {
    int value = 0;
    read_number(reader, &value, sizeof value);
    return value;
}

uint64_t bytes_read_u64(ByteReader *reader) {
    uint64_t value = 0;
    read_number(reader, &value, sizeof value);
    return value;
}

float bytes_read_float(ByteReader *reader) {
    float value = 0;
    read_number(reader, &value, sizeof value);
    return value;
}

bool bytes_read_exactly(const ByteReader *reader) {
    return !reader->ran_out && reader->used == reader->bytes.size;
}

void bytes_write_varint(ByteWriter *writer, int64_t value) {
    uint64_t bits = value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
    for (; bits >= VARINT_MORE; bits >>= VARINT_BITS) {
        *bytes_reserve(writer, 1) = (uint8_t)(bits | VARINT_MORE);
    }
    *bytes_reserve(writer, 1) = (uint8_t)bits;
}

int64_t bytes_read_varint(ByteReader *reader) {
    uint64_t bits = 0;
    for (size_t shift = 0; shift < CHAR_BIT * sizeof bits; shift += VARINT_BITS) {
        const uint8_t *byte = bytes_read(reader, 1, 1);
        if (!byte) {
            return 0;
        }
        bits |= (uint64_t)(*byte & (VARINT_MORE - 1)) << shift;
        if (*byte < VARINT_MORE) {
            break;
        }
    }
    return (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
}

int bytes_read_within(ByteReader *reader, int low, int high) {
    int64_t value = bytes_read_varint(reader);
    reader->ran_out |= value < low || value > high;
    return reader->ran_out ? low : (int)value;
}
