#include "render/stage.h"

#include "core/file.h"
#include "core/folders.h"
#include "render/shader_reload.h"

#include <stdlib.h>
#include <string.h>

#define SIZE 32
#define FILM "vec3 colour = closely_to_srgb(film(graded(light)));"

/* A renderer that runs on a copy of the shaders, and blurs a box that passes. */
static Stage stage;
static int box;
static const char *originals;

static const char *original(const char *name) {
    Error error;
    char *text;
    const char *path = arena_printf(test_arena(), "%s/%s", originals, name);
    assert_succeeds(file_read_text(test_arena(), path, &text, &error), &error);
    return text;
}

static void save(const char *name, const char *text) {
    scratch_file(arena_printf(test_arena(), "shaders/%s", name), text);
}

static void copy_folder(const char *prefix) {
    Arena *arena = test_arena();
    FolderList list = folder_list(arena, arena_printf(arena, "%s/%s", originals, prefix));
    for (int i = 0; i < list.count; i++) {
        const char *name = arena_printf(arena, "%s%s", prefix, list.names[i]);
        if (strchr(list.names[i], '.')) {
            save(name, original(name));
        } else {
            copy_folder(arena_printf(arena, "%s/", name));
        }
    }
}

static int open_stage(void **state) {
    stage_group_setup(state);
    originals = folder_of_shaders();
    copy_folder("");
    setenv("ROOST_SHADERS", scratch_path("shaders"), 1);
    RendererDesc renderer = {
        .quality = QUALITY_HIGH, .antialias = ANTIALIAS_OFF, .motion_blur = true};
    stage = stage_open(&(StageDesc){.renderer = renderer});
    box = stage_add(stage, stage_spot());
    return 0;
}

static int close_stage(void **state) {
    stage_close(stage);
    return stage_group_teardown(state);
}

static Image shoot(void) {
    Image picture = {0};
    for (int frame = 0; frame < 2; frame++) {
        Vec3 place = v3_add(stage_spot(), v3(3.0f * (float)(frame - 1), 0, 0));
        world_set_time(stage.world, (float)frame / 60, V3_UP);
        world_move_instance(stage.world, box, glms_translate_make(place), false);
        picture = stage_shoot(stage, camera_above(stage_spot(), 16), SIZE, 4 * SIZE);
    }
    return picture;
}

static bool is_same(Image a, Image b) {
    return memcmp(a.pixels, b.pixels, (size_t)a.width * (size_t)a.height * 4) == 0;
}

/* Gives the line on which `old` starts. A null `replacement` ends the file there. */
static int save_changed(const char *name, const char *old, const char *replacement) {
    const char *text = original(name);
    const char *at = strstr(text, old);
    assert_non_null(at);
    save(name, arena_printf(test_arena(), "%.*s%s%s", (int)(at - text), text,
                            replacement ? replacement : "", replacement ? at + strlen(old) : ""));
    int line = 1;
    for (; text < at; text++) {
        line += *text == '\n';
    }
    return line;
}

static void assert_reloads(const char *expected) {
    Error error;
    const char *saved;
    assert_succeeds(shaders_reload(&saved, &error), &error);
    assert_string_equal(saved ? saved : "nothing", expected);
}

static void assert_refused_at(const char *name, int line) {
    Error error;
    const char *saved;
    assert_false(shaders_reload(&saved, &error));
    assert_contains(error.message, arena_printf(test_arena(), "shaders/%s:%d: ", name, line));
    assert_reloads("nothing");
}

static void a_saved_shader_changes_the_next_frame(void **state) {
    (void)state;
    Image before = shoot();
    assert_reloads("nothing");
    save_changed("tonemap.frag", FILM, "vec3 colour = vec3(-1.0, 2.0, -1.0);");
    assert_reloads("tonemap.frag");
    Image green = shoot();
    assert_true(shows_material(pixel_at(&green, 0, 0), MATERIAL_TERRAIN));

    save("tonemap.frag", original("tonemap.frag"));
    assert_reloads("tonemap.frag");
    assert_true(is_same(shoot(), before));
}

/* The motion blur's number of taps is a uniform that is set only once. */
static void a_saved_include_reloads_its_shaders_and_they_keep_their_uniforms(void **state) {
    (void)state;
    Image before = shoot();
    save_changed("common/blur_layer.glsl", "2.0 * own_share", "0.0");
    assert_reloads("blur_layer.glsl");
    assert_false(is_same(shoot(), before));

    save("common/blur_layer.glsl", original("common/blur_layer.glsl"));
    assert_reloads("blur_layer.glsl");
    assert_true(is_same(shoot(), before));
}

static void a_shader_that_fails_is_placed_and_the_old_one_stays(void **state) {
    (void)state;
    Image before = shoot();
    const char *include = "common/exposure.glsl";
    assert_refused_at(include, save_changed(include, "* adaptation.gain", "* no_such_gain"));
    assert_true(is_same(shoot(), before));

    save(include, original(include));
    assert_reloads("exposure.glsl");
}

static void a_half_written_or_missing_file_leaves_the_old_shader(void **state) {
    (void)state;
    Image before = shoot();
    assert_refused_at("tonemap.frag",
                      save_changed("tonemap.frag", "view.pixel;\n    vec3 light", NULL));
    assert_refused_at("tonemap.frag", save_changed("tonemap.frag", "graded(vec3 light)", NULL));
    save("tonemap.frag", "");
    assert_refused_at("tonemap.frag", 1);
    const char *include = "#include \"common/late.glsl\"\nvoid main";
    assert_refused_at("tonemap.frag", save_changed("tonemap.frag", "void main", include));
    assert_true(is_same(shoot(), before));

    save("common/late.glsl", "\n");
    assert_reloads("late.glsl");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_shader_changes_the_next_frame),
        cmocka_unit_test(a_saved_include_reloads_its_shaders_and_they_keep_their_uniforms),
        cmocka_unit_test(a_shader_that_fails_is_placed_and_the_old_one_stays),
        cmocka_unit_test(a_half_written_or_missing_file_leaves_the_old_shader),
    };
    return cmocka_run_group_tests(tests, open_stage, close_stage);
}
