#include "support/test_canvas.h"
#include "support/testing.h"

#include "ui/paragraph.h"

#define SIZE_PX 20.0f

/* Gives how many lines it took, having checked that none leaves the box. */
static int lines_of(const char *text, Rect box) {
    canvas_begin(test_canvas);
    float height_px = paragraph_draw(test_canvas, text_label(SIZE_PX, ALIGN_LEFT), box, text);
    DrawList list = canvas_list(test_canvas);
    for (int i = 0; i < list.vertex_count; i++) {
        assert_true(rect_holds(rect_inset(box, -2), list.vertices[i].position));
    }
    return (int)lroundf(height_px / (PARAGRAPH_LEADING * SIZE_PX));
}

static Rect box_for(const char *line) {
    return (Rect){50, 50, text_width_px(test_canvas, text_label(SIZE_PX, ALIGN_LEFT), line) + 1,
                  400};
}

static void lines_break_at_spaces_and_line_feeds(void **state) {
    (void)state;
    Rect box = box_for("mud mud");
    assert_int_equal(lines_of("", box), 0);
    assert_int_equal(lines_of("mud mud", box), 1);
    assert_int_equal(lines_of("mud mud mud mud mud", box), 3);
    assert_int_equal(lines_of("mud\n\nmud", box), 3);
}

static void a_long_word_breaks_between_whole_letters(void **state) {
    (void)state;
    assert_int_equal(lines_of("éééééééééééé", box_for("éééé")), 3);
}

static void what_does_not_fit_is_cut_short(void **state) {
    (void)state;
    Rect box = box_for("mud mud");
    box.height = 2.5f * PARAGRAPH_LEADING * SIZE_PX;
    assert_int_equal(lines_of("mud mud mud mud mud mud mud mud", box), 2);
}

static int glyphs_in(const char *text, Rect box) {
    const int vertices_a_glyph = 6;
    lines_of(text, box);
    return canvas_list(test_canvas).vertex_count / vertices_a_glyph;
}

static void lines_that_are_left_out_are_marked_but_blank_ones_are_not(void **state) {
    (void)state;
    Rect box = box_for("mud mud");
    box.height = 1.5f * PARAGRAPH_LEADING * SIZE_PX;
    assert_int_equal(glyphs_in("mud\n\n", box), 3);
    assert_int_equal(glyphs_in("mud\nsand", box), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_and_line_feeds),
        cmocka_unit_test(a_long_word_breaks_between_whole_letters),
        cmocka_unit_test(what_does_not_fit_is_cut_short),
        cmocka_unit_test(lines_that_are_left_out_are_marked_but_blank_ones_are_not),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
