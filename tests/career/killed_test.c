/* A child saves everything over and over, each time with a higher number in it, and tells its
 * parent of each save that has returned. It is killed part way, and the parent reads what is left.
 */

#include "career/careers.h"

#include "career/address_book.h"
#include "career/ghost_file.h"
#include "career/replay_store.h"
#include "core/random.h"
#include "replay/recording.h"
#include "settings/settings_file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define KILLS 100
#define GHOST_SAMPLES 20

/* From the start of a save. Disks differ, so each tenfold step between these is as likely. */
#define SOONEST_KILL_NS 2e4f
#define LATEST_KILL_NS 5e6f

/* `load` gives the number that it finds, or 0 if nothing has been saved. */
typedef struct {
    bool (*save)(int number, Error *error);
    int (*load)(void);
} Save;

typedef struct {
    int save;
    int number;
} Receipt;

static const LapKey KEY = {"gorge", "jackal", .reverse = false};

static Career career;
static Replay *replay;
static Error trouble;

static const char *path_of(const char *name) {
    return career_path(&career, test_arena(), name);
}

static void write_number(char text[FIELD_TEXT_SIZE], int number) {
    snprintf(text, FIELD_TEXT_SIZE, "%d", number);
}

static int number_in(const char *text) {
    return (int)strtol(text, NULL, 10);
}

static bool save_settings(int number, Error *error) {
    Settings before = settings_defaults();
    Settings settings = before;
    write_number(settings.online.directory, number);
    return settings_save_changes(path_of("settings.json"), &settings, &before, error);
}

static int load_settings(void) {
    Settings settings = settings_defaults();
    assert_succeeds(settings_load_or_mend(path_of("settings.json"), &settings, NULL, &trouble),
                    &trouble);
    return number_in(settings.online.directory);
}

static bool save_profile(int number, Error *error) {
    write_number(career.profile.players[MAX_PLAYERS - 1].name, number);
    return career_keep(&career, INFINITY, error);
}

static int load_profile(void) {
    return number_in(career.profile.players[MAX_PLAYERS - 1].name);
}

static bool save_progress(int number, Error *error) {
    CupProgress *cup = cup_progress_edit(&career.progress, "Dust Cup");
    cup->attempt_count = 1;
    cup->attempts[0] = (CupAttempt){1, .results[0].places.count = CUP_FIELD, .race_count = 1};
    write_number(cup->attempts[0].results[0].track, number);
    career.progress_unsaved = true;
    return career_keep(&career, 0, error);
}

static int load_progress(void) {
    return number_in(cup_progress_of(&career.progress, "Dust Cup")->attempts[0].results[0].track);
}

/* Each is quicker than the last. */
static LapRecord lap_of(int number) {
    LapRecord lap = {KEY, .lap_s = 1e6f / (float)number, .splits_s.count = 1};
    write_number(lap.driver, number);
    return lap;
}

static bool save_record(int number, Error *error) {
    LapRecord lap = lap_of(number);
    records_offer(&career.records, &lap);
    return records_save(path_of(RECORDS_FILE), &career.records, error);
}

static int load_record(void) {
    const LapRecord *record = records_find(&career.records, &KEY);
    return record ? number_in(record->driver) : 0;
}

static bool save_ghost(int number, Error *error) {
    GhostSample samples[GHOST_SAMPLES] = {[GHOST_SAMPLES - 1].resets = (float)number};
    SavedGhost saved = {lap_of(number), {samples, .count = GHOST_SAMPLES}};
    return ghost_file_save(ghost_file_path(test_arena(), career.folder, &KEY), &saved, error);
}

static int load_ghost(void) {
    static GhostSample samples[GHOST_MOST_SAMPLES];
    SavedGhost saved = {.ghost.samples = samples};
    assert_succeeds(
        ghost_file_load(ghost_file_path(test_arena(), career.folder, &KEY), &saved, &trouble),
        &trouble);
    return saved.ghost.count == GHOST_SAMPLES ? (int)samples[GHOST_SAMPLES - 1].resets : 0;
}

static bool save_favourites(int number, Error *error) {
    static AddressBook book = {.count = 1};
    write_number(book.favourites[0].address, number);
    return address_book_save(path_of(ADDRESS_BOOK_FILE), &book, error);
}

static int load_favourites(void) {
    AddressBook book = {0};
    assert_succeeds(address_book_load(path_of(ADDRESS_BOOK_FILE), &book, &trouble), &trouble);
    return number_in(book.favourites[0].address);
}

static bool save_replay(int number, Error *error) {
    const char *name = arena_printf(
        test_arena(), REPLAYS_FOLDER "/2031-05-17 18.04.31 %06d" AUTOMATIC_REPLAY_ENDING, number);
    replay->info.date_s = number;
    return replay_store_add(path_of(name), replay_encode(test_arena(), replay), error);
}

/* The newest. */
static int load_replay(void) {
    Arena scratch = {0};
    FolderList files = folder_list(&scratch, path_of(REPLAYS_FOLDER));
    int number = 0;
    for (int i = files.count - 1; i >= 0 && number == 0; i--) {
        if (path_has_ending(files.names[i], REPLAY_ENDING)) {
            const char *name = arena_printf(&scratch, REPLAYS_FOLDER "/%s", files.names[i]);
            const Replay *read = replay_load(&scratch, path_of(name), &trouble);
            assert_succeeds(read != NULL, &trouble);
            assert_true(read && read->tick_count == replay->tick_count);
            number = read ? (int)read->info.date_s : -1;
        }
    }
    arena_free(&scratch);
    return number;
}

static const Save SAVES[] = {
    {save_settings, load_settings}, {save_profile, load_profile},
    {save_progress, load_progress}, {save_record, load_record},
    {save_ghost, load_ghost},       {save_favourites, load_favourites},
    {save_replay, load_replay},
};

/* The kernel sends the signal, so its moment does not wait for the parent to be scheduled. */
static _Noreturn void save_until_killed(int number, long kill_ns, int receipts) {
    timer_t timer;
    struct sigevent alarm = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    bool going =
        timer_create(CLOCK_MONOTONIC, &alarm, &timer) == 0 &&
        timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_nsec = kill_ns}, NULL) == 0;
    for (; going; number++) {
        Receipt receipt = {number % COUNT_OF(SAVES), number};
        going = SAVES[receipt.save].save(number, &trouble) &&
                write(receipts, &receipt, sizeof receipt) == sizeof receipt;
    }
    fprintf(stderr, "the child could not go on: %s\n", trouble.message);
    _exit(EXIT_FAILURE);
}

/* Notes each receipt, and gives the number of the save that was cut off. */
static int run_child(int number, long kill_ns, int saved[COUNT_OF(SAVES)]) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        save_until_killed(number, kill_ns, ends[1]);
    }
    close(ends[1]);
    for (Receipt receipt; read(ends[0], &receipt, sizeof receipt) == sizeof receipt; number++) {
        saved[receipt.save] = receipt.number;
    }
    close(ends[0]);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    return number;
}

/* Nothing is set aside, and at most that many drafts are left. */
static void check_leftovers(const char *folder, int most_drafts) {
    Arena scratch = {0};
    FolderList files = folder_list(&scratch, path_of(folder));
    int drafts = 0;
    for (int i = 0; i < files.count; i++) {
        const char *name = files.names[i];
        assert_null(strstr(name, "damaged"));
        drafts += strchr(name, '.') && !path_has_ending(name, ".json") &&
                  !path_has_ending(name, REPLAY_ENDING);
    }
    assert_between(drafts, 0, most_drafts);
    arena_free(&scratch);
}

static void start_game(void) {
    career_close(&career);
    assert_succeeds(career_open(&career, scratch_path("saves"), (Library){0}, &trouble), &trouble);
}

static void nothing_that_was_saved_is_lost_to_a_hundred_kills(void **state) {
    (void)state;
    static RaceFrame frame = {.car_count = 1};
    static ReplayInfo info;
    replay = recording_replay(test_arena(), recording_create(test_arena(), &frame, 1), &info);
    start_game();

    int saved[COUNT_OF(SAVES)] = {0};
    int number = 1;
    for (; number <= COUNT_OF(SAVES); number++) {
        assert_succeeds(SAVES[number % COUNT_OF(SAVES)].save(number, &trouble), &trouble);
        saved[number % COUNT_OF(SAVES)] = number;
    }

    Random random = random_seeded(1, 0);
    for (int kill = 0; kill < KILLS; kill++) {
        float kill_ns = expf(random_between(&random, logf(SOONEST_KILL_NS), logf(LATEST_KILL_NS)));
        number =
            run_child(number + 1 + random_below(&random, COUNT_OF(SAVES)), (long)kill_ns, saved);

        start_game();
        for (int i = 0; i < COUNT_OF(SAVES); i++) {
            int found = SAVES[i].load();
            bool was_cut_off = i == number % COUNT_OF(SAVES);
            assert_int_equal(found, was_cut_off && found == number ? number : saved[i]);
            saved[i] = found;
        }
        const int files_at_the_top = 5;
        check_leftovers(".", files_at_the_top);
        check_leftovers("ghosts", 1);
        check_leftovers(REPLAYS_FOLDER, 1);
    }
    career_close(&career);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_was_saved_is_lost_to_a_hundred_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
