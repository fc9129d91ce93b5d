#include "platform/window.h"
#include "render/gpu.h"
#include "support/testing.h"

#define SLICES 12
#define SLICE_SIZE 700001 /* together they outgrow two buffers */

static Window *window;
static GpuPool pool;
static Gpu gpu;

static int open_context(void **state) {
    (void)state;
    Error error;
    window = window_open(test_arena(), &(WindowDesc){.size = {8, 8}, .hidden = true}, &error);
    assert_succeeds(window && gpu_start(&gpu, &pool, window_gl_function, &error), &error);
    return 0;
}

static int close_context(void **state) {
    (void)state;
    gpu_pool_free(&pool);
    gpu_stop(&gpu);
    window_close(window);
    return gpu.messages;
}

static Slice marked_slice(char mark) {
    Slice slice = ring_take(&gpu.ring, SLICE_SIZE);
    ((char *)slice.bytes)[0] = mark;
    ((char *)slice.bytes)[SLICE_SIZE - 1] = mark;
    slice_bind(slice, GL_SHADER_STORAGE_BUFFER, 0);
    return slice;
}

static void assert_marked(Slice slice, char mark) {
    char ends[2];
    glGetNamedBufferSubData(slice.buffer, slice.offset, 1, &ends[0]);
    glGetNamedBufferSubData(slice.buffer, slice.offset + SLICE_SIZE - 1, 1, &ends[1]);
    assert_memory_equal(ends, ((char[]){mark, mark}), sizeof ends);
}

static void slices_survive_growth_and_the_frames_in_flight(void **state) {
    (void)state;
    Slice slices[RING_FRAMES * SLICES];
    for (int i = 0; i < COUNT_OF(slices); i++) {
        if (i % SLICES == 0) {
            ring_begin_frame(&gpu.ring);
        }
        slices[i] = marked_slice((char)(i + 1));
    }
    for (int i = 0; i < COUNT_OF(slices); i++) {
        assert_marked(slices[i], (char)(i + 1));
    }
    assert_int_equal(gpu.messages, 0);
}

static void like_frames_use_the_same_memory_in_turn(void **state) {
    (void)state;
    const void *places[2 * RING_FRAMES];
    for (int i = 0; i < COUNT_OF(places); i++) {
        ring_begin_frame(&gpu.ring);
        places[i] = marked_slice(1).bytes;
    }
    for (int i = 0; i < RING_FRAMES; i++) {
        assert_ptr_not_equal(places[i], places[i + 1]);
        assert_ptr_equal(places[i], places[i + RING_FRAMES]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slices_survive_growth_and_the_frames_in_flight),
        cmocka_unit_test(like_frames_use_the_same_memory_in_turn),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
