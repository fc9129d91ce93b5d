#include "replay/replay_file.h"

#include "replay/info_bytes.h"
#include "replay/pieces.h"

#include <zstd.h>

#include <assert.h>
#include <string.h>
#include <sys/stat.h>

static const char MAGIC[] = "ROOSTREPLAY";

/* The numbers seldom repeat, so searching harder gains little. */
#define COMPRESSION_LEVEL 3

/* Several hours of sixteen cars. */
#define MOST_UNPACKED_BYTES ((size_t)256 * 1024 * 1024)

/* Of a file: it holds what was raced, unless the track and the cars have very long paths. */
#define HEAD_BYTES 4096

/* Ends a block with the list, so that it gets codes of its own and can be read with no more. */
static void pack(ZSTD_CCtx *packer, Bytes list, ZSTD_EndDirective ending, ByteWriter *file) {
    ZSTD_inBuffer in = {list.data, list.size, 0};
    size_t left;
    do {
        size_t room = ZSTD_CStreamOutSize();
        ZSTD_outBuffer out = {bytes_reserve(file, room), room, 0};
        left = ZSTD_compressStream2(packer, &out, &in, ending);
        assert(!ZSTD_isError(left));
        file->bytes.size -= room - out.pos;
    } while (left > 0);
}

Bytes replay_encode(Arena *arena, const Replay *replay) {
    Arena scratch = {0};
    ByteWriter file = {.arena = &scratch};
    bytes_write(&file, MAGIC, sizeof MAGIC);
    bytes_write_varint(&file, REPLAY_VERSION);

    ZSTD_CCtx *packer = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(packer, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(packer, ZSTD_c_checksumFlag, 1);
    ByteWriter lists[PIECE_LISTS];
    for (int i = 0; i < PIECE_LISTS; i++) {
        lists[i] = (ByteWriter){.arena = &scratch};
    }
    info_write(&lists[0], &replay->info);
    pack(packer, lists[0].bytes, ZSTD_e_flush, &file);

    PieceWriter *pieces = piece_writer_create(&scratch, replay);
    while (piece_write(pieces, lists)) {
        for (int i = 0; i < PIECE_LISTS; i++) {
            pack(packer, lists[i].bytes, ZSTD_e_flush, &file);
        }
    }
    pack(packer, (Bytes){0}, ZSTD_e_end, &file);
    ZSTD_freeCCtx(packer);

    Bytes bytes = {arena_copy(arena, file.bytes.data, file.bytes.size), file.bytes.size};
    arena_free(&scratch);
    return bytes;
}

/* As much as there is, until there are `enough` bytes. Gives false if it is damaged. */
static bool unpack(ZSTD_inBuffer in, size_t enough, ByteWriter *stream) {
    ZSTD_DCtx *unpacker = ZSTD_createDCtx();
    size_t status;
    bool filled;
    do {
        size_t room = ZSTD_DStreamOutSize();
        ZSTD_outBuffer out = {bytes_reserve(stream, room), room, 0};
        status = ZSTD_decompressStream(unpacker, &out, &in);
        stream->bytes.size -= room - out.pos;
        filled = out.pos == room;
    } while (!ZSTD_isError(status) && status > 0 && (filled || in.pos < in.size) &&
             stream->bytes.size < enough);
    ZSTD_freeDCtx(unpacker);
    return !ZSTD_isError(status);
}

/* Leaves `out` at the first piece. */
static bool open_stream(Arena *arena, const char *path, Bytes bytes, size_t enough,
                        ReplayInfo *info, ByteReader *out, Error *error) {
    ByteReader file = {.bytes = bytes};
    const void *magic = bytes_read(&file, 1, sizeof MAGIC);
    int64_t version = bytes_read_varint(&file);
    if (version < 1 || memcmp(magic, MAGIC, sizeof MAGIC) != 0) {
        return fail(error, "%s: this is not a Roost replay", path);
    }
    if (version > REPLAY_VERSION) {
        return fail(error,
                    "%s: a newer Roost made this replay, of version %lld; this one reads up to %d",
                    path, (long long)version, REPLAY_VERSION);
    }
    ByteWriter stream = {.arena = arena};
    if (!unpack((ZSTD_inBuffer){file.bytes.data, file.bytes.size, file.used}, enough, &stream)) {
        return fail(error, "%s: this replay is damaged; copy it again from where it came", path);
    }
    *out = (ByteReader){.bytes = stream.bytes};
    return info_read(out, info) || fail(error, "%s: this replay ends before its race starts", path);
}

Replay *replay_load(Arena *arena, const char *path, Error *error) {
    Arena scratch = {0};
    Replay *replay = ARENA_NEW(arena, Replay);
    ByteReader stream;
    Bytes file;
    bool loaded =
        file_read(&scratch, path, &file, error) &&
        open_stream(&scratch, path, file, MOST_UNPACKED_BYTES, &replay->info, &stream, error);
    if (loaded) {
        pieces_read(arena, &stream, replay);
        loaded = replay->tick_count > 0 ||
                 fail(error, "%s: this replay ends before its race starts", path);
    }
    arena_free(&scratch);
    return loaded ? replay : NULL;
}

/* Empty unless it is an ordinary file that can be read. */
static Bytes read_head(Arena *arena, const char *path) {
    Bytes head = {ARENA_ARRAY(arena, uint8_t, HEAD_BYTES + 1), 0};
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (file) {
        head.size = fread(head.data, 1, HEAD_BYTES, file);
        fclose(file);
    }
    return head;
}

bool replay_load_info(const char *path, ReplayInfo *out, Error *error) {
    Arena scratch = {0};
    ByteReader stream;
    Bytes file = read_head(&scratch, path);
    bool loaded = open_stream(&scratch, path, file, sizeof *out, out, &stream, error) ||
                  (file_read(&scratch, path, &file, error) &&
                   open_stream(&scratch, path, file, sizeof *out, out, &stream, error));
    arena_free(&scratch);
    return loaded;
}
