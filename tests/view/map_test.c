#include "support/test_canvas.h"
#include "support/testing.h"

#include "session/race_content.h"
#include "support/tracks.h"
#include "ui/shapes.h"
#include "view/map/painter.h"
#include "view/map/track_map.h"

static const RaceContent *load(const char *track) {
    Error error;
    RaceContentDesc desc = {.track = track, .car = "jackal"};
    const RaceContent *content = race_content_load(test_arena(), &desc, &error);
    assert_succeeds(content != NULL, &error);
    return content;
}

static const Note *nth_note(const Notes *notes, NoteKind kind, int number) {
    const Note *found = NULL;
    for (int i = 0; i < notes->count; i++) {
        const Note *note = &notes->list[i];
        found = note->kind == kind && note->number == number ? note : found;
    }
    assert_non_null(found);
    return found;
}

/* Land and road are dull; the line is not. */
static bool is_vivid(const uint8_t *pixel) {
    Vec3 colour = v3(pixel[IMAGE_RED], pixel[IMAGE_GREEN], pixel[IMAGE_BLUE]);
    return glms_vec3_max(colour) > 190 && glms_vec3_max(colour) - glms_vec3_min(colour) > 100;
}

static const uint8_t *pixel_of(const Image *map, const Plan *plan, Vec3 place) {
    Vec2 point = plan_point(plan, place);
    assert_true(rect_holds(plan->area, point));
    return image_texel(map, (int)point.x, (int)point.y);
}

static void the_line_lies_on_its_road_red_in_the_hairpin_and_blue_on_the_straight(void **state) {
    (void)state;
    const RaceContent *content = load(track_file_paperclip(""));
    MapSubject subject = {&content->track, content->hulls, &content->cars[0].guide.lanes[LANE_BEST],
                          .car_name = "Jackal"};
    Image map;
    Error error;
    assert_succeeds(track_map_draw(test_arena(), &subject, &map, &error), &error);
    Plan plan = track_map_plan(&content->track);

    /* Each section of either straight has the line, but for the few that a pin covers. */
    int found = 0;
    for (int z = 40; z < 280; z += 4) {
        bool on_road[2] = {false, false};
        for (int step = -24; step <= 24; step++) {
            for (int i = 0; i < 2; i++) {
                Vec3 place = v3(40 * (float)i + (float)step / 4, 0, (float)z);
                on_road[i] |= is_vivid(pixel_of(&map, &plan, place));
            }
        }
        found += on_road[0] + on_road[1];
    }
    assert_between(found, 2 * 60 - 4, 2 * 60);

    const uint8_t *slow = pixel_of(&map, &plan, racing_line_at(subject.line, 318).position);
    const uint8_t *fast = pixel_of(&map, &plan, racing_line_at(subject.line, 150).position);
    assert_true(slow[IMAGE_RED] > 2 * slow[IMAGE_BLUE] && slow[IMAGE_RED] > slow[IMAGE_GREEN]);
    assert_true(fast[IMAGE_BLUE] > fast[IMAGE_RED]);

    /* Seen from above and not from below: a quarter turn to the left is anticlockwise. */
    assert_near(angle_wrap(plan_angle_rad(&plan, v3(1, 0, 0)) - plan_angle_rad(&plan, v3(0, 0, 1))),
                -PI / 2, 1e-3);

    Notes notes = notes_take(test_arena(), &content->track, subject.line);
    assert_int_equal(notes_count(&notes, NOTE_CORNER), 2);
    assert_int_equal(notes_count(&notes, NOTE_JUMP), 0);
    assert_between(nth_note(&notes, NOTE_CORNER, 1)->distance_m, 295, 368);
    assert_between(nth_note(&notes, NOTE_BRAKING, 1)->distance_m, 150, 270);
}

/* A line that runs at 20 m/s off a drop of 4.905 m is in the air for a second. */
static void a_jump_is_noted_from_its_lip_to_its_landing(void **state) {
    (void)state;
    LineNode nodes[200];
    for (int i = 0; i < COUNT_OF(nodes); i++) {
        nodes[i] = (LineNode){v3(0, i <= 80 ? 4.905f : 0, (float)i), .speed_mps = 20};
    }
    RacingLine line = {.nodes = nodes, .count = COUNT_OF(nodes), .spacing_m = 1};
    Notes notes = notes_take(test_arena(), &(Track){.start_m = 10, .finish_m = 190}, &line);
    assert_int_equal(notes.count, 1);
    assert_near(nth_note(&notes, NOTE_JUMP, 1)->distance_m, 80, 0.1);
    assert_near(nth_note(&notes, NOTE_JUMP, 1)->length_m, 20, 1.1);
}

static void the_painter_blends_each_pixel_once(void **state) {
    (void)state;
    Image image = image_create(test_arena(), 32, 32);
    shape_rect(test_canvas, (Rect){8, 8, 40, 40}, (Colour){200, 0, 0, 128});
    painter_flush(test_canvas, &image);
    for (int i = 0; i < 32 * 32; i++) {
        assert_int_equal(image_texel(&image, i % 32, i / 32)[IMAGE_RED],
                         i % 32 >= 8 && i / 32 >= 8 ? 100 : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_lies_on_its_road_red_in_the_hairpin_and_blue_on_the_straight),
        cmocka_unit_test(a_jump_is_noted_from_its_lip_to_its_landing),
        cmocka_unit_test(the_painter_blends_each_pixel_once),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
