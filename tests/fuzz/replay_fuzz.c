/* A replay's file and, since few changes to that get past zstd, the stream within it. What loads is
 * played. */

#include "fuzz/harness.h"
#include "fuzz/pantry.h"
#include "fuzz/yard.h"
#include "replay/recording.h"
#include "replay/replay_file.h"
#include "session/playback.h"

#include <zstd.h>

#include <string.h>

#define FRAMES_PLAYED 4
#define MOST_STREAM_BYTES 65536
#define VARINT_MORE 0x80

enum {
    READ_FILE,
    READ_STREAM
};

static const Session *venue;
static Bytes file_start; /* all that comes before zstd's frame */

static void play_tick(const Playback *playback, int tick) {
    static RaceFrame frames[3];
    playback_frame(playback, tick, &frames[0]);
    playback_frame(playback, tick + 1, &frames[1]);
    frame_blend(&frames[0], &frames[1], 0.5f, &frames[2]);
    frame_check(&frames[0]);
    frame_check(&frames[2]);

    SimEvents events;
    playback_events(playback, tick, &events);
    for (const SimEvent *event = events.items; event < events.items + events.count; event++) {
        assert(event->car >= 0 && int_max(event->car, event->other_car) < frames[0].car_count);
        assert(event->surface < venue->desc.content->surfaces.count && ALL_FINITE(event->point));
        assert(event->kind != EVENT_KNOCKED || event->part < frames[0].prop_count);
    }
}

static void read_file(Arena *arena, Bytes input) {
    const char *path = fuzz_write(arena, "race" REPLAY_ENDING, input);
    Error error;
    const Replay *replay = replay_load(arena, path, &error);
    bool has_info = replay_load_info(path, ARENA_NEW(arena, ReplayInfo), &error);
    assert(has_info || !replay);
    if (!replay) {
        return;
    }
    Playback *playback = ARENA_NEW(arena, Playback);
    playback_open(playback, replay, venue);
    for (int i = 0; i < FRAMES_PLAYED; i++) {
        play_tick(playback, replay->info.first_tick + replay->tick_count / (FRAMES_PLAYED - 1) * i);
    }
    if (replay->event_count > 0) {
        play_tick(playback, replay->info.first_tick + replay->events[replay->event_count - 1].tick);
    }
}

static void read_stream(Arena *arena, Bytes input) {
    ByteWriter file = {.arena = arena};
    bytes_write(&file, file_start.data, file_start.size);
    size_t room = ZSTD_compressBound(input.size);
    size_t size = ZSTD_compress(bytes_reserve(&file, room), room, input.data, input.size, -1);
    read_file(arena, (Bytes){file.bytes.data, file_start.size + size});
}

/* Puts another number in the place of one, so that those after it keep their meaning. */
static Bytes mutate_number(Arena *arena, Random *random, Bytes input) {
    size_t start = (size_t)(square(random_between(random, 0, 1)) * (float)input.size);
    while (start > 0 && input.data[start - 1] >= VARINT_MORE) {
        start--;
    }
    ByteReader reader = {input, .used = start};
    uint64_t old = (uint64_t)bytes_read_varint(&reader);
    uint64_t power = UINT64_C(1) << random_below(random, one_in(random, 8) ? 64 : 33);
    const uint64_t numbers[] = {0, old + 1, old - 1, power, -power, power - 1};

    ByteWriter changed = {.arena = arena};
    bytes_write(&changed, input.data, start);
    bytes_write_varint(&changed, (int64_t)numbers[random_below(random, COUNT_OF(numbers))]);
    bytes_write(&changed, input.data + reader.used, input.size - reader.used);
    return changed.bytes;
}

static Bytes record(const RaceContent *yard, int car_count, int ticks) {
    Arena *arena = test_arena();
    Session *session = yard_race(arena, yard, car_count);
    RaceFrame *frame = ARENA_NEW(arena, RaceFrame);
    sim_describe(session->sim, frame);
    Recording *recording = recording_create(arena, frame, (float)ticks * TICK_S + 1);
    for (int tick = 0; tick < ticks; tick++) {
        session_tick(session, NULL);
        if (tick % (ticks / 2) == 0) {
            events_add(&session->events, (SimEvent){EVENT_KNOCKED, .other_car = -1});
        }
        sim_describe(session->sim, frame);
        recording_add(recording, frame, &session->events);
    }
    venue = session;
    ReplayInfo info = playback_describe(session, 12);
    info.surface_count = 3;
    return replay_encode(arena, recording_replay(arena, recording, &info));
}

static void seed(Bytes file) {
    const uint32_t magic = ZSTD_MAGICNUMBER;
    file_start = (Bytes){file.data, 0};
    while (memcmp(file.data + file_start.size, &magic, sizeof magic) != 0) {
        file_start.size++;
    }
    Bytes stream = {.data = ARENA_ARRAY(test_arena(), uint8_t, MOST_STREAM_BYTES)};
    stream.size = ZSTD_decompress(stream.data, MOST_STREAM_BYTES, file.data + file_start.size,
                                  file.size - file_start.size);
    assert(!ZSTD_isError(stream.size));
    fuzz_seed(READ_FILE, file);
    fuzz_seed(READ_STREAM, stream);
}

static void prepare(void) {
    const RaceContent *yard = yard_load();
    pantry_shut((PantryRules){0});
    seed(record(yard, 1, 2));
    seed(record(yard, 2, TICKS_PER_SECOND / 4));
    seed(record(yard, 1, REPLAY_PIECE_TICKS + 2));
}

static const FuzzReader READERS[] = {
    [READ_FILE] = {.read = read_file},
    [READ_STREAM] = {read_stream, mutate_number},
};
const FuzzTarget FUZZ_TARGET = {prepare, READERS, .reader_count = COUNT_OF(READERS)};
