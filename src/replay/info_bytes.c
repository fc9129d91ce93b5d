#include "replay/info_bytes.h"

#include "core/utf8.h"

#include <string.h>

#define MOST_TICKS (100 * 3600 * TICKS_PER_SECOND)
#define MOST_NUMBER 99

/* Paints and the hour are kept as whole millionths. */
#define FRACTIONS 1e6

static void write_text(ByteWriter *writer, const char *text) {
    bytes_write_varint(writer, (int64_t)strlen(text));
    bytes_write(writer, text, strlen(text));
}

static void write_entrant(ByteWriter *writer, const ReplayEntrant *entrant) {
    write_text(writer, entrant->name);
    write_text(writer, entrant->car);
    bytes_write_varint(writer, (int64_t)entrant->car_hash);
    for (int i = 0; i < 3; i++) {
        bytes_write_varint(writer, llrint(entrant->paint.raw[i] * FRACTIONS));
    }
    bytes_write_varint(writer, entrant->number);
    bytes_write_varint(writer, entrant->player);
}

void info_write(ByteWriter *writer, const ReplayInfo *info) {
    write_text(writer, info->track);
    write_text(writer, info->track_name);
    bytes_write_varint(writer, (int64_t)info->track_hash);
    bytes_write_varint(writer, info->reverse);
    bytes_write_varint(writer, llrint(info->time_h * FRACTIONS));
    bytes_write_varint(writer, info->date_s);
    bytes_write_varint(writer, (int64_t)info->state_hash);
    bytes_write_varint(writer, info->prop_count);
    bytes_write_varint(writer, info->first_tick);
    bytes_write_varint(writer, info->tick_count);
    bytes_write_varint(writer, info->car_count);
    for (int i = 0; i < info->car_count; i++) {
        write_entrant(writer, &info->entrants[i]);
    }
    bytes_write_varint(writer, info->surface_count);
    for (int i = 0; i < info->surface_count; i++) {
        write_text(writer, info->surfaces[i]);
    }
}

static void read_text(ByteReader *reader, char *text, int size) {
    size_t length = (size_t)bytes_read_within(reader, 0, size - 1);
    const char *stored = bytes_read(reader, length, 1);
    snprintf(text, (size_t)size, "%.*s", (int)length, stored ? stored : "");
}

/* It is shown and printed, and a replay may come from anybody. */
static void read_name(ByteReader *reader, char name[FIELD_TEXT_SIZE]) {
    char stored[FIELD_TEXT_SIZE];
    read_text(reader, stored, sizeof stored);
    utf8_copy_plain(name, FIELD_TEXT_SIZE, stored);
}

static float read_fraction(ByteReader *reader, int most) {
    return (float)(bytes_read_within(reader, 0, most * (int)FRACTIONS) / FRACTIONS);
}

static void read_entrant(ByteReader *reader, ReplayEntrant *entrant) {
    read_name(reader, entrant->name);
    read_text(reader, entrant->car, sizeof entrant->car);
    entrant->car_hash = (uint64_t)bytes_read_varint(reader);
    for (int i = 0; i < 3; i++) {
        entrant->paint.raw[i] = read_fraction(reader, 1);
    }
    entrant->number = bytes_read_within(reader, 0, MOST_NUMBER);
    entrant->player = bytes_read_within(reader, -1, MAX_PLAYERS - 1);
}

bool info_read(ByteReader *reader, ReplayInfo *info) {
    read_text(reader, info->track, sizeof info->track);
    read_name(reader, info->track_name);
    info->track_hash = (uint64_t)bytes_read_varint(reader);
    info->reverse = bytes_read_within(reader, 0, 1);
    info->time_h = read_fraction(reader, HOURS_PER_DAY);
    info->date_s = bytes_read_varint(reader);
    info->state_hash = (uint64_t)bytes_read_varint(reader);
    info->prop_count = bytes_read_within(reader, 0, TRACK_MOST_LOOSE_PROPS);
    info->first_tick = bytes_read_within(reader, -MOST_TICKS, MOST_TICKS);
    info->tick_count = bytes_read_within(reader, 1, MOST_TICKS);
    info->car_count = bytes_read_within(reader, 1, MAX_CARS);
    for (int i = 0; i < info->car_count; i++) {
        read_entrant(reader, &info->entrants[i]);
    }
    info->surface_count = bytes_read_within(reader, 0, MAX_SURFACES);
    for (int i = 0; i < info->surface_count; i++) {
        read_text(reader, info->surfaces[i], sizeof info->surfaces[i]);
    }
    return !reader->ran_out;
}
