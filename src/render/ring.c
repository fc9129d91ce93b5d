#include "render/ring.h"

#include "render/fences.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

#define ALIGNMENT 256 /* the most that OpenGL may ask of any offset */
#define FIRST_SIZE ((size_t)3 << 20)
#define MAPPING (GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT)

/* The old buffer is kept, as slices of it may still be bound. */
static void grow(RingFrame *frame, size_t least_size) {
    assert(frame->buffer_count < RING_MOST_BUFFERS);
    do {
        frame->size = frame->size > 0 ? 2 * frame->size : FIRST_SIZE;
    } while (frame->size < least_size);

    GLuint *buffer = &frame->buffers[frame->buffer_count++];
    glCreateBuffers(1, buffer);
    glNamedBufferStorage(*buffer, (GLsizeiptr)frame->size, NULL, MAPPING);
    frame->bytes = glMapNamedBufferRange(*buffer, 0, (GLsizeiptr)frame->size, MAPPING);
    frame->used = 0;
    assert(frame->bytes);
}

void ring_begin_frame(Ring *ring) {
    ring->frames[ring->turn].fence = fence_create();
    size_t last_size = ring->frames[ring->turn].size;
    ring->turn = (ring->turn + 1) % RING_FRAMES;

    RingFrame *frame = &ring->frames[ring->turn];
    if (frame->fence) {
        fence_wait(frame->fence);
        frame->fence = NULL;
    }
    frame->used = 0;

    /* What one frame needed, each will sooner or later. */
    if (frame->size < last_size) {
        grow(frame, last_size);
    }
}

void ring_destroy(Ring *ring) {
    for (int i = 0; i < RING_FRAMES; i++) {
        glDeleteSync(ring->frames[i].fence);
        glDeleteBuffers(ring->frames[i].buffer_count, ring->frames[i].buffers);
    }
    *ring = (Ring){0};
}

Slice ring_take(Ring *ring, size_t size) {
    RingFrame *frame = &ring->frames[ring->turn];
    size_t room = (size / ALIGNMENT + 1) * ALIGNMENT;
    if (frame->used + room > frame->size) {
        grow(frame, room);
    }
    Slice slice = {frame->buffers[frame->buffer_count - 1], (GLintptr)frame->used,
                   (GLsizeiptr)(size > 0 ? size : room), &frame->bytes[frame->used]};
    frame->used += room;
    return slice;
}

Slice ring_copy(Ring *ring, const void *bytes, size_t size) {
    Slice slice = ring_take(ring, size);
    if (size > 0) {
        memcpy(slice.bytes, bytes, size);
    }
    return slice;
}

void ring_bind_block(Ring *ring, GLuint binding, const void *bytes, size_t size) {
    slice_bind(ring_copy(ring, bytes, size), GL_UNIFORM_BUFFER, binding);
}

void ring_bind_storage(Ring *ring, GLuint binding, const void *bytes, size_t size) {
    slice_bind(ring_copy(ring, bytes, size), GL_SHADER_STORAGE_BUFFER, binding);
}

void ring_bind_vertices(Ring *ring, GLuint vertex_array, GLuint binding, const void *vertices,
                        int count, size_t vertex_size) {
    Slice slice = ring_copy(ring, vertices, (size_t)count * vertex_size);
    slice_bind_vertices(slice, vertex_array, binding, vertex_size);
}

void slice_bind(Slice slice, GLenum kind, GLuint binding) {
    glBindBufferRange(kind, binding, slice.buffer, slice.offset, slice.size);
}

void slice_bind_vertices(Slice slice, GLuint vertex_array, GLuint binding, size_t vertex_size) {
    glVertexArrayVertexBuffer(vertex_array, binding, slice.buffer, slice.offset,
                              (GLsizei)vertex_size);
}

void slice_bind_texels(Slice slice, GLuint unit, GLuint texture, GLenum format) {
    glTextureBufferRange(texture, format, slice.buffer, slice.offset, slice.size);
    glBindTextureUnit(unit, texture);
}
