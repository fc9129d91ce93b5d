#include "replay/pieces.h"

/* Traces whose knots are this many steps apart, or more, are taken to keep their slope. */
#define LEAST_TREND_STEPS 12

/* A trace's last two knots. Before its first, it is zero. */
typedef struct {
    Knot older;
    Knot newer;
} Trend;

static const Trend NO_TREND = {{-2, 0}, {-1, 0}};

struct PieceWriter {
    const Replay *replay;
    ReplayTraces event_traces;
    Trend *trends;
    int *next_knots;
    int next_event;
    int end_tick; /* of the last piece */
};

/* The sum wraps, so that any value can be reached from any other. */
static uint32_t expected_value(const ReplayTrace *trace, const Trend *trend, int tick) {
    int64_t rise = (int64_t)trend->newer.value - trend->older.value;
    bool glides = trace->kind == TRACE_SMOOTH || trace->kind == TRACE_ANGLE;
    int64_t onwards = 0;
    if (glides && trend->older.tick >= 0 && llabs(rise) >= LEAST_TREND_STEPS) {
        onwards = rise * (tick - trend->newer.tick) / (trend->newer.tick - trend->older.tick);
    }
    return (uint32_t)trend->newer.value + (uint32_t)onwards;
}

static Trend *make_trends(Arena *arena, int count) {
    Trend *trends = ARENA_ARRAY(arena, Trend, count);
    for (int i = 0; i < count; i++) {
        trends[i] = NO_TREND;
    }
    return trends;
}

PieceWriter *piece_writer_create(Arena *arena, const Replay *replay) {
    PieceWriter *writer = ARENA_NEW(arena, PieceWriter);
    int count = replay->traces.count;
    writer->replay = replay;
    writer->event_traces = traces_of_events(arena);
    writer->trends = make_trends(arena, count);
    writer->next_knots = arena_copy(arena, replay->starts, (size_t)count * sizeof(int));
    return writer;
}

static void write_trace(PieceWriter *writer, int index, ByteWriter lists[PIECE_LISTS]) {
    const Replay *replay = writer->replay;
    Trend *trend = &writer->trends[index];
    int *next = &writer->next_knots[index];
    int first = *next;
    for (; *next < replay->starts[index + 1] && replay->knots[*next].tick < writer->end_tick;
         ++*next) {
        Knot knot = replay->knots[*next];
        uint32_t expected = expected_value(&replay->traces.items[index], trend, knot.tick);
        bytes_write_varint(&lists[PIECE_RUNS], knot.tick - trend->newer.tick);
        bytes_write_varint(&lists[PIECE_MISSES], (int32_t)((uint32_t)knot.value - expected));
        *trend = (Trend){trend->newer, knot};
    }
    bytes_write_varint(&lists[PIECE_COUNTS], *next - first);
}

/* Each is written as its difference from the one before, as a rub gives one at every tick. */
static void write_events(PieceWriter *writer, ByteWriter *list) {
    const Replay *replay = writer->replay;
    int first = writer->next_event;
    while (writer->next_event < replay->event_count &&
           replay->events[writer->next_event].tick < writer->end_tick) {
        writer->next_event++;
    }
    bytes_write_varint(list, writer->next_event - first);
    for (int i = first; i < writer->next_event; i++) {
        ReplayEvent before = i > 0 ? replay->events[i - 1] : (ReplayEvent){0};
        bytes_write_varint(list, replay->events[i].tick - before.tick);
        for (int k = 0; k < writer->event_traces.count; k++) {
            const ReplayTrace *trace = &writer->event_traces.items[k];
            bytes_write_varint(list, (int64_t)trace_read(trace, &replay->events[i].event, 0) -
                                         trace_read(trace, &before.event, 0));
        }
    }
}

bool piece_write(PieceWriter *writer, ByteWriter lists[PIECE_LISTS]) {
    if (writer->end_tick >= writer->replay->tick_count) {
        return false;
    }
    writer->end_tick += REPLAY_PIECE_TICKS;
    for (int i = 0; i < PIECE_LISTS; i++) {
        lists[i].bytes.size = 0;
    }
    for (int i = 0; i < writer->replay->traces.count; i++) {
        write_trace(writer, i, lists);
    }
    write_events(writer, &lists[PIECE_EVENTS]);
    return true;
}

typedef struct {
    ByteReader *bytes;
    Replay *replay;
    ReplayTraces event_traces;
    uint32_t *event_values;
    Trend *trends;
    int *counts;
    LoggedKnot *knots;
    int knot_count;
    int event_count;
} PieceReader;

static void read_knots(PieceReader *reader, int end_tick) {
    ByteReader *bytes = reader->bytes;
    ReplayTraces traces = reader->replay->traces;
    for (int i = 0; i < traces.count; i++) {
        reader->counts[i] = bytes_read_within(bytes, 0, REPLAY_PIECE_TICKS);
    }
    int first = reader->knot_count;
    for (int i = 0; i < traces.count; i++) {
        int tick = reader->trends[i].newer.tick;
        for (int k = 0; k < reader->counts[i] && !bytes->ran_out; k++) {
            tick += bytes_read_within(bytes, 1, end_tick - 1 - tick);
            reader->knots[reader->knot_count++] = (LoggedKnot){i, {.tick = tick}};
        }
    }
    for (int i = first; i < reader->knot_count && !bytes->ran_out; i++) {
        LoggedKnot *logged = &reader->knots[i];
        Trend *trend = &reader->trends[logged->trace];
        uint32_t expected = expected_value(&traces.items[logged->trace], trend, logged->knot.tick);
        logged->knot.value = (int32_t)(expected + (uint32_t)bytes_read_varint(bytes));
        *trend = (Trend){trend->newer, logged->knot};
    }
}

static void read_events(PieceReader *reader, int end_tick) {
    ByteReader *bytes = reader->bytes;
    ReplayEvent *events = reader->replay->events;
    int last_car = reader->replay->info.car_count - 1;
    int count = bytes_read_within(bytes, 0, REPLAY_PIECE_TICKS * MOST_EVENTS);
    for (int i = 0; i < count && !bytes->ran_out; i++) {
        int tick = reader->event_count > 0 ? events[reader->event_count - 1].tick : 0;
        ReplayEvent read = {.tick = tick + bytes_read_within(bytes, 0, end_tick - 1 - tick)};
        for (int k = 0; k < reader->event_traces.count; k++) {
            reader->event_values[k] += (uint32_t)bytes_read_varint(bytes);
            trace_write(&reader->event_traces.items[k], &read.event,
                        (int32_t)reader->event_values[k]);
        }
        read.event.car = int_min(read.event.car, last_car);
        read.event.other_car = int_min(read.event.other_car, last_car);
        events[reader->event_count++] = read;
    }
}

void pieces_read(Arena *arena, ByteReader *bytes, Replay *replay) {
    Arena scratch = {0};
    replay->traces = traces_of_frames(arena, replay->info.car_count, replay->info.prop_count);
    PieceReader reader = {bytes, replay, .event_traces = traces_of_events(&scratch)};
    reader.event_values = ARENA_ARRAY(&scratch, uint32_t, reader.event_traces.count);
    reader.trends = make_trends(&scratch, replay->traces.count);
    reader.counts = ARENA_ARRAY(&scratch, int, replay->traces.count);

    /* Each number takes a byte at least. */
    reader.knots = ARENA_ARRAY(&scratch, LoggedKnot, bytes->bytes.size + 1);
    replay->events =
        ARENA_ARRAY(arena, ReplayEvent, bytes->bytes.size / (size_t)reader.event_traces.count + 1);

    int whole_knots = 0;
    while (replay->tick_count < replay->info.tick_count) {
        int end_tick = int_min(replay->tick_count + REPLAY_PIECE_TICKS, replay->info.tick_count);
        read_knots(&reader, end_tick);
        read_events(&reader, end_tick);
        if (bytes->ran_out) {
            break;
        }
        replay->tick_count = end_tick;
        replay->event_count = reader.event_count;
        whole_knots = reader.knot_count;
    }
    replay_take_knots(arena, replay, reader.knots, whole_knots);
    arena_free(&scratch);
}
