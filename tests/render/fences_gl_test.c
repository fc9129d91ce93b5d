#define _GNU_SOURCE

#include "platform/window.h"
#include "render/fences.h"
#include "render/view_targets.h"
#include "support/testing.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#define RUNS 200
#define DAWDLE_US 1500

/* These two stand in for the C library's, for the driver too. Its threads dawdle as they signal,
 * with the fence's lock in hand, and a lock that is destroyed meanwhile is counted. */
static atomic_bool dawdling;
static atomic_int destroyed_in_use;

int pthread_cond_broadcast(pthread_cond_t *cond) {
    int (*real)(pthread_cond_t *) = dlsym(RTLD_NEXT, "pthread_cond_broadcast");
    int result = real(cond);
    if (dawdling && gettid() != getpid()) {
        usleep(DAWDLE_US);
    }
    return result;
}

int pthread_mutex_destroy(pthread_mutex_t *mutex) {
    int (*real)(pthread_mutex_t *) = dlsym(RTLD_NEXT, "pthread_mutex_destroy");
    if (pthread_mutex_trylock(mutex) != 0) {
        destroyed_in_use++;
        pthread_mutex_lock(mutex);
    }
    pthread_mutex_unlock(mutex);
    return real(mutex);
}

static void no_fence_is_freed_while_the_driver_is_signalling_it(void **state) {
    (void)state;
    Error error;
    GpuPool pool = {0};
    Gpu gpu;
    Window *window =
        window_open(test_arena(), &(WindowDesc){.size = {8, 8}, .hidden = true}, &error);
    assert_succeeds(window && gpu_start(&gpu, &pool, window_gl_function, &error), &error);
    Target targets[2];
    for (int i = 0; i < COUNT_OF(targets); i++) {
        targets[i] = picture_create(&pool, (PixelSize){8, 8}, GL_RGBA8, 0, "test").target;
    }

    dawdling = true;
    for (int run = 0; run < RUNS; run++) {
        target_bind(targets[run % COUNT_OF(targets)]);
        glClear(GL_COLOR_BUFFER_BIT);
        GLsync fence = fence_create();
        usleep(run % 8 * DAWDLE_US / 4);
        fence_wait(fence);
    }
    dawdling = false;
    assert_int_equal(destroyed_in_use, 0);
    gpu_pool_free(&pool);
    gpu_stop(&gpu);
    window_close(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_fence_is_freed_while_the_driver_is_signalling_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
