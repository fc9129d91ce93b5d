#include "view/effects/billows.h"

#include "view/effects/dust.h"

#define THROW_LAG_S 0.35f
#define WIND_LAG_S 0.9f
#define APPEARING_S 0.04f
#define FADING_FROM 0.3f /* of its life */
#define HALF_THINNED_S 1.0f
#define SPIN 0.35f /* the share of its first turn that it adds in a second */
#define CHURN_RAD 3.2f
#define SHORT_LIVED_RANK 0.5f /* the long-lived stand for the rest where few can be drawn */

#define DUST_FROM_BLOW 26.0f
#define DUST_FROM_METRE 1.2f
#define DUST_RUB_MPS 2.5f
#define DUST_BLOW_MPS 13.0f
#define DUST_DRAGGED 0.6f
#define DUST_FIRST_RADIUS_M 0.25f
#define DUST_RUB_GROWTH_M 0.8f
#define DUST_BLOW_GROWTH_M 1.7f
#define DUST_RUB_LIFE_S 1.4f
#define DUST_BLOW_LIFE_S 3.2f
#define DUST_RISE_MPS 0.3f
#define DUST_THICKNESS 3.0f
#define CRUSHED_DUST 0.3f /* what a blow grinds from something that has none lying on it */
#define CAR_DUST_COLOUR v3(0.42f, 0.4f, 0.37f)

void billows_add(Billows *billows, Billow billow, Random *random) {
    billow.turn_rad = random_between(random, -PI, PI);
    billow.frame = (float)random_below(random, DUST_ATLAS_COLUMNS * DUST_ATLAS_ROWS);
    billow.rank = SHORT_LIVED_RANK * ramp(BILLOW_LONGEST_LIFE_S, 0, billow.life_s) +
                  random_between(random, 0, 1 - SHORT_LIVED_RANK);
    billows->all[billows->born++ % MOST_BILLOWS] = billow;
}

void billows_raise(Billows *billows, const Impact *impact, Random *random) {
    const SurfaceDef *surface = impact->surface;
    float violence = saturate(impact_violence(impact));
    float lying = surface ? surface->dust * surface_dryness(surface) : 0;
    float amount = greater(lying, CRUSHED_DUST * sqrtf(violence));
    int count = amount > 0 ? impact_count(impact, DUST_FROM_BLOW, DUST_FROM_METRE, random) : 0;
    for (int i = 0; i < count; i++) {
        float burst_mps = lerp(DUST_RUB_MPS, DUST_BLOW_MPS, violence);
        Arc launch = impact_launch(impact, burst_mps, DUST_DRAGGED, random);
        launch.velocity_mps.y = fabsf(launch.velocity_mps.y);
        float size = random_between(random, 0.5f, 1);
        Billow billow = {
            .start = launch.start,
            .thrown_mps = launch.velocity_mps,
            .colour = surface ? dust_colour(surface->soil_colour) : CAR_DUST_COLOUR,
            .born_s = impact->time_s,
            .life_s = size * lerp(DUST_RUB_LIFE_S, DUST_BLOW_LIFE_S, violence),
            .first_radius_m = DUST_FIRST_RADIUS_M,
            .growth_m = size * lerp(DUST_RUB_GROWTH_M, DUST_BLOW_GROWTH_M, violence),
            .rise_mps = DUST_RISE_MPS,
            .thickness = DUST_THICKNESS * amount,
            .floor_m = impact->floor.y,
        };
        billows_add(billows, billow, random);
    }
}

static Puff puff_of(const Billow *billow, Vec3 wind_mps, float age_s) {
    float growth = sqrtf(age_s);
    float thrown_s = coasted_s(THROW_LAG_S, age_s);
    Vec3 centre = v3_add_scaled(billow->start, billow->thrown_mps, thrown_s);
    centre = v3_add_scaled(centre, wind_mps, age_s - coasted_s(WIND_LAG_S, age_s));
    centre.y += billow->rise_mps * age_s;
    float fade = ramp(-APPEARING_S, APPEARING_S, age_s) *
                 smooth_ramp(billow->life_s, FADING_FROM * billow->life_s, age_s);
    return (Puff){
        .centre = centre,
        .radius_m = billow->first_radius_m + billow->growth_m * lerp(growth, age_s, 0.3f),
        .stretch_m = billow->stretch_m,
        .turn_rad = billow->turn_rad * (1 + SPIN * growth),
        .colour = billow->colour,
        .thickness = billow->thickness * fade * HALF_THINNED_S / (HALF_THINNED_S + age_s),
        .floor_m = billow->floor_m + lesser(billow->thrown_mps.y, 0) * thrown_s,
        .churn_rad = billow->turn_rad + CHURN_RAD * growth,
        .frame = billow->frame,
        .rank = billow->rank,
    };
}

void billows_show(const Billows *billows, float time_s, PuffList *out) {
    int oldest = int_max(billows->born - MOST_BILLOWS, 0);
    for (int i = billows->born - 1; i >= oldest && out->count < WORLD_MOST_PUFFS; i--) {
        const Billow *billow = &billows->all[i % MOST_BILLOWS];
        float age_s = time_s - billow->born_s;
        if (age_s >= BILLOW_LONGEST_LIFE_S) {
            break;
        }
        if (age_s >= 0 && age_s < billow->life_s) {
            out->all[out->count++] = puff_of(billow, billows->wind_mps, age_s);
        }
    }
}
