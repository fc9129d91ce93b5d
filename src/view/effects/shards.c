#include "view/effects/shards.h"

#include "sim/frame.h"
#include "view/effects/chance.h"
#include "view/effects/fire_atlas.h"

typedef struct {
    float from_blow; /* these two are as impact_count takes them */
    float from_metre;
    float least_radius_m;
    float most_radius_m;
    float roughness;
    float burst_mps; /* in a blow at 100 km/h */
    float lying_s;
    bool flat;
    bool glints;
} ShardKind;

static const ShardKind PAINT = {70, 0.5f, 0.035f, 0.19f, 0.3f, 12, 6, .flat = true};
static const ShardKind TRIM = {60, 0.3f, 0.03f, 0.16f, 0.5f, 12, 6, .flat = true};
static const ShardKind BOLTS = {40, 0, 0.012f, 0.04f, 0.4f, 12, 4, .flat = false};
static const ShardKind LENS = {60, 0, 0.01f, 0.035f, 0.1f, 10, 4, .flat = true, .glints = true};
static const ShardKind CHIPS = {70, 1.5f, 0.01f, 0.045f, 0.9f, 10, 1, .flat = false};
static const ShardKind CLODS = {260, 14, 0.012f, 0.065f, 0.9f, 9, 0.3f, .flat = false};

#define DARK_COLOUR v3(0.02f, 0.02f, 0.022f)
#define LENS_COLOUR v3(0.7f, 0.76f, 0.8f)
#define CLOD_DARKNESS 0.65f
#define CUSHIONED 0.35f /* of the car's shards, where the ground is soft */

#define RUB_BURST_MPS 3.0f
#define DRAGGED 0.8f
#define SHARD_BOUNCE ((Bounce){.rebound = 0.3f, .skid = 0.45f})
#define LEAST_SPIN_RADPS 8.0f
#define MOST_SPIN_RADPS 34.0f
#define LYING_LIFT 0.2f /* of its radius */
#define SHRINKING_S 0.4f
#define LONGEST_LIFE_S 10.0f

#define GLINT_FROM 0.8f /* the sine of its turn */
#define GLINT_RADIUS_M 0.04f
#define GLINT_GLOW v3(4.5f, 5.5f, 7)

static Stone stone_of(const ShardKind *kind, Vec3 colour, float violence, Random *random) {
    float size = random_between(random, 0, 1);
    Stone stone = {.roughness = kind->roughness};
    stone.radius_m = lerp(kind->least_radius_m, kind->most_radius_m,
                          size * square(size) * lerp(0.4f, 1, saturate(violence)));
    stone.colour = v3_scale(colour, random_between(random, 0.7f, 1));
    stone.axis = v3_unit(random_in_cube(random, 1));
    stone.shape = random_between(random, 0, 0.99f) + (kind->flat ? 1.0f : 0);
    return stone;
}

static void break_kind(Shards *shards, const Impact *impact, const ShardKind *kind, Vec3 colour,
                       Random *random) {
    float violence = impact_violence(impact);
    float burst_mps = lerp(RUB_BURST_MPS, kind->burst_mps, saturate(violence));
    int count = impact_count(impact, kind->from_blow, kind->from_metre, random);
    for (int i = 0; i < count; i++) {
        Shard *shard = &shards->all[shards->born++ % MOST_SHARDS];
        *shard = (Shard){.born_s = impact->time_s - TICK_S, .glints = kind->glints};
        shard->stone = stone_of(kind, colour, violence, random);
        shard->spin_radps = random_between(random, LEAST_SPIN_RADPS, MOST_SPIN_RADPS);
        shard->arcs[0] = impact_launch(impact, burst_mps, DRAGGED, random);
        impact_plan_arcs(impact, SHARD_BOUNCE, shard->arcs);
        for (int arc = 0; arc < IMPACT_ARCS; arc++) {
            shard->moving_s += shard->arcs[arc].seconds;
        }
        bool landed = shard->arcs[0].seconds < IMPACT_LONGEST_ARC_S;
        float lying_s = landed ? kind->lying_s * random_between(random, 0.5f, 1) : 0;
        shard->life_s = lesser(shard->moving_s + lying_s, LONGEST_LIFE_S);
    }
}

void shards_break(Shards *shards, const Impact *impact, Random *random) {
    bool hard = surface_is_hard(impact->surface);
    Impact felt = *impact;
    felt.bulk *= hard ? 1 : CUSHIONED;
    break_kind(shards, &felt, &PAINT, impact->paint, random);
    break_kind(shards, &felt, &TRIM, DARK_COLOUR, random);
    break_kind(shards, &felt, &BOLTS, DARK_COLOUR, random);
    break_kind(shards, &felt, &LENS, LENS_COLOUR, random);
    if (impact->surface) {
        Vec3 soil = v3_scale(impact->surface->soil_colour, hard ? 1 : CLOD_DARKNESS);
        break_kind(shards, impact, hard ? &CHIPS : &CLODS, soil, random);
    }
}

static void show_glint(const Stone *stone, SpriteList *out) {
    float flash = ramp(GLINT_FROM, 1, sinf(stone->turn_rad));
    if (flash > 0) {
        Sprite glint = {.centre = stone->centre,
                        .radius_m = GLINT_RADIUS_M,
                        .glow = v3_scale(GLINT_GLOW, flash),
                        .frame = HALO_FRAME};
        sprite_list_add(out, &glint);
    }
}

void shards_show(const Shards *shards, float time_s, StoneList *stones, SpriteList *glints) {
    int oldest = int_max(shards->born - MOST_SHARDS, 0);
    for (int i = shards->born - 1; i >= oldest && stones->count < WORLD_MOST_STONES; i--) {
        const Shard *shard = &shards->all[i % MOST_SHARDS];
        float age_s = time_s - shard->born_s;
        if (age_s >= LONGEST_LIFE_S) {
            break;
        }
        if (age_s < 0 || age_s >= shard->life_s) {
            continue;
        }
        Arc now = arcs_follow(shard->arcs, IMPACT_ARCS, age_s);
        Stone *stone = &stones->all[stones->count++];
        *stone = shard->stone;
        stone->radius_m *= ramp(shard->life_s, shard->life_s - SHRINKING_S, age_s);
        stone->centre = v3_add_scaled(now.start, V3_UP, LYING_LIFT * stone->radius_m);
        stone->velocity_mps = now.velocity_mps;

        /* It unwinds, so that a flake comes to rest flat. */
        stone->turn_rad = shard->spin_radps * greater(shard->moving_s - age_s, 0);
        if (shard->glints) {
            show_glint(stone, glints);
        }
    }
}
