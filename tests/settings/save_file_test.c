#include "support/testing.h"

#include "core/file.h"
#include "core/jobs.h"
#include "core/maths.h"
#include "settings/safe_write.h"
#include "settings/save_file.h"

#include <SDL_stdinc.h>

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    int laps;
    float best_s;
    char name[FIELD_TEXT_SIZE];
} Note;

static const Field FIELDS[] = {
    {"laps", FIELD_ROW(Note, laps, FIELD_INT, NULL, 0, 99, NULL)},
    {"best_s", FIELD_ROW(Note, best_s, FIELD_FLOAT, NULL, 0, 1000, NULL)},
    {"name", FIELD_ROW(Note, name, FIELD_TEXT, NULL, 0, 0, NULL)},
};
static const FieldTable TABLE = FIELD_TABLE(FIELDS);

typedef enum {
    STEP_NONE,
    STEP_CREATE,
    STEP_WRITE,
    STEP_SYNC,
    STEP_CLOSE,
    STEP_RENAME,
    STEP_COUNT
} Step;

static Step failing;

/* A letter for each of the last calls: f and d sync a file and a folder, and r renames. */
static _Thread_local char calls[8];

/* These two take the place of the C library's. */
int fsync(int fd) {
    struct stat status;
    fstat(fd, &status);
    SDL_strlcat(calls,
                S_ISDIR(status.st_mode) ? "d"
                : status.st_size > 0    ? "f"
                                        : "?",
                sizeof calls);
    if (failing == STEP_CLOSE) {
        close(fd);
    }
    errno = EIO;
    return failing == STEP_SYNC ? -1 : 0;
}

int rename(const char *old, const char *new) {
    SDL_strlcat(calls, "r", sizeof calls);
    errno = ENOSPC;
    return failing == STEP_RENAME ? -1 : renameat(AT_FDCWD, old, AT_FDCWD, new);
}

static bool read_note(const cJSON *root, const char *path, void *out, Error *error) {
    JsonLayout layout = {path, NULL, TABLE, (const char *[]){"version", NULL}};
    return json_read(root, &layout, out, error);
}

static bool load(const char *path, Note *note, Error *error) {
    return save_file_load((SaveFile){path, 2}, read_note, note, error);
}

static bool save(const char *path, Note note, Error *error) {
    SaveFile file = {path, 2};
    cJSON *root = save_file_begin(file);
    save_file_put(root, TABLE, &note);
    return save_file_write(file, root, error);
}

static const char *text_of(const char *path, const char *ending) {
    Bytes bytes;
    Error error;
    path = arena_printf(test_arena(), "%s%s", path, ending);
    assert_succeeds(file_read(test_arena(), path, &bytes, &error), &error);
    return (char *)bytes.data;
}

static void what_is_saved_comes_back_exactly(void **state) {
    (void)state;
    const char *path = scratch_path("Zoë's 保存/deep/note.json");
    Note note = {3, 81.234567f, "\"=1+1\\ %s\n\t車 007"};
    Note back = {0};
    Error error;
    assert_succeeds(load(path, &back, &error), &error);
    assert_succeeds(save(path, note, &error) && load(path, &back, &error), &error);
    assert_memory_equal(&note, &back, sizeof note);
}

static void a_save_is_on_the_disk_before_its_name_is_and_stays_private(void **state) {
    (void)state;
    const char *path = scratch_file("private.json", "{\"version\": 1}");
    assert_int_equal(chmod(path, S_IRUSR | S_IWUSR), 0);
    Error error;
    calls[0] = '\0';
    assert_succeeds(save(path, (Note){0}, &error), &error);
    assert_string_equal(calls, "frd");
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
}

static bool save_and_read_often(void *path, int item, Error *error) {
    static const char TEXTS[2][2000] = {"one", "another"};
    bool whole = true;
    for (int i = 0; whole && i < 300; i++) {
        Arena arena = {0};
        Bytes found;
        whole = safe_write(path, TEXTS[item], sizeof *TEXTS, error) &&
                file_read(&arena, path, &found, error) &&
                (found.size == sizeof *TEXTS || fail(error, "it has %zu bytes", found.size));
        arena_free(&arena);
    }
    return whole;
}

static void two_that_save_at_once_both_leave_a_whole_file(void **state) {
    (void)state;
    Jobs *jobs = jobs_start(test_arena(), 2, save_and_read_often, (void *)scratch_path("both"));
    Error error;
    assert_succeeds(jobs_finish(jobs, &error), &error);
}

static void a_file_with_no_version_is_told_ours(void **state) {
    (void)state;
    const char *path = scratch_path("bare.json");
    Error error;
    assert_succeeds(file_write(path, "{}", 2, &error), &error);
    assert_false(load(path, &(Note){0}, &error));
    assert_string_equal(strrchr(error.message, ':'), ": 2");
}

static bool save_failing_at(Step step, const char *path, Error *error) {
    const char *draft = arena_printf(test_arena(), "%s.new", path);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    if (step == STEP_CREATE) {
        assert_int_equal(symlink("no/such/folder", draft), 0);
    } else if (step == STEP_WRITE) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    }
    failing = step;
    bool saved = save(path, (Note){.laps = 9}, error);
    failing = STEP_NONE;
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(file_exists(draft));
    return saved;
}

static void the_old_file_survives_a_failure_at_each_step(void **state) {
    (void)state;
    const char *old = "{\"version\": 1, \"laps\": 4}";
    const char *path = scratch_file("steps.json", old);
    Error error;
    for (Step step = STEP_CREATE; step < STEP_COUNT; step++) {
        assert_false(save_failing_at(step, path, &error));
        assert_contains(error.message, "steps.json");
        assert_string_equal(text_of(path, ""), old);
    }
    assert_succeeds(save_failing_at(STEP_NONE, path, &error), &error);
    assert_contains(text_of(path, ""), "9");
}

static void each_damaged_file_is_kept_aside_and_reported(void **state) {
    (void)state;
    const char *damages[] = {"{\"version\": 1, \"la", "", "[1]", "{\"laps\": 1}",
                             "{\"version\": 1, \"laps\": 500}"};
    for (int i = 0; i < COUNT_OF(damages); i++) {
        const char *path = scratch_file("hurt.json", damages[i]);
        const char *ending = i == 0 ? ".damaged" : arena_printf(test_arena(), ".damaged-%d", i + 1);
        Note note = {0};
        Error error;
        assert_false(load(path, &note, &error));
        assert_contains(error.message, arena_printf(test_arena(), "hurt.json%s", ending));
        assert_string_equal(text_of(path, ending), damages[i]);
        assert_succeeds(load(path, &note, &error), &error);
    }
}

static void damage_that_came_after_loading_is_not_overwritten(void **state) {
    (void)state;
    const char *path = scratch_file("late.json", "{ half");
    Error error;
    assert_succeeds(save(path, (Note){0}, &error), &error);
    assert_string_equal(text_of(path, ".damaged"), "{ half");
}

static void a_newer_file_is_refused_by_name_and_never_touched(void **state) {
    (void)state;
    const char *newer = "{\"version\": 3, \"laps\": 7}";
    const char *path = scratch_file("newer.json", newer);
    Note note = {0};
    Error error;
    assert_false(load(path, &note, &error));
    assert_contains(error.message, "newer.json: was saved by a newer Roost (version 3");
    assert_int_equal(note.laps, 0);
    assert_false(save(path, note, &error));
    assert_contains(error.message, "newer.json");
    assert_string_equal(text_of(path, ""), newer);
}

static void what_cannot_be_read_is_left_where_it_is(void **state) {
    (void)state;
    const char *inside = scratch_file("folder.json/inside", "x");
    Note note;
    Error error;
    assert_false(load(scratch_path("folder.json"), &note, &error));
    assert_false(save(scratch_path("folder.json"), (Note){0}, &error));
    assert_true(file_exists(inside));
}

static void any_text_makes_a_file_name_of_its_own(void **state) {
    (void)state;
    const char *long_text = arena_printf(test_arena(), "%047d車車車", 0);
    const char *texts[] = {
        "gorge",   "Gorge", "",     ".",       "..",
        "../../x", "a/b",   "a\\b", "a_b",     "a:b",
        "a\nb",    "峡谷",  "%s%n", long_text, arena_printf(test_arena(), "%s!", long_text)};
    const char *names[COUNT_OF(texts)];
    for (int i = 0; i < COUNT_OF(texts); i++) {
        names[i] = save_file_name(test_arena(), texts[i]);
        assert_between(strlen(names[i]), 1, 60);
        assert_null(strpbrk(names[i], "/\\.:*?\"<>|% \n"));
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(SDL_strcasecmp(names[i], names[other]), 0);
        }
    }
    assert_string_equal(names[0], "gorge");
    assert_string_equal(save_file_name(test_arena(), "峡谷"), "峡谷");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_saved_comes_back_exactly),
        cmocka_unit_test(a_save_is_on_the_disk_before_its_name_is_and_stays_private),
        cmocka_unit_test(two_that_save_at_once_both_leave_a_whole_file),
        cmocka_unit_test(a_file_with_no_version_is_told_ours),
        cmocka_unit_test(the_old_file_survives_a_failure_at_each_step),
        cmocka_unit_test(each_damaged_file_is_kept_aside_and_reported),
        cmocka_unit_test(damage_that_came_after_loading_is_not_overwritten),
        cmocka_unit_test(a_newer_file_is_refused_by_name_and_never_touched),
        cmocka_unit_test(what_cannot_be_read_is_left_where_it_is),
        cmocka_unit_test(any_text_makes_a_file_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
