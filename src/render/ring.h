/* ring.h: memory for what a frame hands to the GPU: blocks, instances and draw commands.
 *
 * It stays mapped. Three frames take turns, each with a buffer and a fence, so the CPU waits only
 * if it is that far ahead. A buffer that a frame outgrows gives way to one of twice the size. */
#pragma once

#include <glad/gl.h>

#include <stddef.h>

#define RING_FRAMES 3
#define RING_MOST_BUFFERS 16 /* of one frame, which by then holds more than any GPU does */

/* It lasts until the frame ends. */
typedef struct {
    GLuint buffer;
    GLintptr offset;
    GLsizeiptr size;
    void *bytes; /* to be written and never read, as they may not be cached */
} Slice;

typedef struct {
    GLuint buffers[RING_MOST_BUFFERS]; /* the last is in use */
    int buffer_count;
    char *bytes;
    size_t size;
    size_t used;
    GLsync fence;
} RingFrame;

/* Zeroed, it is ready to use. */
typedef struct {
    RingFrame frames[RING_FRAMES];
    int turn;
} Ring;

void ring_begin_frame(Ring *ring);
void ring_destroy(Ring *ring);

/* Room, to be filled before the draw that reads it. Even an empty slice may be bound. */
Slice ring_take(Ring *ring, size_t size);
Slice ring_copy(Ring *ring, const void *bytes, size_t size);

/* These copy, and bind the copy: as a uniform block, a storage block, or a buffer of vertices. */
void ring_bind_block(Ring *ring, GLuint binding, const void *bytes, size_t size);
void ring_bind_storage(Ring *ring, GLuint binding, const void *bytes, size_t size);
void ring_bind_vertices(Ring *ring, GLuint vertex_array, GLuint binding, const void *vertices,
                        int count, size_t vertex_size);

/* `kind` is GL_UNIFORM_BUFFER or GL_SHADER_STORAGE_BUFFER. */
void slice_bind(Slice slice, GLenum kind, GLuint binding);
void slice_bind_vertices(Slice slice, GLuint vertex_array, GLuint binding, size_t vertex_size);

/* Makes it the contents of a buffer texture, and binds that. */
void slice_bind_texels(Slice slice, GLuint unit, GLuint texture, GLenum format);
