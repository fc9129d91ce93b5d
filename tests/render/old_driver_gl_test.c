/* A program of its own, because Mesa reads its version override only once. */
#include "support/testing.h"

#include "platform/window.h"

#include <stdlib.h>

static void without_opengl_4_5_the_error_says_what_was_found(void **state) {
    (void)state;
    setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
    Error error;
    Window *window =
        window_open(test_arena(), &(WindowDesc){.size = {8, 8}, .hidden = true}, &error);
    if (window) {
        window_close(window);
        skip(); /* the driver is not Mesa's */
    }
    assert_contains(error.message, "OpenGL 4.5 is needed");
    assert_contains(error.message, "found OpenGL 3.3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_opengl_4_5_the_error_says_what_was_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
