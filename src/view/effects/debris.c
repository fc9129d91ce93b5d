#include "view/effects/debris.h"

#include "view/effects/chance.h"

#define RANDOM_STREAM 0x57043

/* How many pieces one sample of a tyre throws from the loosest ground. */
#define SLIDING_PIECES 8.0f
#define ROLLING_PIECES 1.8f
#define CLINGING_PIECES 4.0f
#define SAND_PIECES 3.0f /* more, from one that rolls */
#define LANDING_PIECES_SPM 2.0f
#define FRONT_SHARE 0.3f
#define CRAWLING_MPS 4.0f
#define FAST_MPS 30.0f

/* Ground that gives less dust than this is too firm to give anything else. */
#define FIRM_DUST 0.15f
#define LOOSE_DUST 0.6f

/* Ground with less mud than this holds together, and with more comes away in clods. */
#define BOUND_MUD 0.2f
#define CLODDY_MUD 0.5f

/* A piece leaves the tread at some point on its way up from the ground. */
#define MOST_RELEASE_RAD 0.95f
#define MOST_LIFT_MPS 6.5f
#define CARRIED_SHARE 0.6f /* of the car's speed */
#define THROWN_SHARE 0.5f  /* of the tread's over the ground */
#define SCATTER_MPS 1.1f

#define LEAST_RADIUS_M 0.008f
#define MOST_RADIUS_M 0.026f
#define CLOD_SIZE 1.5f
#define DRY_DARKNESS 0.78f /* what is dug up is damper than the dust */
#define WET_DARKNESS 0.55f
#define DRY_ROUGHNESS 0.9f
#define WET_ROUGHNESS 0.25f
#define WET_CLINGING 0.4f /* of wet grit to a tread, next to mud's */
#define MOST_SPIN_RADPS 25.0f

#define REBOUND 0.35f
#define SKID 0.45f
#define LONGEST_ARC_S 1.4f
#define SINKING_S 0.15f
#define PROBE_M 3.0f

/* A first guess at the landing says which ground to ask. Over a drop there is none, and no bounce.
 */
static void plan_arcs(DebrisPiece *piece, const Ground *ground, float rebound) {
    Arc *flight = &piece->flight;
    arc_end_at_plane(flight, V3_UP, 0, LONGEST_ARC_S);
    Vec3 guess = arc_place(flight, flight->seconds);
    GroundTouch touch;
    if (!ground_touch_point(ground, guess, guess.y + PROBE_M, PROBE_M, &touch)) {
        flight->seconds = LONGEST_ARC_S;
        piece->bounce = (Arc){.start = arc_place(flight, flight->seconds)};
        return;
    }
    Vec3 normal = touch.normal;
    float height_m = v3_dot(v3_sub(flight->start, guess), normal) - touch.depth_m;
    arc_end_at_plane(flight, normal, height_m, LONGEST_ARC_S);
    piece->bounce = arc_bounced(flight, normal, (Bounce){rebound, SKID}, LONGEST_ARC_S);
}

static float cloddiness(const SurfaceDef *surface) {
    return greater(surface->mud, ramp(BOUND_MUD, CLODDY_MUD, surface->mud));
}

static Stone stone_of(const SurfaceDef *surface, Random *random) {
    float darkness = lerp(DRY_DARKNESS, WET_DARKNESS, surface->wetness);
    float roughness = lerp(DRY_ROUGHNESS, WET_ROUGHNESS, surface->wetness);
    float size = random_between(random, 0, 1);
    Vec3 soil = v3_scale(surface->soil_colour,
                         lerp(darkness, 1, surface->mud) * random_between(random, 0.5f, 1.3f));
    Stone stone = {
        .radius_m = lerp(LEAST_RADIUS_M, MOST_RADIUS_M, size * square(size)) *
                    lerp(1, CLOD_SIZE, cloddiness(surface)),
        .colour = soil,
        .roughness = lerp(roughness, surface->roughness, surface->mud),
    };
    stone.axis = v3_unit(random_in_cube(random, 1));
    stone.shape = random_between(random, 0, 1);
    return stone;
}

static Arc launch_of(const TyreSample *sample, Random *random) {
    const TyreContact *tyre = &sample->contact;
    Vec3 tread_mps = v3_sub(tyre->slide_mps, tyre->velocity_mps);
    float release_rad = random_between(random, 0, MOST_RELEASE_RAD);
    Vec3 start = v3_add_scaled(tyre->point, v3_unit(tread_mps), tyre->radius_m * sinf(release_rad));
    start = v3_add_scaled(start, tyre->left, tyre->width_m * random_between(random, -0.5f, 0.5f));
    start.y += tyre->radius_m * (1 - cosf(release_rad));

    Vec3 velocity_mps = v3_add_scaled(random_in_cube(random, SCATTER_MPS), tyre->slide_mps,
                                      THROWN_SHARE * random_between(random, 0.3f, 1.2f));
    velocity_mps = v3_add_scaled(velocity_mps, tyre->velocity_mps,
                                 CARRIED_SHARE * random_between(random, 0.7f, 1.3f));
    float lift_mps = v3_length(tread_mps) / 2 + v3_length(tyre->slide_mps) + sample->landing_mps;
    velocity_mps.y += SCATTER_MPS + lesser(lift_mps, MOST_LIFT_MPS) * sinf(release_rad);
    return (Arc){.start = start, .velocity_mps = velocity_mps};
}

static float pieces_from(const TyreSample *sample) {
    const TyreContact *tyre = &sample->contact;
    const SurfaceDef *surface = tyre->surface;
    float wet = greater(cloddiness(surface), WET_CLINGING * surface->wetness);
    float loose = greater(ramp(FIRM_DUST, LOOSE_DUST, surface->dust), cloddiness(surface)) *
                  (1 - surface_wateriness(surface));
    float rolling = ramp(CRAWLING_MPS, FAST_MPS, v3_length(tyre->velocity_mps));
    float pieces = lerp(ROLLING_PIECES, CLINGING_PIECES, wet) * rolling +
                   SAND_PIECES * surface->grains * rolling +
                   SLIDING_PIECES * tyre_contact_sliding(tyre);
    pieces = pieces * (tyre->front ? FRONT_SHARE : 1) + LANDING_PIECES_SPM * sample->landing_mps;
    return tyre->load > 0 ? loose * pieces : 0;
}

void debris_throw(Debris *debris, const Ground *ground, const TyreSample *sample) {
    const SurfaceDef *surface = sample->contact.surface;
    Random random = random_for_sample(sample, RANDOM_STREAM);
    int count = (int)(pieces_from(sample) + random_between(&random, 0, 1));
    float rebound = REBOUND * (1 - surface->mud);
    for (int i = 0; i < count; i++) {
        DebrisPiece *piece = &debris->pieces[debris->born++ % WORLD_MOST_STONES];
        piece->stone = stone_of(surface, &random);
        piece->spin_radps = random_between(&random, 0, MOST_SPIN_RADPS);
        piece->flight = launch_of(sample, &random);

        /* It may have left at any time since the last sample. */
        float early_s = random_between(&random, 0, CONTACT_SAMPLE_S);
        piece->born_s = tyre_sample_time_s(sample) - early_s;
        piece->flight.start =
            v3_add_scaled(piece->flight.start, sample->contact.velocity_mps, -early_s);
        plan_arcs(piece, ground, rebound);
    }
}

void debris_show(const Debris *debris, float time_s, StoneList *out) {
    out->count = 0;
    int oldest = int_max(debris->born - WORLD_MOST_STONES, 0);
    for (int i = debris->born - 1; i >= oldest; i--) {
        const DebrisPiece *piece = &debris->pieces[i % WORLD_MOST_STONES];
        float age_s = time_s - piece->born_s;
        float bounced_s = age_s - piece->flight.seconds;
        float settled_s = bounced_s - piece->bounce.seconds;
        if (settled_s >= SINKING_S) {
            continue;
        }
        const Arc *arc = bounced_s < 0 ? &piece->flight : &piece->bounce;
        float along_s = bounced_s < 0 ? age_s : lesser(bounced_s, arc->seconds);
        Stone *stone = &out->all[out->count++];
        *stone = piece->stone;
        stone->centre = arc_place(arc, along_s);
        stone->velocity_mps = settled_s < 0 ? arc_velocity_mps(arc, along_s) : v3(0, 0, 0);
        stone->turn_rad = piece->spin_radps * age_s;
        stone->radius_m *= ramp(SINKING_S, 0, settled_s);
    }
}
