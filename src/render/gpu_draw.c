/* gpu_draw.c: the part of gpu.h that draws, and sets the state for a draw. */
#include "render/gpu.h"

#define LAST_EARLY_CALL 8

void gpu_draw_triangles(Gpu *gpu, GLuint program, int count) {
    glUseProgram(program);
    glBindVertexArray(gpu->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3 * count);
    gpu_count_draw(gpu, count);
}

void gpu_draw_screen(Gpu *gpu, GLuint program) {
    gpu_draw_triangles(gpu, program, 1);
}

void gpu_draw_strips(Gpu *gpu, const Strips *strips) {
    glUseProgram(strips->program);
    glBindVertexArray(strips->vertex_array ? strips->vertex_array : gpu->no_vertices);
    gpu_begin_depth_mask(strips->depth_test);
    gpu_begin_blend(strips->blend);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, strips->vertices, strips->count);
    gpu_count_draw(gpu, strips->count * (strips->vertices - 2));
    gpu_end_blend();
    gpu_end_depth_mask();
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

void gpu_begin_rows(PixelSize size, int first_row) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, first_row, size.width, size.height - first_row);
}

void gpu_end_rows(void) {
    glDisable(GL_SCISSOR_TEST);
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
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, (void *)slice.offset, span.count, 0);

    GLuint triangles = 0;
    for (int i = span.first; i < span.first + span.count; i++) {
        triangles += commands[i].index_count / 3 * commands[i].instance_count;
    }
    gpu_count_draw(gpu, (int)triangles);

    /* A software renderer runs vertex shaders on this thread. Its other threads have nothing to do
     * at the start of a frame, until they are sent what there is: after 1, 2, 4 and 8 calls. */
    if (gpu->software && gpu->draw_calls <= LAST_EARLY_CALL &&
        (gpu->draw_calls & (gpu->draw_calls - 1)) == 0) {
        glFlush();
    }
}
