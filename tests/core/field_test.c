#include "core/field.h"
#include "core/json.h"
#include "core/maths.h"
#include "support/testing.h"

typedef struct {
    float mass_kg;
    int doors;
    bool turbo;
    int paint;
    char name[FIELD_TEXT_SIZE];
    FloatList gears;
    float time_h;
    PixelSize size;
} Van;

static const char *const PAINTS[] = {"red", "green", "blue", NULL};

static const Field FIELDS[] = {
    {"mass_kg", FIELD_ROW(Van, mass_kg, FIELD_FLOAT, "900", 100, 2000, "")},
    {"doors", FIELD_ROW(Van, doors, FIELD_INT, "2", 1, 5, "")},
    {"engine.turbo", FIELD_ROW(Van, turbo, FIELD_SWITCH, "off", 0, 0, "")},
    {"paint", FIELD_ROW(Van, paint, FIELD_CHOICE, "red", 0, 0, ""), .choices = PAINTS},
    {"name", FIELD_ROW(Van, name, FIELD_TEXT, "Van", 0, 0, "")},
    {"gears", FIELD_ROW(Van, gears, FIELD_LIST, "3, 1", 0.1, 20, "")},
    {"time", FIELD_ROW(Van, time_h, FIELD_TIME, "12:00", 0, 0, "")},
    {"size", FIELD_ROW(Van, size, FIELD_SIZE, "64x32", 16, 8192, "")},
};

static const FieldTable TABLE = FIELD_TABLE(FIELDS);

static bool read_van(const char *text, Van *van, Error *error) {
    JsonLayout layout = {
        .path = scratch_file("van.json", text),
        .table = TABLE,
        .other_keys = (const char *[]){"version", NULL},
    };
    fields_set_presets(TABLE, van);
    cJSON *root = NULL;
    bool read = json_load(layout.path, 1, &root, error) && json_read(root, &layout, van, error);
    cJSON_Delete(root);
    return read;
}

static void a_bad_value_is_refused_with_what_is_allowed_and_changes_nothing(void **state) {
    (void)state;
    const char *cases[][3] = {
        {"mass_kg", "99.9", "a number from 100 to 2000"},
        {"mass_kg", "nan", "a number from"},
        {"mass_kg", "500kg", "not \"500kg\""},
        {"mass_kg", "1,500", "not \"1,500\""},
        {"mass_kg", "", "a number from"},
        {"doors", "2.5", "a whole number from 1 to 5"},
        {"doors", "1e30", "a whole number"},
        {"engine.turbo", "maybe", "on or off"},
        {"paint", "pink", "red, green or blue"},
        {"gears", "4, 2,", "a list of"},
        {"gears", "4, 21", "from 0.1 to 20"},
        {"time", "24:00", "00:00 to 23:59"},
        {"time", "9", "00:00 to 23:59"},
        {"size", "640x", "WIDTHxHEIGHT"},
    };
    Van presets = {0};
    fields_set_presets(TABLE, &presets);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Van van = {0};
        fields_set_presets(TABLE, &van);
        Error error;
        assert_false(field_parse(field_find(TABLE, cases[i][0]), &van, cases[i][1], &error));
        assert_contains(error.message, cases[i][0]);
        assert_contains(error.message, cases[i][2]);
        assert_memory_equal(&van, &presets, sizeof van);
    }
}

static void only_a_near_misspelling_gets_a_suggestion(void **state) {
    (void)state;
    assert_string_equal(fields_nearest_key(TABLE, "Mas_KG"), "mass_kg");
    assert_null(fields_nearest_key(TABLE, "wheelbase"));
}

static void json_sets_every_kind_of_field_and_leaves_the_rest_at_their_defaults(void **state) {
    (void)state;
    Van van;
    Error error;
    assert_succeeds(read_van("\xEF\xBB\xBF{\"version\": 1.0,\r\n\"mass_kg\": 1.2505e3, \"engine\": "
                             "{\"turbo\": true}, \"paint\": \"Blue\", \"name\": \"Caf\\u00e9\", "
                             "\"gears\": [4, 2.5, 1], \"time\": \"09:45\", \"size\": \"640x360\"}",
                             &van, &error),
                    &error);
    assert_near(van.mass_kg, 1250.5, 0);
    assert_int_equal(van.doors, 2);
    assert_true(van.turbo);
    assert_int_equal(van.paint, 2);
    assert_string_equal(van.name, "Café");
    assert_int_equal(van.gears.count, 3);
    assert_near(van.gears.values[1], 2.5, 0);
    assert_near(van.time_h, 9.75, 0);
    assert_int_equal(van.size.width, 640);
    assert_int_equal(van.size.height, 360);
}

static void bad_json_is_refused_by_file_and_by_line_or_key(void **state) {
    (void)state;
    const char *cases[][2] = {
        {" \n", "van.json: is empty"},
        {"{\"version\": 1, \"doors\": NaN}", "NaN or Infinity"},
        {"{\"version\": 1,\n\"doors\": 2\n\"name\": \"A\"}", "van.json:3: is not valid JSON"},
        {"{\"version\": 1} {}", "is not valid JSON"},
        {"[1]", "must hold one object"},
        {"{}", "\"version\": 1"},
        {"{\"version\": 2}", "get a newer Roost"},
        {"{\"version\": 1, \"doors\": 2, \"doors\": 3}", "doors is given twice"},
        {"{\"version\": 1, \"doors\": null}", "doors must be a whole number"},
        {"{\"version\": 1, \"name\": 7}", "name must be text"},
        {"{\"version\": 1, \"engine\": true}", "engine must be an object"},
        {"{\"version\": 1, \"gears\": [\"2,5\", 1]}", "gears must be a list of numbers"},
        {"{\"version\": 1, \"gears\": [[3, 2], 1]}", "gears must be a list of numbers"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Van van;
        Error error;
        assert_false(read_van(cases[i][0], &van, &error));
        assert_contains(error.message, "van.json");
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_value_is_refused_with_what_is_allowed_and_changes_nothing),
        cmocka_unit_test(only_a_near_misspelling_gets_a_suggestion),
        cmocka_unit_test(json_sets_every_kind_of_field_and_leaves_the_rest_at_their_defaults),
        cmocka_unit_test(bad_json_is_refused_by_file_and_by_line_or_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
