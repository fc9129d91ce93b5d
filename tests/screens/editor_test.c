#include "screens/editor/parts.h"

#include "core/clock.h"
#include "core/json_text.h"
#include "support/kit_car.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define TRACK                                                                                      \
    "{\"version\": 1, \"road\": {\"points\": [{\"at\": [0, 0, 0]}, {\"at\": [50, 0, 0]}, "         \
    "{\"at\": [50, 0, 50]}, {\"at\": [0, 0, 50]}]},\n"                                             \
    "\"terrain\": {\"height_map\": \"flat.png\", \"size_m\": [200, 200], "                         \
    "\"height_range_m\": [0, 0], \"layers\": [{\"surface\": \"sand\"}]},\n"                        \
    "\"props\": [{\"model\": \"crate.obj\", \"at\": [25, 25]}]}"

#define CRATE ((Vec3){{25, 0, 25}})
#define NAP_S 0.005
#define PATIENCE_S 120

/* A unit is a pixel at this size. */
static const PixelSize SIZE = {1280, 720};

static Workshop workshop;
static EditorScreen screen;
static Gui gui;
static Desk desk;

static bool run_frame(void) {
    gui_begin(&gui, SIZE, 1.0f / 60);
    bool new_scene = editor_screen_update(&screen, &gui, &desk, clock_wall_s());
    desk.event_count = 0;
    canvas_begin(gui.canvas);
    editor_screen_draw(&screen, &gui);
    return new_scene;
}

/* Gives whether a new scene was asked for on the way. */
static bool catch_up(void) {
    bool new_scene = run_frame();
    for (double end_s = clock_wall_s() + PATIENCE_S; workshop_is_behind(&workshop);) {
        assert_true(clock_wall_s() < end_s);
        clock_sleep(NAP_S);
        new_scene |= run_frame();
    }
    return new_scene;
}

static void send(DeskEventKind kind, Vec2 at_px, const char *text) {
    DeskEvent *event = &desk.events[desk.event_count++];
    *event = (DeskEvent){kind, .at_px = at_px, .modifiers = desk.modifiers};
    snprintf(event->text, sizeof event->text, "%s", text);
    run_frame();
}

static void key(const char *name) {
    send(DESK_KEY, screen.pointer_px, name);
}

static void hold(Vec2 from_px, Vec2 to_px) {
    send(DESK_PRESS, from_px, "");
    send(DESK_MOVE, to_px, "");
}

static void drag(Vec2 from_px, Vec2 to_px) {
    hold(from_px, to_px);
    send(DESK_RELEASE, to_px, "");
}

static void click(Vec2 at_px) {
    drag(at_px, at_px);
}

static Vec2 pixel_of(Vec3 place) {
    Vec2 at_px;
    assert_true(wires_pixel(&screen.wires, place, &at_px));
    return at_px;
}

static const Thing *thing(ThingKind kind, int index) {
    const Thing *found = things_find(screen_things(&screen), (ThingId){kind, index});
    assert_non_null(found);
    return found;
}

static int open_workshop(void **state) {
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    scratch_file("yard/crate.obj", "v -3 0 -3\nv 3 0 -3\nv 0 0 3\nv 0 4 0\n"
                                   "f 1 4 2\nf 2 4 3\nf 3 4 1\nf 1 2 3\n");
    scratch_file("yard/tile.obj", "v -4 0 0\nv 4 0 0\nv 4 0 20\nv -4 0 20\nf 1 3 2\nf 1 4 3\n");
    KitCar car = {KIT_HATCHBACK, .tyres = {"wheel_FL", "wheel_FR", "wheel_RL", "wheel_RR"}};
    WorkshopDesc desc = {.track.text = scratch_file("yard/track.json", TRACK),
                         .car = kit_car_write("car/car.obj", &car)};
    Error error;
    Image any = image_placeholder(test_arena());
    assert_succeeds(image_save_png(&any, scratch_path("yard/flat.png"), &error), &error);
    assert_succeeds(workshop_open(&workshop, &desc, &error), &error);
    const Problem *problem = workshop.latest->problems.first;
    assert_string_equal(problem ? problem->message : "", "");
    return create_test_canvas(state);
}

static int close_workshop(void **state) {
    workshop_close(&workshop);
    return destroy_test_canvas(state);
}

static int begin(void **state) {
    (void)state;
    workshop_change(&workshop, TRACK, "Start");
    gui = (Gui){.canvas = test_canvas};
    desk = (Desk){0};
    editor_screen_open(&screen, &workshop);
    run_frame();
    return 0;
}

static void a_prop_is_picked_by_its_faces_and_follows_the_pointer_in_one_step(void **state) {
    (void)state;
    click(pixel_of(v3(27.8f, 0, 27.8f)));
    assert_int_equal(screen.selection.count, 0);
    hold(pixel_of(CRATE), pixel_of(v3(20, 0, 20)));
    send(DESK_MOVE, pixel_of(v3(31, 0, 22)), "");
    assert_near(v3_distance(thing(THING_PROP, 0)->at, v3(31, 0, 22)), 0, 0.1);
    assert_string_equal(workshop.document.text.chars, TRACK);
    send(DESK_RELEASE, screen.pointer_px, "");

    Track furnished = sketch_furnish(test_arena(), &workshop.settled, workshop.shown, NULL);
    assert_int_equal(furnished.prop_count, 1);
    assert_near(furnished.props[0].transform.col[3].x, 31, 0.1);
    assert_false(catch_up());
    key("Ctrl+Z");
    assert_string_equal(workshop.document.text.chars, TRACK);
}

static void the_gizmos_keep_to_their_axes_and_escape_drops_a_drag(void **state) {
    (void)state;
    key("Tab");
    click(pixel_of(CRATE));
    Vec2 hub = pixel_of(CRATE);
    hold(v2(hub.x + 60, hub.y), v2(hub.x + 160, hub.y + 70));
    assert_near(pixel_of(thing(THING_PROP, 0)->at).x, hub.x + 100, 0.5);
    assert_near(thing(THING_PROP, 0)->at.z, CRATE.z, 0);
    key("Escape");
    assert_near(thing(THING_PROP, 0)->at.x, CRATE.x, 0);

    /* From above, south to east is +Z to +X. */
    key("R");
    drag(v2(hub.x - 52, hub.y + 52), v2(hub.x + 52, hub.y + 52));
    assert_near(thing(THING_PROP, 0)->angles_deg.y, 90, 0.1);
    key("T");
    drag(v2(hub.x + 50, hub.y), v2(hub.x + 100, hub.y));
    assert_near(thing(THING_PROP, 0)->size, 2, 0.01);
}

static void the_line_follows_a_drag_and_the_scene_waits_for_its_end(void **state) {
    (void)state;
    catch_up();
    float before_s = racing_line_time_s(&workshop.latest->line);
    const Draft *shown = workshop.shown;
    hold(pixel_of(v3(50, 0, 0)), pixel_of(v3(62, 0, -16)));
    while (strcmp(workshop.latest->desc.text, workshop.trial.text) != 0) {
        clock_sleep(NAP_S);
        assert_false(run_frame());
    }
    assert_true(racing_line_time_s(&workshop.latest->line) > before_s + 0.5f);
    assert_ptr_equal(workshop.shown, shown);
    send(DESK_RELEASE, screen.pointer_px, "");
    assert_ptr_equal(workshop.shown, workshop.latest);
}

static void an_edit_that_spoils_the_road_is_taken_and_its_problem_is_shown(void **state) {
    (void)state;
    drag(pixel_of(v3(50, 0, 50)), pixel_of(v3(50, 0, 0)));
    Problem problem;
    assert_int_equal(workshop_problems(&workshop, &problem, 1), 1);
    assert_non_null(things_named_in(screen_things(&screen), problem.message));
    key(EDITOR_DRIVE_KEY);
    assert_int_equal(screen.request, EDITOR_STAYS);

    /* A model can still be taken in hand, and seen. */
    key("4");
    placing_carry(&screen, "../../scenery/furniture/cone.glb");
    assert_true(catch_up());
    assert_non_null(thing_model(editor_screen_carried(&screen), workshop.shown));
    assert_null(workshop.latest->line.nodes);
    key("Escape");
    key("Ctrl+Z");
    key(EDITOR_DRIVE_KEY);
    assert_int_equal(screen.request, EDITOR_DRIVES);
}

static void the_inspector_takes_typing_within_range_and_drags(void **state) {
    (void)state;
    float x = (float)SIZE.width - 70;
    float name_y = TOP_BAR_HEIGHT + PANEL_MARGIN + PANEL_TITLE_HEIGHT + PANEL_ROW / 2;
    click(v2(x, name_y));
    send(DESK_TEXT, screen.pointer_px, "\"3\" cafés");
    key("3");
    key("Backspace");
    click(v2(x, name_y + PANEL_ROW));
    assert_int_equal(screen.tool, TOOL_SELECT);
    assert_contains(workshop.document.text.chars, "\"name\": \"\\\"3\\\" café\"");

    send(DESK_TEXT, screen.pointer_px, "25:00");
    key("Return");
    assert_contains(screen.said, "time must be a time from 00:00 to 23:59");
    drag(v2(x, name_y + PANEL_ROW), v2(x - 40, name_y + PANEL_ROW));
    assert_contains(workshop.document.text.chars, "\"time\": \"13:30\"");
}

static void a_stroke_raises_the_land_that_is_shown(void **state) {
    (void)state;
    key("6");
    click(pixel_of(CRATE));
    assert_true(catch_up());
    assert_near(thing(THING_PROP, 0)->at.y, screen.brush.height_m, 0.5);
}

static void a_long_stroke_reaches_its_end_or_says_that_it_cannot(void **state) {
    (void)state;
    const float zigzags_m[] = {0, 10};
    for (int i = 0; i < COUNT_OF(zigzags_m); i++) {
        screen.ground = (GroundPick){.found = true};
        screen.drag = (Drag){0};
        brush_begin(&screen);
        for (int step = 1; step <= 600; step++) {
            screen.ground.at = v3(10 * (float)step, 0, step % 2 ? zigzags_m[i] : 0);
            brush_follow(&screen);
        }
        const LandStroke *stroke = &screen.drag.stroke;
        assert_near(land_stroke_share(stroke, v2(20, 0)), 1, 1e-3);
        assert_near(land_stroke_share(stroke, v2(6000, 0)), i == 0, 1e-3);
        assert_int_equal(strstr(screen.said, "can go no further") != NULL, i == 1);
    }
}

static void modules_stay_where_they_are_when_those_before_them_go(void **state) {
    (void)state;
    const char *run = "[{\"model\": \"tile.obj\", \"at\": [90, 0, 10], \"yaw_deg\": 90}, "
                      "{\"model\": \"tile.obj\"}, {\"model\": \"tile.obj\"}, "
                      "{\"model\": \"tile.obj\"}]";
    const Selection selections[] = {{{{THING_MODULE, 0}}, 1},
                                    {{{THING_MODULE, 1}}, 1},
                                    {{{THING_MODULE, 0}, {THING_MODULE, 1}}, 2}};
    for (int i = 0; i < COUNT_OF(selections); i++) {
        workshop_change(&workshop, json_text_set(test_arena(), TRACK, "modules", run), "Run");
        Thing last = *thing(THING_MODULE, 3);
        assert_near(fabsf(last.at.x - 90), 3 * 20, 0.01);
        screen.selection = selections[i];
        command_key(&screen, &(DeskEvent){DESK_KEY, .text = "Delete"});
        const Thing *now = thing(THING_MODULE, 3 - selections[i].count);
        assert_near(v3_distance(now->at, last.at), 0, 0.001);
        assert_near(now->angles_deg.y, 90, 0.001);
    }
}

static bool tells_of(const char *file) {
    Problem first;
    return workshop_problems(&workshop, &first, 1) == 1 && strstr(first.message, file);
}

static void await_telling_of(const char *file, bool wanted) {
    for (double end_s = clock_wall_s() + PATIENCE_S; tells_of(file) != wanted;) {
        assert_true(clock_wall_s() < end_s);
        clock_sleep(NAP_S);
        workshop_update(&workshop, clock_wall_s(), false);
    }
}

static void broken_surfaces_are_told_of_through_a_save_until_they_are_mended(void **state) {
    (void)state;
    const char *path = scratch_file("yard/surfaces.json", "{");
    await_telling_of("surfaces.json", true);
    command_save(&screen, 0);
    assert_true(tells_of("surfaces.json"));
    assert_false(workshop_can_drive(&workshop));
    assert_int_equal(remove(path), 0);
    await_telling_of("surfaces.json", false);
}

static void a_model_that_is_saved_again_gives_a_new_scene(void **state) {
    (void)state;
    catch_up(); /* or a draft might read the file while it is half written */
    scratch_file("yard/crate.obj", "v -3 0 -3\nv 3 0 -3\nv 0 0 3\nv 0 9 0\nf 1 4 2\nf 2 4 3\n");
    double end_s = clock_wall_s() + PATIENCE_S;
    while (thing_model(thing(THING_PROP, 0), workshop.shown)->bounds.high.y < 9 ||
           !workshop_can_drive(&workshop)) {
        assert_true(clock_wall_s() < end_s);
        clock_sleep(NAP_S);
        run_frame();
    }
}

static void a_camera_drag_ends_when_a_test_drive_begins(void **state) {
    (void)state;
    desk.events[desk.event_count++] =
        (DeskEvent){DESK_PRESS, .button = DESK_RIGHT, .at_px = pixel_of(CRATE)};
    run_frame();
    assert_true(screen.steering);
    key(EDITOR_DRIVE_KEY);
    assert_int_equal(screen.request, EDITOR_DRIVES);
    assert_false(screen.steering);
}

static void a_pad_alone_can_save_and_leave(void **state) {
    (void)state;
    key(".");
    const GuiEventKind presses[] = {GUI_BACK, GUI_DOWN, GUI_ACCEPT};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        gui_begin(&gui, SIZE, 1.0f / 60);
        gui_push(&gui, (GuiEvent){.kind = presses[i]});
        editor_screen_update(&screen, &gui, &desk, clock_wall_s());
    }
    assert_int_equal(screen.request, EDITOR_LEAVES);
    assert_contains(workshop.document.saved.chars, "\"time\": \"16:00\"");
}

int main(void) {
#define TEST(name) cmocka_unit_test_setup(name, begin)
    const struct CMUnitTest tests[] = {
        TEST(a_prop_is_picked_by_its_faces_and_follows_the_pointer_in_one_step),
        TEST(the_gizmos_keep_to_their_axes_and_escape_drops_a_drag),
        TEST(the_line_follows_a_drag_and_the_scene_waits_for_its_end),
        TEST(an_edit_that_spoils_the_road_is_taken_and_its_problem_is_shown),
        TEST(the_inspector_takes_typing_within_range_and_drags),
        TEST(a_stroke_raises_the_land_that_is_shown),
        TEST(a_long_stroke_reaches_its_end_or_says_that_it_cannot),
        TEST(modules_stay_where_they_are_when_those_before_them_go),
        TEST(broken_surfaces_are_told_of_through_a_save_until_they_are_mended),
        TEST(a_model_that_is_saved_again_gives_a_new_scene),
        TEST(a_camera_drag_ends_when_a_test_drive_begins),
        TEST(a_pad_alone_can_save_and_leave),
    };
    return cmocka_run_group_tests(tests, open_workshop, close_workshop);
}
