/* pieces.h: a replay's knots and events as small numbers, a few seconds at a time. */
#pragma once

#include "core/bytes.h"
#include "replay/replay.h"

/* A piece is these lists, one after another. Each compresses best alone. */
typedef enum {
    PIECE_COUNTS, /* of each trace's knots */
    PIECE_RUNS,   /* the ticks from each knot's forerunner */
    PIECE_MISSES, /* how far each knot is from where its forerunners pointed */
    PIECE_EVENTS,
    PIECE_LISTS
} PieceList;

typedef struct PieceWriter PieceWriter;

PieceWriter *piece_writer_create(Arena *arena, const Replay *replay);

/* Fills the lists with the next piece. Gives false after the last. */
bool piece_write(PieceWriter *writer, ByteWriter lists[PIECE_LISTS]);

/* Gives a replay that has its info every whole piece that there is. */
void pieces_read(Arena *arena, ByteReader *bytes, Replay *replay);
