#include "content/surface.h"

#include "core/json.h"
#include "core/problems.h"

#include <SDL_stdinc.h>

#define SURFACES_VERSION 1
#define DUST_LAID_WETNESS 0.4f

#define NUMBER(member, ...)                                                                        \
    { #member, FIELD_ROW(SurfaceDef, member, FIELD_FLOAT, __VA_ARGS__) }
#define TEXT(key, member, help)                                                                    \
    { key, FIELD_ROW(SurfaceDef, member, FIELD_TEXT, "", 0, 0, help) }

static const Field SURFACE_FIELDS[] = {
    TEXT("name", name, "what tracks call it"),
    NUMBER(grip, "0.9", 0.05, 3, "friction at the peak of the slip curve"),
    NUMBER(sliding_grip_share, "0.95", 0.3, 1, "what is left of that in a full slide"),
    NUMBER(wet_grip_share, "0.93", 0.3, 1.5, "what is left of it when the ground is soaked"),
    NUMBER(peak_slip_angle_deg, "14", 2, 40, "where sideways grip peaks or levels off"),
    NUMBER(peak_slip_ratio, "0.2", 0.05, 0.7, "where driving and braking grip does"),
    NUMBER(rolling_drag, "0.025", 0, 0.5, "drag, as a share of the tyre's load"),
    NUMBER(ploughing_drag_spm, "0", 0, 0.1, "more of the same for each m/s"),
    NUMBER(bump_height_m, "0", 0, 0.1, "fine roughness, from trough to crest"),
    NUMBER(bump_length_m, "1.5", 0.2, 20, "the distance between those bumps"),
    NUMBER(dust, "0", 0, 1, "how much dust a tyre raises"),
    NUMBER(grains, "0", 0, 1, "the share of that dust that is sand, and soon falls"),
    NUMBER(mud, "0", 0, 1, "how much wet earth it throws"),
    {"soil_colour", FIELD_ROW(SurfaceDef, soil_colour, FIELD_COLOUR, "#b08a68", 0, 0, "of both")},
    TEXT("colour", colour_path, "the image of its colour"),
    TEXT("relief", relief_path, "the image of its normal and height"),
    NUMBER(tile_m, "4", 0.1, 1000, "the side of the square that the images cover"),
    NUMBER(roughness, "0.9", 0, 1, "0 shines like a mirror, 1 is matt"),
    NUMBER(bedding, "0", 0, 1, "how strongly level beds of rock show where it slopes"),
    TEXT("broad_colour", broad_colour_path, "how its colour varies on a larger scale"),
    TEXT("broad_relief", broad_relief_path, "its normal and height on that scale"),
    NUMBER(broad_tile_m, "64", 1, 10000, "the side of the square that those cover"),
    {"broad_aligned",
     FIELD_ROW(SurfaceDef, broad_aligned, FIELD_SWITCH, "false", 0, 0, "lays those in rows")},
    NUMBER(sound.hum, "0.3", 0, 1, "how loudly the tread's lugs hum"),
    NUMBER(sound.crunch, "0.35", 0, 1, "how loudly loose grains crunch"),
    NUMBER(sound.crunch_hz, "1800", 500, 3000, "their pitch: lower for larger stones"),
    NUMBER(sound.hiss, "0.2", 0, 1, "how loudly fine grains or blades hiss"),
    NUMBER(sound.squelch, "0", 0, 1, "how loudly wet earth sucks and slaps"),
    NUMBER(sound.splash, "0", 0, 1, "how loudly standing water is thrown"),
    NUMBER(sound.squeal, "0", 0, 1, "how loudly a sliding tyre squeals"),
    NUMBER(sound.stones, "0.25", 0, 1, "how many stones ring in the arches"),
    NUMBER(sound.plank_m, "0", 0, 5, "the width of boards that rumble, or 0"),
    {"sound.material",
     FIELD_ROW(SurfaceDef, sound.substance, FIELD_CHOICE, "earth", 0, 0, "how a blow on it sounds"),
     .choices = SUBSTANCE_NAMES},
};

static bool read_surface(const cJSON *item, const JsonLayout *layout, SurfaceDef *surface,
                         Error *error) {
    *surface = (SurfaceDef){.path = layout->path};
    fields_set_presets(layout->table, surface);
    if (!json_read(item, layout, surface, error)) {
        return false;
    }
    if (!surface->name[0] || !surface->colour_path[0] || !surface->relief_path[0]) {
        return fail(error, "%s: %sname, colour and relief must all be given", layout->path,
                    layout->place);
    }
    if (!surface->broad_colour_path[0] != !surface->broad_relief_path[0]) {
        return fail(error, "%s: %sbroad_colour and broad_relief go together; give both or neither",
                    layout->path, layout->place);
    }
    return true;
}

static bool place_surface(Surfaces *surfaces, const SurfaceDef *surface, const char *place,
                          Error *error) {
    int at = 0;
    while (at < surfaces->count && SDL_strcasecmp(surfaces->defs[at].name, surface->name) != 0) {
        at++;
    }
    if (at == MAX_SURFACES) {
        return fail(error, "%s: %sname \"%s\" is one too many; with the game's own there may be %d",
                    surface->path, place, surface->name, MAX_SURFACES);
    }
    if (at < surfaces->count && surfaces->defs[at].path == surface->path) {
        return fail(error, "%s: %sname \"%s\" is that of an earlier surface too; rename one",
                    surface->path, place, surface->name);
    }
    surfaces->defs[at] = *surface;
    surfaces->count = int_max(surfaces->count, at + 1);
    return true;
}

static bool read_surfaces(Arena *arena, const cJSON *root, Surfaces *surfaces, Error *error) {
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(root, "surfaces");
    if (!cJSON_IsArray(list) || !list->child || cJSON_GetArraySize(list) > MAX_SURFACES) {
        return fail(error, "%s: surfaces must be a list of 1 to %d objects", surfaces->path,
                    MAX_SURFACES);
    }
    int index = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        JsonLayout layout = {
            .path = surfaces->path,
            .place = arena_printf(arena, "surfaces[%d].", index++),
            .table = FIELD_TABLE(SURFACE_FIELDS),
        };
        SurfaceDef surface;
        bool added = read_surface(item, &layout, &surface, error) &&
                     place_surface(surfaces, &surface, layout.place, error);
        if (!added && !problems_forgive(error)) {
            return false;
        }
    }
    return true;
}

bool surfaces_add(Arena *arena, const char *path, Surfaces *surfaces, Error *error) {
    cJSON *root;
    if (!json_load(path, SURFACES_VERSION, &root, error)) {
        return false;
    }
    Surfaces grown = *surfaces;
    grown.path = arena_printf(arena, "%s", path);
    bool loaded = read_surfaces(arena, root, &grown, error);
    cJSON_Delete(root);
    if (loaded) {
        *surfaces = grown;
    }
    return loaded;
}

bool surfaces_load(Arena *arena, const char *path, Surfaces *out, Error *error) {
    Surfaces surfaces = {0};
    if (!surfaces_add(arena, path, &surfaces, error)) {
        return false;
    }
    *out = surfaces;
    return true;
}

Surfaces surfaces_wetted(const Surfaces *dry, float wetness) {
    Surfaces wet = *dry;
    for (int i = 0; i < wet.count; i++) {
        wet.defs[i].grip *= lerp(1, wet.defs[i].wet_grip_share, wetness);
        wet.defs[i].wetness = wetness;
    }
    return wet;
}

float surface_dryness(const SurfaceDef *surface) {
    return ramp(DUST_LAID_WETNESS, 0, surface->wetness);
}

bool surfaces_find(const Surfaces *surfaces, const char *name, int *out, Error *error) {
    const char *names[MAX_SURFACES + 1] = {0};
    for (int i = 0; i < surfaces->count; i++) {
        names[i] = surfaces->defs[i].name;
    }
    Field choice = {.key = "the surface", .kind = FIELD_CHOICE, .choices = names};
    return field_parse(&choice, out, name, error);
}
