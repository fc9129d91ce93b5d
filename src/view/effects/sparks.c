#include "view/effects/sparks.h"

#include "view/effects/fire_atlas.h"

#define FROM_BLOW 300.0f
#define FROM_METRE 34.0f
#define RUB_BURST_MPS 4.0f
#define BLOW_BURST_MPS 22.0f
#define DRAGGED 0.9f
#define SPARK_BOUNCE ((Bounce){.rebound = 0.42f, .skid = 0.6f})

/* Most are small and soon out. */
#define SHORTEST_LIFE_S 0.16f
#define LONGEST_LIFE_S 1.3f
#define LEAST_RADIUS_M 0.006f
#define MOST_RADIUS_M 0.016f
#define SHUTTER_S 0.045f
#define DIMMEST 0.25f

/* From new to dying. Each is the light as exposed. */
static const Vec3 COOLING[] = {
    {{30, 21, 8}}, {{20, 9.5f, 0.8f}}, {{11, 3.4f, 0.1f}}, {{5, 0.4f, 0.02f}}, {{0, 0, 0}},
};

/* The glare at the place itself is a large, dim spark that stays there. */
#define GLARE_LIFE_S 0.14f
#define GLARE_RUB_RADIUS_M 0.3f
#define GLARE_BLOW_RADIUS_M 1.9f
#define GLARE_RUB_BRIGHTNESS 0.025f
#define GLARE_BLOW_BRIGHTNESS 0.14f

#define LIGHT_CD v3(620, 300, 90) /* which it nears as they grow many */
#define HALF_LIGHT_SPARKS 90.0f
#define LIGHT_RANGE_M 14.0f
#define LIGHT_RADIUS_M 0.5f
#define LIGHT_THROW_M 1.75f
#define LIGHT_LIFT_M 0.25f

static Spark *add_spark(Sparks *sparks, const Impact *impact) {
    Spark *spark = &sparks->all[sparks->born++ % MOST_SPARKS];
    *spark = (Spark){.born_s = impact->time_s - TICK_S, .car = impact->car};
    return spark;
}

static void add_glare(Sparks *sparks, const Impact *impact) {
    float violence = impact_violence(impact) * impact->bulk;
    Spark *glare = add_spark(sparks, impact);
    glare->life_s = GLARE_LIFE_S;
    glare->radius_m = lerp(GLARE_RUB_RADIUS_M, GLARE_BLOW_RADIUS_M, violence);
    glare->brightness = lerp(GLARE_RUB_BRIGHTNESS, GLARE_BLOW_BRIGHTNESS, violence);
    glare->arcs[IMPACT_ARCS - 1].start =
        v3_add_scaled(impact->point, impact->normal, glare->radius_m / 4);
}

void sparks_strike(Sparks *sparks, const Impact *impact, Random *random) {
    if (!surface_is_hard(impact->surface)) {
        return;
    }
    int count = impact_count(impact, FROM_BLOW, FROM_METRE, random);
    float burst_mps = lerp(RUB_BURST_MPS, BLOW_BURST_MPS, impact_violence(impact));
    for (int i = 0; i < count; i++) {
        float size = square(random_between(random, 0, 1));
        Spark *spark = add_spark(sparks, impact);
        spark->life_s = lerp(SHORTEST_LIFE_S, LONGEST_LIFE_S, size);
        spark->radius_m = lerp(LEAST_RADIUS_M, MOST_RADIUS_M, size);
        spark->brightness = lerp(DIMMEST, 1, square(random_between(random, 0, 1)));
        spark->arcs[0] = impact_launch(impact, burst_mps, DRAGGED, random);
        impact_plan_arcs(impact, SPARK_BOUNCE, spark->arcs);
    }
    if (count > 1) {
        add_glare(sparks, impact);
    }
}

/* The number of the oldest that may still glow. */
static int first_alive(const Sparks *sparks, float time_s) {
    int oldest = int_max(sparks->born - MOST_SPARKS, 0);
    int first = sparks->born;
    while (first > oldest &&
           time_s - sparks->all[(first - 1) % MOST_SPARKS].born_s < LONGEST_LIFE_S) {
        first--;
    }
    return first;
}

/* `life` is from 0 up to 1. */
static Vec3 glow_at(float life) {
    float place = life * (COUNT_OF(COOLING) - 1);
    int step = int_min((int)place, COUNT_OF(COOLING) - 2);
    return v3_lerp(COOLING[step], COOLING[step + 1], place - (float)step);
}

void sparks_show(const Sparks *sparks, float time_s, SpriteList *out) {
    for (int i = first_alive(sparks, time_s); i < sparks->born; i++) {
        const Spark *spark = &sparks->all[i % MOST_SPARKS];
        float age_s = time_s - spark->born_s;
        if (age_s < 0 || age_s >= spark->life_s) {
            continue;
        }
        Vec3 head = arcs_follow(spark->arcs, IMPACT_ARCS, age_s).start;
        Vec3 tail = arcs_follow(spark->arcs, IMPACT_ARCS, greater(age_s - SHUTTER_S, 0)).start;
        Sprite streak = {
            .centre = v3_lerp(tail, head, 0.5f),
            .radius_m = spark->radius_m,
            .stretch_m = v3_scale(v3_sub(head, tail), 0.5f),
            .glow = v3_scale(glow_at(age_s / spark->life_s), spark->brightness),
            .frame = HALO_FRAME,
        };
        sprite_list_add(out, &streak);
    }
}

void sparks_light(const Sparks *sparks, float time_s, LampList *out) {
    Vec3 places[MAX_CARS] = {0};
    float heats[MAX_CARS] = {0};
    for (int i = first_alive(sparks, time_s); i < sparks->born; i++) {
        const Spark *spark = &sparks->all[i % MOST_SPARKS];
        float age_s = time_s - spark->born_s;
        float heat = square(1 - age_s / spark->life_s);
        if (age_s >= 0 && age_s < spark->life_s && heat > 0) {
            Vec3 place = arcs_follow(spark->arcs, IMPACT_ARCS, age_s).start;
            heats[spark->car] += heat;
            places[spark->car] = v3_lerp(places[spark->car], place, heat / heats[spark->car]);
        }
    }
    for (int car = 0; car < MAX_CARS; car++) {
        if (heats[car] > 0) {
            float share = heats[car] / (heats[car] + HALF_LIGHT_SPARKS);
            Lamp lamp = {.position = v3_add_scaled(places[car], V3_UP, LIGHT_LIFT_M),
                         .intensity_cd = v3_scale(LIGHT_CD, share),
                         .range_m = LIGHT_RANGE_M,
                         .radius_m = LIGHT_RADIUS_M,
                         .throw_m = LIGHT_THROW_M};
            lamp_list_add(out, &lamp);
        }
    }
}
