#include "editor/document.h"

#include "core/json_text.h"
#include "core/random.h"
#include "editor/edits.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EDIT_COUNT 500

/* As a person might type it, in Notepad. */
#define TYPED                                                                                      \
    "\xEF\xBB\xBF{\"name\":\"Carri\\u00e8re \\\"]\" ,\r\n\t\"version\" : 1,\r\n"                   \
    "  \"notes\": {\"todo\": [1.50, 2e1]},\r\n\"road\":{\"points\":[ {\"at\":[0,0,0.0],"           \
    "\"width\":12.0,\"mine\":true},\r\n   {\"at\": [160, 4, 20]}, {\"at\": [190, 9, 140]},\r\n"    \
    "\t{ \"surface\": \"mud\", \"at\": [60, 2, 110] }, {\"at\": [-50, 0, 130]} ]}\r\n}"

#define THEIRS "{\"version\": 1, \"name\": \"Theirs\"}"

static const Library LIBRARY = {0};

static const char *text_of(const char *path) {
    Bytes bytes;
    Error error;
    assert_succeeds(file_read(test_arena(), path, &bytes, &error), &error);
    return (const char *)bytes.data;
}

static Document opened(const char *name) {
    Document document;
    Error error;
    assert_succeeds(document_open(&document, &LIBRARY, (TrackName){.text = name}, &error), &error);
    return document;
}

static void save(Document *document) {
    Error error;
    assert_succeeds(document_save(document, &error), &error);
}

static void set_time(Document *document, const char *value) {
    document_change(document, json_text_set(test_arena(), document->text.chars, "time", value),
                    "Time");
}

static Vec3 any_place(Random *random) {
    Vec3 place;
    for (int axis = 0; axis < 3; axis++) {
        place.raw[axis] = random_between(random, -200, 200);
    }
    return place;
}

static Selection any_selection(Random *random, const Things *things) {
    Selection selection = {0};
    for (int tries = 0; tries < 4; tries++) {
        ThingId id = {.kind = random_below(random, THING_KINDS)};
        id.index = random_below(random, things->counts[id.kind] + 1);
        if (things_find(things, id)) {
            selection_toggle(&selection, id);
        }
    }
    return selection;
}

static const char *any_edit(Random *random, Editing editing) {
    Selection selection = any_selection(random, editing.things);
    Vec3 at = any_place(random);
    float amount = random_between(random, 0.1f, 1);
    ThingId id;
    switch (random_below(random, selection.count > 0 ? 10 : 3)) {
    case 0:
        return edit_add_point(editing, at, &id);
    case 1: {
        ThingKind kind = THING_MODULE + random_below(random, 3);
        Thing thing = {.id.kind = kind,
                       .at = at,
                       .grounded = kind != THING_MODULE,
                       .size = amount,
                       .model_name = kind == THING_LIGHT ? NULL : "a \"b\".glb"};
        return edit_add(editing, &thing, "", &id);
    }
    case 2: {
        LandStroke stroke = {
            random_below(random, BRUSH_PAINT + 1), 20, at.y, amount, .point_count = 1,
            .points = &(Vec2){{at.x, at.z}}};
        return edit_add_stroke(editing, &stroke, "rock");
    }
    case 3:
        return edit_remove(editing, &selection);
    case 4:
        return edit_duplicate(editing, &selection, at);
    case 5:
        return edit_set(editing, &selection, "surface", amount < 0.5f ? "\"sand\"" : NULL);
    case 6:
        return edit_move(editing, &selection, &(Motion){.axis = v3_unit(at), .turn_rad = amount});
    case 7:
        return edit_move(editing, &selection, &(Motion){at, .growth = amount - 0.5f});
    default:
        return edit_move(editing, &selection, &(Motion){.shift = at});
    }
}

static void five_hundred_edits_are_undone_and_redone_byte_for_byte(void **state) {
    (void)state;
    const char *path = scratch_file("typed/track.json", TYPED);
    Document document = opened(path);
    Random random = random_seeded(10, 0);
    for (int steps = 0; steps < EDIT_COUNT;) {
        Arena scratch = {0};
        cJSON *root = cJSON_Parse(document.text.chars);
        assert_non_null(root);
        Things things = things_read(&scratch, root, NULL);
        const char *text = any_edit(&random, (Editing){&scratch, document.text.chars, &things});
        steps += strcmp(text, document.text.chars) != 0;
        document_change(&document, text, "Edit");
        cJSON_Delete(root);
        arena_free(&scratch);
    }
    save(&document);
    const char *edited = text_of(path);
    assert_contains(edited, "\"notes\": {\"todo\": [1.50, 2e1]},\r\n");
    assert_contains(edited, "\"strokes\": [\r\n");

    const char *goals[] = {[HISTORY_BACK] = TYPED, [HISTORY_FORWARD] = edited};
    for (HistoryWay way = HISTORY_BACK; way <= HISTORY_FORWARD; way++) {
        int steps = 0;
        while (document_go(&document, way)) {
            steps++;
        }
        assert_int_equal(steps, EDIT_COUNT);
        save(&document);
        assert_string_equal(text_of(path), goals[way]);
    }
    document_close(&document);
}

static void an_edit_after_undoing_drops_what_could_be_redone(void **state) {
    (void)state;
    Document document = opened(scratch_file("branch/track.json", TYPED));
    set_time(&document, "\"01:00\"");
    assert_string_equal(document_go(&document, HISTORY_BACK), "Time");
    assert_true(document_is_saved(&document));
    set_time(&document, "\"02:00\"");
    assert_null(document_go(&document, HISTORY_FORWARD));
    document_close(&document);
}

static void unsaved_work_is_recovered_until_it_is_discarded(void **state) {
    (void)state;
    const char *path = scratch_file("crash/track.json", TYPED);
    Document crashed = opened(path);
    set_time(&crashed, "\"01:00\"");
    assert_string_equal(text_of(path), TYPED);

    Document next = opened(scratch_path("crash/../crash"));
    assert_int_equal(next.opening, FILE_WORK_RECOVERED);
    assert_string_equal(next.text.chars, crashed.text.chars);
    document_discard(&next);
    Document last = opened(path);
    assert_string_equal(last.text.chars, TYPED);
    document_close(&crashed);
    document_close(&next);
    document_close(&last);
}

static void a_change_from_outside_is_followed_and_can_be_undone(void **state) {
    (void)state;
    Document document = opened(scratch_file("outside/track.json", TYPED));
    Error error;
    assert_int_equal(document_follow_file(&document, &error), FILE_UNCHANGED);
    set_time(&document, "\"01:00\"");

    scratch_file("outside/track.json", "{\"version\": 1, \"na");
    assert_int_equal(document_follow_file(&document, &error), FILE_UNREADABLE);
    assert_contains(document.text.chars, "01:00");
    scratch_file("outside/track.json", "{\"version\": 1}");
    assert_int_equal(document_follow_file(&document, &error), FILE_FOLLOWED_OVER_WORK);
    assert_string_equal(document.text.chars, "{\"version\": 1}");
    document_go(&document, HISTORY_BACK);
    assert_contains(document.text.chars, "01:00");

    scratch_file("outside/track.json", "unseen");
    save(&document);
    assert_string_equal(text_of(scratch_path("outside/track.json.bak")), "unseen");
    document_close(&document);
}

static void work_that_the_file_overtakes_outlasts_edits_saves_and_leaving(void **state) {
    (void)state;
    Document document = opened(scratch_file("overtaken/track.json", TYPED));
    set_time(&document, "\"01:00\"");
    const char *work = arena_printf(test_arena(), "%s", document.text.chars);
    const char *path = scratch_file("overtaken/track.json", THEIRS);
    Error error;
    assert_int_equal(document_follow_file(&document, &error), FILE_FOLLOWED_OVER_WORK);
    document_discard(&document);
    set_time(&document, "\"02:00\"");
    save(&document);
    assert_false(file_exists(scratch_path("overtaken/track.json.bak")));

    Document next = opened(path);
    assert_int_equal(next.opening, FILE_UNCHANGED);
    assert_contains(document.set_aside, "unsaved/overtaken-");
    assert_string_equal(text_of(document.set_aside), work);
    document_close(&document);
    document_close(&next);
}

static void a_file_that_changed_after_a_crash_comes_first_and_is_backed_up(void **state) {
    (void)state;
    const char *path = scratch_file("stale/track.json", TYPED);
    Document crashed = opened(path);
    set_time(&crashed, "\"01:00\"");
    scratch_file("stale/track.json", THEIRS);

    /* The second time, the crash came after the change had been undone. */
    for (int crashes = 1; crashes <= 2; crashes++) {
        Document next = opened(path);
        assert_int_equal(next.opening, FILE_FOLLOWED_OVER_WORK);
        assert_string_equal(next.text.chars, THEIRS);
        assert_string_equal(text_of(next.set_aside), crashed.text.chars);
        document_go(&next, HISTORY_BACK);
        if (crashes == 2) {
            save(&next);
        }
        document_close(&next);
    }
    assert_string_equal(text_of(path), crashed.text.chars);
    assert_string_equal(text_of(scratch_path("stale/track.json.bak")), THEIRS);
    document_close(&crashed);
}

static void a_folder_with_a_fault_is_named_and_left_as_it_is(void **state) {
    (void)state;
    const char *cases[][3] = {
        {"misspelt/trak.json", scratch_path("misspelt"), "rename trak.json"},
        {"data/roost/tracks/deep/deep/track.json", "deep", "one folder too deep"},
        {"data/roost/tracks/source/a.blend", "source", "export it"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_file(cases[i][0], TYPED);
        for (int tries = 0; tries < 2; tries++) {
            Document document;
            Error error;
            assert_false(
                document_open(&document, &LIBRARY, (TrackName){.text = cases[i][1]}, &error));
            assert_contains(error.message, cases[i][2]);
            document_close(&document);
        }
    }
    Document asked_for = opened(scratch_path("misspelt/track.json"));
    assert_true(asked_for.home.created);
    document_close(&asked_for);
}

static void a_name_from_the_menu_is_never_a_path(void **state) {
    (void)state;
    scratch_file("here/Downloads/chair.obj", "");
    scratch_file("here/notes.json", TYPED);
    assert_int_equal(chdir(scratch_path("here")), 0);
    const char *names[] = {"Downloads", "notes.json", "new.json", "new.glb"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Document document;
        Error error;
        TrackName name = {names[i], .from_menu = true};
        assert_succeeds(document_open(&document, &LIBRARY, name, &error), &error);
        assert_string_equal(
            document.home.path,
            scratch_path(arena_printf(test_arena(), "data/roost/tracks/%s/track.json", names[i])));
        document_close(&document);
    }
    assert_int_equal(folder_list(test_arena(), ".").count, 2);
}

static void a_newer_file_is_neither_opened_nor_replaced(void **state) {
    (void)state;
    const char *path = scratch_file("newer/track.json", TYPED);
    Document document = opened(path);
    set_time(&document, "\"01:00\"");
    scratch_file("newer/track.json", "{\"version\": 99}");
    Error error;
    assert_false(document_save(&document, &error));
    assert_contains(error.message, "newer Roost");
    document_close(&document);

    assert_false(document_open(&document, &LIBRARY, (TrackName){.text = path}, &error));
    assert_contains(error.message, "newer Roost");
    assert_string_equal(text_of(path), "{\"version\": 99}");
    document_close(&document);
}

static void a_new_name_is_made_among_the_users_tracks(void **state) {
    (void)state;
    Document document = opened("Café \"1\"");
    assert_true(document.home.created);
    assert_contains(text_of(scratch_path("data/roost/tracks/Café \"1\"/track.json")),
                    "\"name\": \"Café \\\"1\\\"\"");
    document_close(&document);
}

/* This one names the maps of the track beside it. */
static void a_shipped_track_is_saved_as_a_copy_whose_paths_hold(void **state) {
    (void)state;
    const char *shipped = text_of(asset_path("tracks/dunes-stage/track.json"));
    assert_contains(shipped, "\"../dunes/");
    Document document = opened("dunes-stage");
    set_time(&document, "\"01:00\"");
    save(&document);
    assert_string_equal(text_of(asset_path("tracks/dunes-stage/track.json")), shipped);

    const char *copy = text_of(scratch_path("data/roost/tracks/dunes-stage-copy/track.json"));
    assert_contains(copy, "\"time\": \"01:00\"");
    assert_contains(copy, "\"name\": \"Kasbah Stage (copy)\"");
    assert_contains(copy, "\"height_map\": \"../../tracks/dunes/");
    assert_null(strstr(copy, "\"../dunes/"));
    assert_true(file_exists(scratch_path("data/roost/tracks/dunes-stage-copy/preview.jpg")));
    document_close(&document);
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_hundred_edits_are_undone_and_redone_byte_for_byte),
        cmocka_unit_test(an_edit_after_undoing_drops_what_could_be_redone),
        cmocka_unit_test(unsaved_work_is_recovered_until_it_is_discarded),
        cmocka_unit_test(a_change_from_outside_is_followed_and_can_be_undone),
        cmocka_unit_test(work_that_the_file_overtakes_outlasts_edits_saves_and_leaving),
        cmocka_unit_test(a_file_that_changed_after_a_crash_comes_first_and_is_backed_up),
        cmocka_unit_test(a_folder_with_a_fault_is_named_and_left_as_it_is),
        cmocka_unit_test(a_newer_file_is_neither_opened_nor_replaced),
        cmocka_unit_test(a_new_name_is_made_among_the_users_tracks),
        cmocka_unit_test(a_shipped_track_is_saved_as_a_copy_whose_paths_hold),
        cmocka_unit_test(a_name_from_the_menu_is_never_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
