/* car.c: checks a car's files, and measures its rig. */

#include "app/check/check.h"
#include "app/report.h"
#include "content/car_parts.h"
#include "content/rig/fit.h"

#define MM_PER_M 1000.0f

static void add_rig(Check *check, const Car *car) {
    RigFit fit = fit_measure(car);
    const struct {
        const char *key;
        const char *fault;
        const char *unit;
        const char *cure;
        const Misfit *worst;
        float value;
        float most;
    } rows[] = {
        {"travel_error_mm", "is off the physics' travel", "mm",
         "keep other clips from raising it: less caster, kingpin lean or scrub radius",
         &fit.travel_m, fit.travel_m.error * MM_PER_M, FIT_MOST_TRAVEL_ERROR_M * MM_PER_M},
        {"steer_error_deg", "is off the physics' steering angle", "degrees",
         "take out the rig's bump steer, or match steering.ackermann in car.json to it",
         &fit.steer_rad, degrees(fit.steer_rad.error), FIT_MOST_STEER_ERROR_DEG},
        {"joint_gap_mm", "is apart from its partner", "mm",
         "parent one side of the joint to the other, or bake more keys", &fit.joint_gap_m,
         fit.joint_gap_m.error * MM_PER_M, FIT_MOST_JOINT_GAP_M * MM_PER_M},
    };

    cJSON *rig = cJSON_AddObjectToObject(check->entry, "rig");
    cJSON_AddNumberToObject(rig, "joints", fit.joint_count);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Misfit *worst = rows[i].worst;
        cJSON_AddItemToObject(rig, rows[i].key, report_number(rows[i].value));
        printf("  %-18s%6.2f of %-5g%s\n", rows[i].key, rows[i].value, rows[i].most,
               worst->bone ? worst->bone : "(none marked)");
        if (rows[i].value > rows[i].most) {
            check_fault(check,
                        "%s: %s %s by %.1f %s, where %g is allowed, at %+.2f m of travel and %+.0f "
                        "degrees of steering; %s",
                        car->model.path, worst->bone, rows[i].fault, rows[i].value, rows[i].unit,
                        rows[i].most, worst->travel_m, degrees(worst->steer_rad), rows[i].cure);
        }
    }
    if (fit.lone_joint) {
        check_fault(check,
                    "%s: bone %s has no partner; mark a joint with both joint_NAME_a and "
                    "joint_NAME_b",
                    car->model.path, fit.lone_joint);
    }
}

static void check_parts(Check *check, const Car *car) {
    int count = car_parts_count(&car->model);
    if (count > CAR_MOST_PARTS) {
        check_fault(check,
                    "%s: has %d parts that can tear off, and those after %s never will; keep to %d "
                    "nodes named panel, light_bar or loose, by renaming some or putting them under "
                    "others",
                    car->model.path, count,
                    car->model.nodes[car->shape.parts[car->shape.part_count - 1].node].name,
                    CAR_MOST_PARTS);
    }
}

bool check_car(Check *check, const char *path, Error *error) {
    Car car;
    if (!car_load(&check->arena, path, &car, error)) {
        return false;
    }
    check_images(check, &car.model);
    for (int i = 0; i < car.tuning.engine.sound.loop_count; i++) {
        check_sound(check, car.tuning.engine.sound.loops[i].path);
    }
    check_size(check, model_triangle_count(&car.model), car.model.bounds);
    check_parts(check, &car);
    if (linkage_exists(&car.linkage)) {
        add_rig(check, &car);
    }
    return true;
}
