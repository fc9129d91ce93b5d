/* gpu_draw.c: the part of gpu.h that draws, and sets the state for a draw. */
#include "render/gpu.h"

#include "render/fences.h"
#include "render/shader.h"

#define LAST_EARLY_CALL 8
#define BATCH_TRIANGLES 4000
#define REHEARSED_PIXELS 16 /* to a side */

void gpu_draw_triangles(Gpu *gpu, GLuint program, int count) {
    glUseProgram(shader_ready(program));
    glBindVertexArray(gpu->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3 * count);
    gpu_count_draw(gpu, count);
}

void gpu_draw_screen(Gpu *gpu, GLuint program) {
    gpu_draw_triangles(gpu, program, 1);
}

void gpu_draw_strips(Gpu *gpu, const Strips *strips) {
    glUseProgram(shader_ready(strips->program));
    glBindVertexArray(strips->vertex_array ? strips->vertex_array : gpu->no_vertices);
    gpu_begin_depth_mask(strips->depth_test);
    gpu_begin_blend(strips->blend);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, strips->vertices, strips->count);
    gpu_count_draw(gpu, strips->count * (strips->vertices - 2));
    gpu_end_blend();
    gpu_end_depth_mask();
}

void gpu_barrier(GLbitfield readers) {
    fences_end_run();
    glMemoryBarrier(readers);
}

/* A software renderer has no caches to empty, and would stop until all its threads were done. */
void gpu_settle_depth(const Gpu *gpu) {
    if (!gpu->software) {
        glTextureBarrier();
    }
}

void gpu_begin_depth_mask(GLenum depth_test) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(depth_test);
    glDepthMask(GL_FALSE);
}

void gpu_end_depth_mask(void) {
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_GREATER);
    glDisable(GL_DEPTH_TEST);
}

void gpu_begin_rehearsal(Gpu *gpu) {
    gpu->rehearsing = true;
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, REHEARSED_PIXELS, REHEARSED_PIXELS);
}

void gpu_end_rehearsal(Gpu *gpu) {
    gpu->rehearsing = false;
    glReleaseShaderCompiler();
    glDisable(GL_SCISSOR_TEST);
}

void gpu_begin_rows(const Gpu *gpu, PixelSize size, int first_row) {
    if (!gpu->rehearsing) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, first_row, size.width, size.height - first_row);
    }
}

void gpu_end_rows(const Gpu *gpu) {
    if (!gpu->rehearsing) {
        glDisable(GL_SCISSOR_TEST);
    }
}

void gpu_begin_blend(Blend blend) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(blend.new_colour, blend.old_colour, blend.new_alpha, blend.old_alpha);
}

/* A factor from a second output would be an error in any later draw into several textures. */
void gpu_end_blend(void) {
    glBlendFunc(GL_ONE, GL_ZERO);
    glDisable(GL_BLEND);
}

static int triangles_of(const DrawCommand *command) {
    return (int)(command->index_count / 3 * command->instance_count);
}

static void draw_commands(GLintptr offset, Span span) {
    offset += span.first * (GLintptr)sizeof(DrawCommand);
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, (void *)offset, span.count, 0);
}

/* A software renderer runs vertex shaders on this thread, and keeps half a kilobyte for each
 * triangle until its other threads have drawn it. So those may fall only one batch behind. */
static void add_to_batch(Gpu *gpu, int triangles) {
    gpu->batch_triangles += triangles;
    if (gpu->batch_triangles < BATCH_TRIANGLES) {
        return;
    }
    if (gpu->last_batch) {
        fence_wait(gpu->last_batch);
    }
    gpu->last_batch = fence_create();
    gpu->batch_triangles = 0;
}

static void draw_in_batches(Gpu *gpu, const DrawCommand *commands, int count, GLintptr offset) {
    for (int i = 0; i < count; i++) {
        draw_commands(offset, (Span){i, 1});
        add_to_batch(gpu, triangles_of(&commands[i]));
    }
}

void gpu_draw_copies(Gpu *gpu, int index_count, int count) {
    int triangles = index_count / 3;
    int step = gpu->frugal ? int_max(BATCH_TRIANGLES / triangles, 1) : count;
    for (int first = 0; first < count; first += step) {
        int copies = int_min(step, count - first);
        glDrawElementsInstancedBaseInstance(GL_TRIANGLES, index_count, GL_UNSIGNED_SHORT, NULL,
                                            copies, (GLuint)first);
        if (gpu->frugal) {
            add_to_batch(gpu, copies * triangles);
        }
    }
    gpu_count_draw(gpu, count * triangles);
}

void gpu_draw_indirect(Gpu *gpu, const DrawCommand *commands, Span span) {
    if (span.count == 0) {
        return;
    }

    /* One triangle has the driver compile all that the whole draw would. */
    DrawCommand token = commands[span.first];
    if (gpu->rehearsing) {
        token.index_count = (GLuint)int_min((int)token.index_count, 3);
        token.instance_count = token.instance_count > 0;
        commands = &token;
        span = (Span){0, 1};
    }
    Slice slice =
        ring_copy(&gpu->ring, &commands[span.first], (size_t)span.count * sizeof *commands);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, slice.buffer);
    if (gpu->frugal) {
        draw_in_batches(gpu, &commands[span.first], span.count, slice.offset);
    } else {
        draw_commands(slice.offset, (Span){0, span.count});
    }

    int triangles = 0;
    for (int i = span.first; i < span.first + span.count; i++) {
        triangles += triangles_of(&commands[i]);
    }
    gpu_count_draw(gpu, triangles);

    /* A software renderer's other threads have nothing to do at the start of a frame, until they
     * are sent what there is: after 1, 2, 4 and 8 calls. */
    if (gpu->software && !gpu->frugal && gpu->draw_calls <= LAST_EARLY_CALL &&
        (gpu->draw_calls & (gpu->draw_calls - 1)) == 0) {
        fences_end_run();
    }
}
