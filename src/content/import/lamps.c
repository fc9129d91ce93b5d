/* lamps.c: a model's point and spot lights. */

#include "content/import/import.h"

static bool is_sound(const Lamp *lamp) {
    return glms_vec3_isvalid(lamp->position) && glms_vec3_isvalid(lamp->direction) &&
           glms_vec3_isvalid(lamp->intensity_cd) && glms_vec3_min(lamp->intensity_cd) >= 0 &&
           lamp_peak_cd(lamp) <= LAMP_MOST_INTENSITY_CD &&
           isfinite(lamp->inner_rad + lamp->outer_rad);
}

bool import_lamps(Import *import, Error *error) {
    Model *model = &import->model;
    if (import->scene->mNumLights == 0 || !import->format->read_lamp) {
        return true;
    }
    model->lamps = ARENA_ARRAY(import->arena, Lamp, model->node_count);
    for (int i = 0; i < model->node_count; i++) {
        Lamp lamp = {.radius_m = LAMP_USUAL_RADIUS_M, .glare = 1};
        if (!import->format->read_lamp(import, i, &lamp)) {
            continue;
        }
        lamp = lamp_moved(&lamp, model->nodes[i].to_model);
        if (!is_sound(&lamp)) {
            return fail(error,
                        "%s: light %s needs a finite place, and from 0 to %.0f candela; correct "
                        "it and export again",
                        model->path, model->nodes[i].name, LAMP_MOST_INTENSITY_CD);
        }
        lamp.outer_rad = clamp(lamp.outer_rad, 0, PI / 2);
        lamp.inner_rad = clamp(lamp.inner_rad, 0, lamp.outer_rad);
        lamp.range_m = lamp.range_m > 0 ? lesser(lamp.range_m, LAMP_MOST_RANGE_M)
                                        : lamp_natural_range_m(&lamp);
        model->lamps[model->lamp_count++] = lamp;
    }
    return true;
}
