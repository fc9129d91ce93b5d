#include "content/track/parts.h"

#define ROW(...) FIELD_ROW(Grade, __VA_ARGS__)

static const Vec3 LUMINANCES = {{0.2126f, 0.7152f, 0.0722f}};

static const Field GRADE_FIELDS[] = {
    {"exposure_stops", ROW(exposure_stops, FIELD_FLOAT, "0", -4, 4, "each doubles the light")},
    {"warmth", ROW(warmth, FIELD_FLOAT, "0", -2, 2, "white balance, from blue to amber")},
    {"magenta", ROW(magenta, FIELD_FLOAT, "0", -1, 1, "white balance, from green to magenta")},
    {"contrast", ROW(contrast, FIELD_FLOAT, "0", -0.5, 0.5, "a share more, about mid grey")},
    {"saturation", ROW(saturation, FIELD_FLOAT, "0", -1, 1, "a share more; -1 leaves only grey")},
    {"shadow_tint", ROW(shadow_tint, FIELD_COLOUR, "#808080", 0, 0, "of what is dark")},
    {"highlight_tint", ROW(highlight_tint, FIELD_COLOUR, "#808080", 0, 0, "of what is bright")},
    {"vignette", ROW(vignette, FIELD_FLOAT, "0", 0, 1, "the share of light that corners lose")},
};

const FieldTable TRACK_GRADE_KEYS = FIELD_TABLE(GRADE_FIELDS);

bool track_read_grade(const TrackReader *reader, const cJSON *grade, Error *error) {
    JsonLayout layout = {
        .path = reader->path,
        .place = "grade.",
        .table = TRACK_GRADE_KEYS,
    };
    fields_set_presets(layout.table, &reader->track->grade);
    return !grade || json_read(grade, &layout, &reader->track->grade, error);
}

Vec3 grade_lens_filter(const Grade *grade) {
    Vec3 balance = v3(exp2f(grade->warmth / 2), exp2f(-grade->magenta), exp2f(-grade->warmth / 2));
    return v3_scale(grade_gain_of_tint(balance), exp2f(grade->exposure_stops));
}

Vec3 grade_gain_of_tint(Vec3 tint) {
    float luminance = v3_dot(tint, LUMINANCES);
    return luminance > 0 ? v3_scale(tint, 1 / luminance) : v3(1, 1, 1);
}
