#include "view/effects/roost.h"

#include "view/effects/arc.h"
#include "view/effects/chance.h"
#include "view/effects/dust.h"

#define RANDOM_STREAM 0x20057

#define CRAWLING_MPS 2.0f
#define FAST_MPS 22.0f
#define ROLLING_FORCE 0.62f /* as a share of a full slide's */
#define FRONT_FORCE 0.25f
#define HARD_LANDING_MPS 6.0f
#define LEAST_FORCE 0.1f
#define LEAST_AMOUNT 0.1f

/* Ground with less mud than this holds together. */
#define BOUND_MUD 0.2f
#define SLOPPY_MUD 0.5f
#define SANDY_DUST 0.85f

/* Below pure mud, more and more of the clumps are crumbs, which the sun shines through. */
#define CRUMBLING_MUD 0.25f
#define CRUMB_DRYING 1.7f /* they are brighter than gobs */

/* Each is thrown by one sample of a tyre at full force. Ranges are from the least to the most. */
typedef struct {
    int count;
    float size;
    Range speed_mps;
    Range rise_rad;
    Range outwards; /* to the tyre's own side of the car, for each metre that it flies */
} Sheet;

static const Sheet MUD_TAIL = {5, 0.95f, {6, 12}, {0.3f, 1.25f}, {0, 0.55f}};
static const Sheet SAND_TAIL = {3, 1, {7, 13}, {0.3f, 1.1f}, {0.1f, 0.62f}};
static const Sheet WAVE = {2, 1.15f, {4, 9}, {0.3f, 0.95f}, {-0.2f, 0.2f}};

#define WAVE_FROM_MPS 1.5f /* sideways */
#define WAVE_FULL_MPS 7.0f
#define WAVE_TRAILING 0.5f

#define FIRST_RADIUS_M 0.13f
#define SPREAD_MPS 0.85f
#define MIDDLE_SHARE 0.75f /* of the speed of a clump's tip */
#define DRY_LAG_S 1.8f     /* the air stops grains sooner than gobs */
#define WET_LAG_S 2.6f
#define HALF_THINNED_S 0.42f
#define FADING_FROM 0.6f /* of its life */
#define LONGEST_LIFE_S 0.55f

/* Of the soil's colour. What is dug up is damper than the dust, and deeper in colour. */
static const Range SHADES = {0.62f, 1.2f};
#define MUD_DEEPENING v3(1.0f, 0.88f, 0.74f)
#define SAND_DEEPENING v3(1.04f, 0.95f, 0.73f)

/* A card has only whole pixels, so sand that is all cards is stippled. This share of it is soft. */
#define VEIL_SHARE 0.4f
#define VEIL_SIZE 1.2f
#define VEIL_STRETCH 1.5f
#define VEIL_THICKNESS 2.6f
#define VEIL_LEAST_RANK 0.2f

/* Of the dust's colour. Any brighter or deeper, and under a low sun it would look like flame. */
static const Range VEIL_SHADES = {0.55f, 0.85f};

static float sand_of(const SurfaceDef *surface) {
    return surface->grains * ramp(0, SANDY_DUST, surface->dust) * surface_dryness(surface);
}

static float slop_of(const SurfaceDef *surface) {
    return ramp(BOUND_MUD, SLOPPY_MUD, surface->mud) * (1 - surface_wateriness(surface));
}

/* `way` is level, and about 1 long. */
static void throw_sheet(Roost *roost, const TyreSample *sample, const Sheet *sheet, Vec3 way,
                        float force, Random *random) {
    const TyreContact *tyre = &sample->contact;
    float sand = sand_of(tyre->surface);
    float slop = slop_of(tyre->surface);
    Vec3 outwards = v3_scale(v3_flat(tyre->left), tyre->outwards);
    Vec3 soil = tyre->surface->soil_colour;
    int count = (int)((float)sheet->count * force + random_between(random, 0, 1));

    for (int i = 0; i < count && force > LEAST_FORCE; i++) {
        float rise_rad = random_in_range(random, sheet->rise_rad);
        float speed_mps = sqrtf(force) * random_in_range(random, sheet->speed_mps);
        Vec3 aim = v3_add_scaled(way, outwards, random_in_range(random, sheet->outwards));
        aim = v3_add_scaled(v3_scale(aim, cosf(rise_rad)), V3_UP, sinf(rise_rad));
        float early_s = random_between(random, 0, CONTACT_SAMPLE_S);

        ClumpSeed *seed = &roost->seeds[roost->born++ % WORLD_MOST_CLUMPS];
        *seed = (ClumpSeed){
            .start = v3_add_scaled(v3_add_scaled(tyre->point, way, tyre->width_m / 2),
                                   tyre->velocity_mps, -early_s),
            .tyre_mps = tyre->velocity_mps,
            .thrown_mps = v3_scale(aim, speed_mps),
            .born_s = tyre_sample_time_s(sample) - early_s,
            .life_s = lesser(2 * MIDDLE_SHARE * aim.y * speed_mps / GRAVITY_MPS2, LONGEST_LIFE_S),
            .fullness = greater(sand, slop),
        };
        seed->wetness =
            slop > sand && random_between(random, CRUMBLING_MUD, 1) < tyre->surface->mud;
        float drying = slop > sand && seed->wetness == 0 ? CRUMB_DRYING : 1;
        seed->colour = v3_scale(glms_vec3_mul(soil, slop > sand ? MUD_DEEPENING : SAND_DEEPENING),
                                drying * random_in_range(random, SHADES));
        seed->size = sheet->size * random_between(random, 0.7f, 1.3f);
        seed->pattern = random_between(random, 0, 1);
        seed->is_veil = sand > slop && random_between(random, 0, 1) < VEIL_SHARE;
        if (seed->is_veil) {
            seed->colour = v3_scale(dust_colour(soil), random_in_range(random, VEIL_SHADES));
        }
    }
}

void roost_throw(Roost *roost, const TyreSample *sample) {
    const TyreContact *tyre = &sample->contact;
    if (tyre->load <= 0 || greater(sand_of(tyre->surface), slop_of(tyre->surface)) < LEAST_AMOUNT) {
        return;
    }
    Random random = random_for_sample(sample, RANDOM_STREAM);
    float landing = ramp(0, HARD_LANDING_MPS, sample->landing_mps);
    float pressing = sqrtf(saturate(tyre->load));

    Vec3 tread_mps = v3_flat(v3_sub(tyre->slide_mps, tyre->velocity_mps));
    Vec3 backwards = v3_unit(tread_mps);
    float force = ROLLING_FORCE * ramp(CRAWLING_MPS, FAST_MPS, v3_length(tread_mps)) +
                  ramp(0, FAST_MPS / 2, v3_dot(tyre->slide_mps, backwards));
    force = saturate(force) * pressing * (tyre->front ? FRONT_FORCE : 1);
    bool muddy = slop_of(tyre->surface) > sand_of(tyre->surface);
    throw_sheet(roost, sample, muddy ? &MUD_TAIL : &SAND_TAIL, backwards, force, &random);

    /* A landing tyre that does not slide squeezes the ground out from under the car. */
    float sideways_mps = v3_dot(tyre->slide_mps, tyre->left);
    float ploughing = ramp(WAVE_FROM_MPS, WAVE_FULL_MPS, fabsf(sideways_mps)) * pressing;
    float side = landing > ploughing ? tyre->outwards : copysignf(1, sideways_mps);
    Vec3 aside = v3_add_scaled(v3_scale(v3_flat(tyre->left), side), backwards, WAVE_TRAILING);
    throw_sheet(roost, sample, &WAVE, aside, ploughing + 2 * landing, &random);
}

/* A clump's tip left faster than its root, so it lies along its own path as seen from the car. */
static Clump clump_of(const ClumpSeed *seed, float age_s) {
    float lag_s = lerp(DRY_LAG_S, WET_LAG_S, seed->wetness);
    Vec3 first_mps = v3_add_scaled(seed->tyre_mps, seed->thrown_mps, MIDDLE_SHARE);
    Vec3 centre = v3_add_scaled(seed->start, first_mps, coasted_s(lag_s, age_s));
    centre.y = seed->start.y + first_mps.y * age_s - GRAVITY_MPS2 * square(age_s) / 2;
    Vec3 velocity_mps = v3_scale(first_mps, square(lag_s / (lag_s + age_s)));
    velocity_mps.y = first_mps.y - GRAVITY_MPS2 * age_s;

    float length_m = v3_length(seed->thrown_mps) * (1 - MIDDLE_SHARE) * age_s;
    return (Clump){
        .centre = centre,
        .radius_m = seed->size * (FIRST_RADIUS_M + SPREAD_MPS * age_s),
        .stretch_m =
            v3_scale(v3_unit(v3_sub(velocity_mps, seed->tyre_mps)), FIRST_RADIUS_M + length_m),
        .fullness = seed->fullness * HALF_THINNED_S / (HALF_THINNED_S + age_s) *
                    ramp(seed->life_s, FADING_FROM * seed->life_s, age_s),
        .velocity_mps = velocity_mps,
        .pattern = seed->pattern,
        .colour = seed->colour,
        .wetness = seed->wetness,
    };
}

static Puff veil_of(const ClumpSeed *seed, float age_s) {
    Clump clump = clump_of(seed, age_s);

    /* A puff's stretch points the way that its car was going. */
    float onwards = copysignf(VEIL_STRETCH, v3_dot(clump.stretch_m, seed->tyre_mps));
    return (Puff){
        .centre = clump.centre,
        .radius_m = VEIL_SIZE * clump.radius_m,
        .stretch_m = v3_scale(clump.stretch_m, onwards),
        .turn_rad = 2 * PI * seed->pattern,
        .colour = clump.colour,
        .thickness = VEIL_THICKNESS * clump.fullness,
        .floor_m = seed->start.y,
        .frame = floorf(seed->pattern * (DUST_ATLAS_COLUMNS * DUST_ATLAS_ROWS - 1)),
        .rank = lerp(VEIL_LEAST_RANK, 1, seed->pattern),
    };
}

void roost_show(const Roost *roost, float time_s, ClumpList *out, PuffList *puffs) {
    out->count = 0;
    int oldest = int_max(roost->born - WORLD_MOST_CLUMPS, 0);
    for (int i = roost->born - 1; i >= oldest; i--) {
        const ClumpSeed *seed = &roost->seeds[i % WORLD_MOST_CLUMPS];
        float age_s = greater(time_s - seed->born_s, 0);
        if (age_s > LONGEST_LIFE_S + CONTACT_SAMPLE_S) {
            break;
        }
        if (age_s >= seed->life_s) {
            continue;
        }
        if (!seed->is_veil) {
            out->all[out->count++] = clump_of(seed, age_s);
        } else if (puffs->count < WORLD_MOST_PUFFS) {
            puffs->all[puffs->count++] = veil_of(seed, age_s);
        }
    }
}
