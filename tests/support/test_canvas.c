#include "support/test_canvas.h"

#include "support/testing.h"

Canvas *test_canvas;

int create_test_canvas(void **state) {
    (void)state;
    Error error;
    assert_succeeds(canvas_create(test_arena(), &test_canvas, &error), &error);
    return 0;
}

int destroy_test_canvas(void **state) {
    (void)state;
    canvas_destroy(test_canvas);
    return 0;
}
