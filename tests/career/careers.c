#include "career/careers.h"

Career *careers_open(const char *folder) {
    Career *career = ARENA_NEW(test_arena(), Career);
    Error error;
    assert_succeeds(career_open(career, scratch_path(folder), (Library){0}, &error), &error);
    return career;
}

void careers_restart(Career *career) {
    const char *folder = arena_printf(test_arena(), "%s", career->folder);
    Error error;
    assert_succeeds(career_keep(career, INFINITY, &error), &error);
    career_close(career);
    assert_succeeds(career_open(career, folder, (Library){0}, &error), &error);
}
