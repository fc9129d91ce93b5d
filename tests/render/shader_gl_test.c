#include "support/testing.h"

#include "platform/window.h"
#include "render/shader.h"

#define HEADER                                                                                     \
    "#version 450 core\n"                                                                          \
    "#extension GL_GOOGLE_include_directive : require\n"

static Window *window;
static GpuPool pool;
static Gpu gpu;

static int open_context(void **state) {
    (void)state;
    Error error;
    window = window_open(test_arena(), &(WindowDesc){.size = {8, 8}, .hidden = true}, &error);
    assert_succeeds(window && gpu_start(&gpu, &pool, window_gl_function, &error), &error);
    scratch_file("shaders/screen.vert", HEADER "void main() { gl_Position = vec4(0.0); }\n");
    scratch_file("shaders/common/good.glsl", "// One.\n// Two.\nconst float GOOD = 1.0;");
    return 0;
}

static int close_context(void **state) {
    (void)state;
    gpu_pool_free(&pool);
    gpu_stop(&gpu);
    window_close(window);
    return 0;
}

static bool load(const char *text, const char *defines, Error *error) {
    scratch_file("shaders/test.frag", text);
    ShaderDesc desc = {
        .fragment = "test.frag", .defines = defines, .folder = scratch_path("shaders")};
    GLuint program;
    return shader_load(&pool, &desc, &program, error);
}

static void an_error_after_an_include_names_its_own_line(void **state) {
    (void)state;
    const char *text = HEADER "#include \"common/good.glsl\"\n"
                              "void main() {\n"
                              "    gl_FragDepth = GOOD * GIVEN;\n"
                              "}\n";
    Error error;
    assert_succeeds(load(text, "#define GIVEN 0.5\n", &error), &error);
    assert_false(load(text, "#define OTHER 0.5\n#define MORE\n", &error));
    assert_contains(error.message, "shaders/test.frag:5: ");
    assert_contains(error.message, "GIVEN");
}

static void an_error_in_an_include_names_that_file(void **state) {
    (void)state;
    scratch_file("shaders/common/bad.glsl", "#include \"common/good.glsl\"\r\nfloat float;\r\n");
    Error error;
    assert_false(load(HEADER "#include \"common/bad.glsl\"\nvoid main() {}\n", NULL, &error));
    assert_contains(error.message, "shaders/common/bad.glsl:2: ");
}

static void a_missing_include_names_both_files(void **state) {
    (void)state;
    Error error;
    assert_false(load(HEADER "\n#include \"common/lost.glsl\"\n", NULL, &error));
    assert_contains(error.message, "shaders/test.frag:4: ");
    assert_contains(error.message, "lost.glsl");
}

static void a_file_that_includes_itself_is_refused(void **state) {
    (void)state;
    Error error;
    assert_false(load(HEADER "#include \"test.frag\"\n", NULL, &error));
    assert_contains(error.message, "shaders/test.frag:3: ");
    assert_contains(error.message, "circle");
}

static bool is_linked(GLuint program) {
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked;
}

static GLuint load_occasional(const char *text) {
    scratch_file("shaders/seldom.frag", text);
    ShaderDesc desc = {
        .fragment = "seldom.frag", .occasional = true, .folder = scratch_path("shaders")};
    GLuint program;
    Error error;
    assert_succeeds(shader_load(&pool, &desc, &program, &error), &error);
    return program;
}

static void software_links_an_occasional_program_when_it_is_first_wanted(void **state) {
    (void)state;
    GLuint program = load_occasional(HEADER "void main() {}\n");
    assert_int_equal(is_linked(program), !gpu.software);
    assert_int_equal(shader_ready(program), program);
    assert_true(is_linked(program));
}

static void one_that_was_broken_by_then_is_left_out_until_it_is_mended(void **state) {
    (void)state;
    if (!gpu.software) {
        skip();
    }
    gpu_pool_free(&pool);
    GLuint program = load_occasional(HEADER "void main() { oops; }\n");
    assert_int_equal(shader_ready(program), 0);

    scratch_file("shaders/seldom.frag", HEADER "void main() {}\n");
    const char *saved;
    Error error;
    assert_succeeds(shaders_reload(&saved, &error), &error);
    assert_int_equal(shader_ready(program), program);
    assert_true(is_linked(program));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_after_an_include_names_its_own_line),
        cmocka_unit_test(an_error_in_an_include_names_that_file),
        cmocka_unit_test(a_missing_include_names_both_files),
        cmocka_unit_test(a_file_that_includes_itself_is_refused),
        cmocka_unit_test(software_links_an_occasional_program_when_it_is_first_wanted),
        cmocka_unit_test(one_that_was_broken_by_then_is_left_out_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
