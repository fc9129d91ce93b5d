#include "content/car_tuning.h"
#include "core/file.h"
#include "core/json.h"
#include "support/testing.h"

#include <string.h>

static void the_manual_gives_every_key_with_its_default(void **state) {
    (void)state;
    char *manual = "";
    Error error;
    assert_succeeds(file_read_text(test_arena(), asset_path("../docs/cars.md"), &manual, &error),
                    &error);
    FieldTable table = car_tuning_fields();
    for (int i = 0; i < table.count; i++) {
        const char *key = table.fields[i].key;
        if (strncmp(key, "front.", strlen("front.")) == 0 ||
            strncmp(key, "rear.", strlen("rear.")) == 0) {
            key = strchr(key, '.') + 1;
        }
        assert_contains(manual,
                        arena_printf(test_arena(), "| `%s` | %s |", key, table.fields[i].preset));
    }
}

static const cJSON *find_dotted(const cJSON *object, const char *key) {
    size_t length = strcspn(key, ".");
    const cJSON *member =
        cJSON_GetObjectItem(object, arena_printf(test_arena(), "%.*s", (int)length, key));
    return key[length] ? find_dotted(member, key + length + 1) : member;
}

static void the_jackal_sets_every_key_so_that_it_can_be_copied(void **state) {
    (void)state;
    cJSON *root = NULL;
    Error error;
    assert_succeeds(json_load(asset_path("cars/jackal/car.json"), 1, &root, &error), &error);
    FieldTable table = car_tuning_fields();
    for (int i = 0; i < table.count; i++) {
        error_set(&error, "%s is not there", table.fields[i].key);
        assert_succeeds(find_dotted(root, table.fields[i].key) != NULL, &error);
    }
    cJSON_Delete(root);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_gives_every_key_with_its_default),
        cmocka_unit_test(the_jackal_sets_every_key_so_that_it_can_be_copied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
