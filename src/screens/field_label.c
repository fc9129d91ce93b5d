#include "screens/field_label.h"

#include "core/file.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *ending;
    const char *unit;
} UNITS[] = {{"_m", " m"},     {"_deg", "°"},      {"_mps", " m/s"}, {"_kg", " kg"},
             {"_cd", " cd"},   {"_stops", ""},     {"_m2", " m²"},   {"_kgm2", " kg m²"},
             {"_s", " s"},     {"_degps", "°/s"},  {"_rpm", " rpm"}, {"_nm", " Nm"},
             {"_npm", " N/m"}, {"_nspm", " Ns/m"}, {"", ""}};

FieldLabel field_label(const char *key) {
    FieldLabel label = {0};
    int i = 0;
    while (UNITS[i].ending[0] && !path_has_ending(key, UNITS[i].ending)) {
        i++;
    }
    label.unit = UNITS[i].unit;
    snprintf(label.words, sizeof label.words, "%.*s", (int)(strlen(key) - strlen(UNITS[i].ending)),
             key);
    for (char *letter = strchr(label.words, '_'); letter; letter = strchr(letter, '_')) {
        *letter = ' ';
    }
    label.words[0] = (char)toupper((unsigned char)label.words[0]);
    return label;
}
