#include "render/lamps/shadow_slots.h"

#define MOST_PROBES 24
#define LEAST_CASTING_CD 800.0f
#define LEAST_WORTH 0.01f
#define HOLDERS_EDGE 1.3f /* so that two of equal worth do not take turns */

/* A shadow is as plain as its lamp's share of the light on the ground. */
#define NIGHT_LUX 4.0f
#define LEAST_STEEPNESS 0.2f /* rough ground catches even a level light */
#define THROWN_SHARE 0.2f    /* of a headlamp's light, whose shadows lie behind their casters */

/* A car counts fully if its radius is this share of the view's height. */
#define LARGE_SHARE 0.4f
#define LEAST_PROBE_WEIGHT 0.01f
#define AHEAD_WEIGHT 0.1f
static const float AHEAD_M[] = {12, 24};

/* A place at which a shadow would be seen. */
typedef struct {
    Vec3 place;
    float weight;
    float lux; /* from all the lamps */
} Probe;

typedef struct {
    Probe all[MOST_PROBES];
    int count;
} Probes;

/* The most worthy first. */
typedef struct {
    int lamps[MOST_SHADOW_SLOTS];
    float worths[MOST_SHADOW_SLOTS];
    int count;
} Shortlist;

static Probes probes_of(const ShadowSearch *search) {
    const Viewpoint *viewpoint = search->viewpoint;
    Probes probes = {0};
    for (int i = 0; !viewpoint->orthographic && i < COUNT_OF(AHEAD_M); i++) {
        Vec3 place = v3_add_scaled(viewpoint->eye, viewpoint->axes.forward, AHEAD_M[i]);
        probes.all[probes.count++] = (Probe){place, AHEAD_WEIGHT, NIGHT_LUX};
    }
    for (int i = 0; i < search->instance_count && probes.count < MOST_PROBES; i++) {
        const Instance *instance = &search->instances[i];
        float view_m =
            viewpoint_pixel_m(viewpoint, instance->centre) * (float)viewpoint->size.height;
        float weight = square(saturate(instance->radius_m / (LARGE_SHARE * view_m)));
        bool is_car =
            instance->data.material == MATERIAL_BODY && !instance->hidden && !instance->trim;
        if (is_car && weight > LEAST_PROBE_WEIGHT &&
            viewpoint_sees_sphere(viewpoint, instance->centre, 2 * instance->radius_m)) {
            probes.all[probes.count++] = (Probe){instance->centre, weight, NIGHT_LUX};
        }
    }
    return probes;
}

static bool can_cast(const Lamp *lamp) {
    return lamp_is_spot(lamp) && lamp_peak_cd(lamp) >= LEAST_CASTING_CD;
}

static float lux_on_ground(const Lamp *lamp, Vec3 place) {
    float lux = lamp_lux_at(lamp, place) * (lamp->throw_m > 0 ? THROWN_SHARE : 1);
    return lux > 0 ? lux * greater(v3_unit(v3_sub(lamp->position, place)).y, LEAST_STEEPNESS) : 0;
}

static void light_probes(Probes *probes, const ViewLamps *lamps) {
    for (int i = 0; i < lamps->count; i++) {
        for (int j = 0; can_cast(&lamps->all[i]) && j < probes->count; j++) {
            probes->all[j].lux += lux_on_ground(&lamps->all[i], probes->all[j].place);
        }
    }
}

static float worth_of(const Lamp *lamp, const Probes *probes) {
    float worth = 0;
    for (int i = 0; can_cast(lamp) && i < probes->count; i++) {
        const Probe *probe = &probes->all[i];
        worth += probe->weight * lux_on_ground(lamp, probe->place) / probe->lux;
    }
    return worth;
}

static bool is_placed_alike(const Lamp *a, const Lamp *b) {
    return glms_vec3_eqv(a->position, b->position) && glms_vec3_eqv(a->direction, b->direction);
}

/* The slot that the lamp had in the last frame. */
static int slot_held_by(const ShadowSlots *slots, int slot_count, const Lamp *lamp) {
    for (int i = 0; i < slot_count; i++) {
        if (slots->all[i].taken && slots->all[i].lamp.id == lamp->id) {
            return i;
        }
    }
    return LAMP_NO_SHADOW;
}

static void shortlist_offer(Shortlist *list, int room, int lamp, float worth) {
    if (worth < LEAST_WORTH || (list->count == room && worth <= list->worths[room - 1])) {
        return;
    }
    list->count = int_min(list->count + 1, room);
    int place = list->count - 1;
    for (; place > 0 && list->worths[place - 1] < worth; place--) {
        list->lamps[place] = list->lamps[place - 1];
        list->worths[place] = list->worths[place - 1];
    }
    list->lamps[place] = lamp;
    list->worths[place] = worth;
}

static bool shortlist_has(const Shortlist *list, int lamp) {
    for (int i = 0; i < list->count; i++) {
        if (list->lamps[i] == lamp) {
            return true;
        }
    }
    return false;
}

/* A lamp that no longer reaches the view has no shadow to fade. */
static void fade(ShadowSlots *slots, const ShadowSearch *search, const Shortlist *wanted,
                 const int *holders, ViewLamps *lamps) {
    for (int i = 0; i < search->slot_count; i++) {
        ShadowSlot *slot = &slots->all[i];
        bool stays = shortlist_has(wanted, holders[i]);
        slot->strength =
            move_towards(slot->strength, stays ? 1 : 0, search->step_s / SHADOW_FADE_S);
        slot->taken = holders[i] >= 0 && (stays || slot->strength > 0);
        if (slot->taken) {
            slot->moved = !is_placed_alike(&slot->lamp, &lamps->all[holders[i]]);
            slot->lamp = lamps->all[holders[i]];
            lamps->shadows[holders[i]] = i;
        }
    }
}

static void fill(ShadowSlots *slots, const ShadowSearch *search, const Shortlist *wanted,
                 ViewLamps *lamps) {
    for (int i = 0; i < wanted->count; i++) {
        int lamp = wanted->lamps[i];
        for (int j = 0; j < search->slot_count && lamps->shadows[lamp] == LAMP_NO_SHADOW; j++) {
            if (!slots->all[j].taken) {
                slots->all[j] = (ShadowSlot){lamps->all[lamp], search->cut ? 1 : 0, true, true};
                lamps->shadows[lamp] = j;
            }
        }
    }
}

void shadow_slots_advance(ShadowSlots *slots, const ShadowSearch *search, ViewLamps *lamps) {
    if (search->cut || lamps->count == 0 || search->slot_count == 0) {
        *slots = (ShadowSlots){0};
    }
    if (lamps->count == 0 || search->slot_count == 0) {
        return;
    }
    int holders[MOST_SHADOW_SLOTS];
    for (int i = 0; i < MOST_SHADOW_SLOTS; i++) {
        holders[i] = -1;
    }
    Probes probes = probes_of(search);
    light_probes(&probes, lamps);
    Shortlist wanted = {0};
    for (int i = 0; i < lamps->count; i++) {
        float worth = worth_of(&lamps->all[i], &probes);
        int slot = slot_held_by(slots, search->slot_count, &lamps->all[i]);
        if (slot != LAMP_NO_SHADOW && holders[slot] < 0) {
            holders[slot] = i;
            worth *= HOLDERS_EDGE;
        }
        shortlist_offer(&wanted, search->slot_count, i, worth);
    }
    fade(slots, search, &wanted, holders, lamps);
    fill(slots, search, &wanted, lamps);
}
