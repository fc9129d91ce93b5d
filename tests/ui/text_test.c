#include "support/test_canvas.h"
#include "support/testing.h"

#include "support/drawn.h"
#include "ui/text.h"

static float width_of(const char *text) {
    return text_width_px(test_canvas, text_display(100, ALIGN_LEFT), text);
}

static Drawn draw_alone(TextStyle style, const char *text) {
    canvas_begin(test_canvas);
    text_draw(test_canvas, style, v2(500, 200), text);
    return drawn_all(canvas_list(test_canvas));
}

/* The coverage of the atlas under the list's first glyph. */
static int first_glyph_ink(void) {
    DrawList list = canvas_list(test_canvas);
    assert_true(list.vertex_count > 0);
    Vec2 low = list.vertices[0].texel;
    Vec2 high = list.vertices[2].texel;
    int ink = 0;
    for (int row = (int)low.y; row < (int)high.y; row++) {
        for (int column = (int)low.x; column < (int)high.x; column++) {
            ink += list.atlas[row * list.atlas_size + column];
        }
    }
    return ink;
}

static void text_stands_where_it_is_aligned(void **state) {
    (void)state;
    assert_near(draw_alone(text_label(40, ALIGN_LEFT), "HIGH").low.x, 502, 3);
    assert_near(draw_alone(text_label(40, ALIGN_RIGHT), "HIGH").high.x, 498, 3);
    Drawn centred = draw_alone(text_label(40, ALIGN_CENTRE), "HITH");
    assert_near((centred.low.x + centred.high.x) / 2, 500, 1);
    assert_near((centred.low.y + centred.high.y) / 2, 200, 1);
}

static void glyphs_fall_texel_for_pixel(void **state) {
    (void)state;
    draw_alone(text_display(23.4f, ALIGN_CENTRE), "Roost");
    DrawList list = canvas_list(test_canvas);
    assert_int_equal(list.vertex_count, 5 * 6);
    for (int i = 0; i < list.vertex_count; i++) {
        const DrawVertex *first = &list.vertices[i - i % 6];
        const DrawVertex *vertex = &list.vertices[i];
        assert_near(vertex->position.x, roundf(vertex->position.x), 0);
        assert_near(vertex->position.y, roundf(vertex->position.y), 0);
        assert_near(vertex->position.x - first->position.x, vertex->texel.x - first->texel.x, 0);
    }
}

static void letters_that_nest_are_kerned(void **state) {
    (void)state;
    assert_between(width_of("AV") - width_of("A") - width_of("V"), -15, -2);
    assert_between(width_of("To") - width_of("T") - width_of("o"), -15, -2);
    assert_near(width_of("HH"), 2 * width_of("H"), 0.01);
}

static void a_running_clock_keeps_its_width(void **state) {
    (void)state;
    assert_near(width_of("1:11.11"), width_of("0:48.90"), 0.01);
    assert_near(width_of("7:77.47"), width_of("0:48.90"), 0.01);
}

static void a_character_of_several_bytes_is_one_glyph(void **state) {
    (void)state;
    assert_near(width_of("é"), width_of("e"), 0.5);
    draw_alone(text_label(20, ALIGN_LEFT), "Åж–🏁");
    assert_int_equal(canvas_list(test_canvas).vertex_count, 4 * 6);
}

static void broken_utf8_is_marked_and_the_rest_survives(void **state) {
    (void)state;
    float expected = width_of("H\xef\xbf\xbdH");
    assert_near(width_of("H\xffH"), expected, 0.01);
    assert_near(width_of("H\x80H"), expected, 0.01);
    assert_near(width_of("H\xe2\x80H"), expected, 0.01);
    assert_near(width_of("HH\xf0\x9f"), expected, 0.01);
}

static void only_text_that_is_too_long_is_cut(void **state) {
    (void)state;
    TextStyle style = text_display(100, ALIGN_LEFT);
    style.most_width_px = width_of("Red Gorge") + 1;
    assert_near(text_width_px(test_canvas, style, "Red Gorge"), width_of("Red Gorge"), 0.01);
    assert_between(text_width_px(test_canvas, style, "Red Gorge in reverse"),
                   style.most_width_px - 60, style.most_width_px);
}

static void drawing_the_same_text_again_leaves_the_atlas_alone(void **state) {
    (void)state;
    uint32_t before = canvas_list(test_canvas).atlas_revision;
    draw_alone(text_label(31, ALIGN_LEFT), "Lap");
    uint32_t after = canvas_list(test_canvas).atlas_revision;
    draw_alone(text_label(31, ALIGN_LEFT), "Lap");
    assert_int_not_equal(after, before);
    assert_int_equal(canvas_list(test_canvas).atlas_revision, after);
}

static void a_full_atlas_spoils_nothing_drawn_and_is_free_by_the_next_frame(void **state) {
    (void)state;
    draw_alone(text_label(50, ALIGN_LEFT), "R");
    int ink = first_glyph_ink();
    for (int size = 600; size < 660; size++) {
        text_draw(test_canvas, text_label((float)size, ALIGN_LEFT), v2(0, 0), "W");
    }
    assert_between(canvas_list(test_canvas).vertex_count, 2 * 6, 60 * 6);
    assert_int_equal(first_glyph_ink(), ink);

    draw_alone(text_label(659, ALIGN_LEFT), "W");
    assert_true(first_glyph_ink() > 0);
}

static void a_field_rubs_out_and_scrolls_by_whole_letters(void **state) {
    (void)state;
    char text[] = "aé€";
    TextStyle style = text_label(20, ALIGN_LEFT);
    float width_px = text_width_px(test_canvas, style, "é€");
    assert_string_equal(text_tail(test_canvas, style, width_px, text), "é€");
    assert_string_equal(text_tail(test_canvas, style, -1, text), "");
    const char *left[] = {"aé", "a", ""};
    for (int i = 0; i < COUNT_OF(left); i++) {
        assert_true(text_rub_out(text));
        assert_string_equal(text, left[i]);
    }
    assert_false(text_rub_out(text));
}

static void a_missing_or_broken_font_is_named(void **state) {
    (void)state;
    Glyphs *glyphs;
    Error error;
    assert_false(glyphs_create(test_arena(), scratch_path("none"), &glyphs, &error));
    assert_contains(error.message, "none/RobotoCondensed-Medium.ttf");

    scratch_file("broken/RobotoCondensed-Medium.ttf", "not a font");
    assert_false(glyphs_create(test_arena(), scratch_path("broken"), &glyphs, &error));
    assert_contains(error.message, "RobotoCondensed-Medium.ttf: not a TrueType font");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stands_where_it_is_aligned),
        cmocka_unit_test(glyphs_fall_texel_for_pixel),
        cmocka_unit_test(letters_that_nest_are_kerned),
        cmocka_unit_test(a_running_clock_keeps_its_width),
        cmocka_unit_test(a_character_of_several_bytes_is_one_glyph),
        cmocka_unit_test(broken_utf8_is_marked_and_the_rest_survives),
        cmocka_unit_test(only_text_that_is_too_long_is_cut),
        cmocka_unit_test(drawing_the_same_text_again_leaves_the_atlas_alone),
        cmocka_unit_test(a_full_atlas_spoils_nothing_drawn_and_is_free_by_the_next_frame),
        cmocka_unit_test(a_field_rubs_out_and_scrolls_by_whole_letters),
        cmocka_unit_test(a_missing_or_broken_font_is_named),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
