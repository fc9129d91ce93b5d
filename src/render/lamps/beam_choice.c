#include "render/lamps/beam_choice.h"

#include <assert.h>

/* The air near the ground holds far more than the sky's haze would say. */
#define CLEAN_SCATTERING_IPM 0.002f
#define DRY_DAY_SCATTERING_IPM 0.0045f /* more, by the root of the haze */
#define WET_AIR_GAIN 0.3f

/* A beam's strength levels off towards these, or drivers could not see through their own. */
#define STRONGEST_NARROW_CD 36000.0f
#define STRONGEST_WIDE_CD 16000.0f

/* A beam's glow falls as its distance from the lamp, and ends where it would be this faint. */
#define FAINTEST_LUX 1.2f
#define LONGEST_NARROW_M 50.0f
#define LONGEST_WIDE_M 24.0f
#define NARROW_RAD 0.3f
#define WIDE_RAD 0.65f
#define CONE_SHARE 0.75f /* of a spot's angle: its faint rim would only veil the view */

/* A long lens sees no beam's outline, only its veil. */
#define WIDE_LENS_TANGENT 0.45f
#define LONG_LENS_SHARE 0.3f

/* The whole of a headlamp's wide fan would be a veil. So its hot core alone shows, as a shaft. */
#define LEAST_SHAFT_THROW_M 8.0f
#define SHAFT_SHARE_OF_CONE 0.4f
#define SHAFT_M 17.0f
#define SHAFT_HALF_HEIGHT_RAD 0.12f
#define SHAFT_DIP_SHARE 0.3f /* or a dipped one would soon be under the road */
#define SHAFT_CORE_M 0.7f
#define SHAFT_CD 42000.0f
#define HALF_SHAFT_CD 1200.0f /* of a lamp that has half of that: a pack's dimming hardly shows */
#define SHAFT_HEAD_ON_SHARE 0.15f

/* A follower's shaft would veil the car ahead of the eye. These are along the view's axis. */
#define OVERTAKING_M 3.0f
#define OVERTAKEN_M 6.5f
#define CROSSING_COSINE 0.3f
#define FOLLOWING_COSINE 0.75f

#define SPHERE_PER_DISC 4.0f /* what is scattered evenly is spread this much more thinly */
#define HEAD_ON_SHARE 0.22f
#define MOST_SETBACK_M 1.0f
#define LEAST_CORE_M 0.35f
#define LEAST_SIZE 0.03f /* its reach over its distance */
#define FADING_SIZES 1.8f

float beams_scattering_ipm(float haze, float wetness) {
    return (CLEAN_SCATTERING_IPM + DRY_DAY_SCATTERING_IPM * sqrtf(haze)) *
           (1 + WET_AIR_GAIN * wetness);
}

static bool has_shaft(const Lamp *lamp) {
    return lamp_is_spot(lamp) && lamp->throw_m > LEAST_SHAFT_THROW_M;
}

static float outer_rad(const Lamp *lamp) {
    if (has_shaft(lamp)) {
        return SHAFT_SHARE_OF_CONE * lamp->outer_rad;
    }
    return lamp_is_spot(lamp) ? CONE_SHARE * lamp->outer_rad : PI;
}

/* 0 for a narrow beam, and 1 for a wide one. */
static float width_of(const Lamp *lamp) {
    return ramp(NARROW_RAD, WIDE_RAD, outer_rad(lamp));
}

static float share_clear_of_eye(const Lamp *lamp, const Viewpoint *viewpoint) {
    Vec3 forward = viewpoint->axes.forward;
    float ahead_m = v3_dot(v3_sub(lamp->position, viewpoint->eye), forward);
    float following = ramp(CROSSING_COSINE, FOLLOWING_COSINE, v3_dot(lamp->direction, forward));
    return 1 - following * smooth_ramp(OVERTAKEN_M, OVERTAKING_M, ahead_m);
}

static float reach_m(const Lamp *lamp, const BeamSearch *search) {
    if (has_shaft(lamp)) {
        return lesser(SHAFT_M, lamp->range_m) * share_clear_of_eye(lamp, search->viewpoint);
    }
    float longest_m = lerp(LONGEST_NARROW_M, LONGEST_WIDE_M, width_of(lamp));
    float seen_m = lamp_peak_cd(lamp) * search->scattering_ipm * outer_rad(lamp) / FAINTEST_LUX;
    return lesser(lesser(seen_m, longest_m), lamp->range_m);
}

/* It falls to 0 as the beam leaves the view, so that the others do not jump up the list. */
static float size_of(const Lamp *lamp, const BeamSearch *search) {
    const Viewpoint *viewpoint = search->viewpoint;
    Lamp shortened = *lamp;
    shortened.range_m = greater(reach_m(lamp, search), FLT_EPSILON);
    Vec4 bounds = lamp_bounds(&shortened);
    float outside_m = 0;
    for (int i = 0; i < VIEW_SIDES; i++) {
        Vec4 plane = viewpoint->planes[i];
        outside_m = greater(outside_m, -v3_dot(glms_vec3(plane), glms_vec3(bounds)) - plane.w);
    }
    float away_m = v3_distance(lamp->position, viewpoint->eye) + LEAST_CORE_M;
    return ramp(bounds.w, 0, outside_m) * shortened.range_m / (shortened.range_m + away_m);
}

/* Seen from inside, all of a beam lies between the eye and whatever carries the lamp. */
static float share_shown_to(const Lamp *lamp, Vec3 eye) {
    float cosine = v3_dot(v3_unit(v3_sub(eye, lamp->position)), lamp->direction);
    float inside = lamp_is_spot(lamp) ? smooth_ramp(cosf(outer_rad(lamp)), 1, cosine) : 0;
    return lerp(1, has_shaft(lamp) ? SHAFT_HEAD_ON_SHARE : HEAD_ON_SHARE, inside);
}

/* What the air shows of a lamp's intensity. */
static float strength_of(const Lamp *lamp, const Viewpoint *viewpoint) {
    if (has_shaft(lamp)) {
        return share_clear_of_eye(lamp, viewpoint) * SHAFT_CD /
               (lamp_peak_cd(lamp) + HALF_SHAFT_CD);
    }
    float strongest_cd = lerp(STRONGEST_NARROW_CD, STRONGEST_WIDE_CD, width_of(lamp));
    return clamp(viewpoint->half_size.y / WIDE_LENS_TANGENT, LONG_LENS_SHARE, 1) /
           (1 + lamp_peak_cd(lamp) / strongest_cd);
}

/* A headlamp as its shaft shows it. Any other is unchanged. */
static Lamp as_in_air(Lamp lamp) {
    if (has_shaft(&lamp)) {
        lamp.direction.y *= lamp.direction.y < 0 ? SHAFT_DIP_SHARE : 1;
        lamp.direction = v3_unit(lamp.direction);
        lamp.flatten = outer_rad(&lamp) / SHAFT_HALF_HEIGHT_RAD;
    }
    return lamp;
}

static Beam beam_of(const BeamSearch *search, int index, float fade) {
    const Lamp in_air = as_in_air(search->lamps->all[index]);
    const Lamp *lamp = &in_air;
    bool is_spot = lamp_is_spot(lamp);
    float gain = fade * search->light_per_lux * search->scattering_ipm / SPHERE_PER_DISC;
    gain *= strength_of(lamp, search->viewpoint);
    gain *= share_shown_to(lamp, search->viewpoint->eye);
    float setback_m = is_spot ? lesser(lamp->radius_m / tanf(outer_rad(lamp)), MOST_SETBACK_M) : 0;
    Vec3 tip = v3_add_scaled(lamp->position, lamp->direction, -setback_m);
    return (Beam){
        .place = v3_sub(tip, search->viewpoint->eye),
        .reach_m = reach_m(lamp, search),
        .axis = is_spot ? lamp->direction : v3(1, 0, 0),
        .outer_rad = outer_rad(lamp),
        .up = is_spot ? lamp_up(lamp) : V3_UP,
        .stretch = is_spot ? greater(lamp->flatten, 1) : 1,
        .glow = v3_scale(lamp->intensity_cd, gain),
        .core_m = has_shaft(lamp) ? SHAFT_CORE_M : LEAST_CORE_M + lamp->radius_m,
        .inner_rad = lamp->inner_rad,
        .lens_m = is_spot ? setback_m : -LAMP_MOST_RANGE_M,
        .shadow = search->lamps->shadows[index],
        .shafting = has_shaft(lamp) ? 1 : 0,
    };
}

void beams_choose(BeamChoice *choice, const BeamSearch *search) {
    assert(search->most_beams <= MOST_BEAMS);
    const ViewLamps *lamps = search->lamps;
    int count = 0;
    for (int i = 0; !search->viewpoint->orthographic && i < lamps->count; i++) {
        float size = size_of(&lamps->all[i], search);
        if (size > LEAST_SIZE) {
            choice->keys[count++] = depth_key(size, i);
        }
    }
    depth_sort(choice->keys, choice->keys + count, count);

    choice->count = int_min(count, search->most_beams);
    float least_size = count > choice->count
                           ? size_of(&lamps->all[choice->keys[choice->count].index], search)
                           : LEAST_SIZE;
    for (int i = 0; i < choice->count; i++) {
        int index = choice->keys[i].index;
        float size = size_of(&lamps->all[index], search);
        choice->chosen[i] =
            beam_of(search, index, smooth_ramp(least_size, FADING_SIZES * least_size, size));
    }
}
