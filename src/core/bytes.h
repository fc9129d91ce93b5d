/* bytes.h: writes and reads binary formats, field by field. But for varints, numbers are in the
 * machine's own byte order, and so for files that stay on it. */
#pragma once

#include "core/file.h"

/* Give it an arena, and leave the rest zero. */
typedef struct {
    Arena *arena;
    Bytes bytes;
    size_t capacity;
} ByteWriter;

/* Past the end it gives zeros and nulls, and remembers, so a caller may check once at the end. */
typedef struct {
    Bytes bytes;
    size_t used;
    bool ran_out;
} ByteReader;

/* Room for the caller to fill, which lasts until the next write. */
uint8_t *bytes_reserve(ByteWriter *writer, size_t size);
void bytes_write(ByteWriter *writer, const void *bytes, size_t size);
void bytes_write_int(ByteWriter *writer, int value);
void bytes_write_u64(ByteWriter *writer, uint64_t value);
void bytes_write_float(ByteWriter *writer, float value);

/* Seven bits to a byte, lowest first, with the sign in the lowest bit: small numbers are short. */
void bytes_write_varint(ByteWriter *writer, int64_t value);

/* `count` things of `size` bytes, where they lie, and so not aligned. */
const void *bytes_read(ByteReader *reader, size_t count, size_t size);
int bytes_read_int(ByteReader *reader);
uint64_t bytes_read_u64(ByteReader *reader);
float bytes_read_float(ByteReader *reader);
int64_t bytes_read_varint(ByteReader *reader);

/* A varint. One that is out of range gives `low`, and counts as running out. */
int bytes_read_within(ByteReader *reader, int low, int high);

/* Whether every byte has been read, and no more. */
bool bytes_read_exactly(const ByteReader *reader);
