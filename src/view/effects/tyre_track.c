#include "view/effects/tyre_track.h"

#define LEAST_STEP_M 0.4f
#define SMOOTHING_S 0.06f

/* A tyre that skips no higher than this over the ground leaves no gap. */
#define SKIPPING_M 0.07f
#define PROBE_M 0.5f

/* The ribbon holds the rut's banks too. A tyre that moves sideways sweeps its length. */
#define BANKS_WIDTH 1.5f
#define SLIDING_WIDTH 1.5f
#define SLUMPED_WIDTH 1.5f /* more, where the ground is too soft to keep a wall */

#define FIRM_DUST 0.1f
#define SOFT_DUST 0.8f
#define ROLLING_DARKNESS 0.24f
#define SLIDING_DARKNESS 0.46f
#define MUD_DARKNESS 0.2f /* more */
#define RUBBER_DARKNESS 0.85f
#define RUBBER_FROM 0.2f /* of a full slide */
#define RUBBER_FULL 0.7f
#define WET_COVER 1.0f /* of a tyre that rolls on soaked paving */
#define WET_DARKNESS 0.1f
#define SMEARED 0.6f
#define LIGHT_COVER 0.6f /* with no load */
#define LEAST_COVER 0.03f

/* Distances along a track start again at each whole number of these, to keep them precise. */
#define LONGEST_TRACK_M 4096.0f

static MarkLook look_of(const TyreTrack *track, const SurfaceDef *surface, float own_line) {
    float soft = greater(ramp(FIRM_DUST, SOFT_DUST, surface->dust), surface->mud);
    float rubber = ramp(RUBBER_FROM, RUBBER_FULL, track->sliding);
    float loose = ramp(0, 2 * FIRM_DUST, greater(surface->dust, surface->mud));
    float dug =
        lerp(ROLLING_DARKNESS, SLIDING_DARKNESS, track->sliding) + MUD_DARKNESS * surface->mud;
    float shown = greater(greater(sqrtf(soft), rubber), WET_COVER * surface->wetness);
    float paved_darkness = lerp(RUBBER_DARKNESS, WET_DARKNESS, saturate(2 * surface->wetness));
    float cover = shown * lerp(LIGHT_COVER, 1, saturate(track->load));
    return (MarkLook){
        .cover = unit_to_byte(cover * own_line * (1 - surface_wateriness(surface))),
        .darkness = unit_to_byte(lerp(paved_darkness, dug, loose)),
        .depth = unit_to_byte(lerp(soft, surface_softness(surface), 0.5f)),
        .smear = unit_to_byte(track->sliding / SMEARED),
    };
}

/* Moves the node to under the tyre, unless that is clear of the ground or is on a solid. */
static bool place_node(const TyreTrack *track, const Ground *ground, const TyreContact *tyre,
                       MarkNode *node) {
    GroundTouch touch;
    float reach_m = tyre->load > 0 ? PROBE_M : SKIPPING_M;
    if (!ground_touch_point(ground, tyre->point, tyre->point.y + PROBE_M, reach_m, &touch)) {
        return false;
    }
    node->centre = v3_add_scaled(tyre->point, touch.normal, touch.depth_m);
    Vec3 step = track->pen.down ? v3_sub(node->centre, track->last.centre) : v3(0, 0, 0);
    Vec3 left = v3_unit(v3_cross(touch.normal, tyre->velocity_mps));
    if (v3_length(tyre->velocity_mps) < LEAST_STEP_M) {
        left = track->pen.down ? v3_unit(track->last.to_edge_m) : tyre->left;
    }
    float width_m = tyre->width_m * BANKS_WIDTH * lerp(1, SLIDING_WIDTH, track->sliding) *
                    lerp(1, SLUMPED_WIDTH, surface_softness(tyre->surface));
    node->to_edge_m = v3_scale(left, width_m / 2);
    node->along_m = track->pen.down ? track->last.along_m + v3_length(step) : 0;
    return true;
}

static void add_node(TyreTrack *track, Marks *marks, const MarkNode *node, int sample) {
    marks_draw_to(marks, &track->pen, node);
    track->last = *node;
    track->last_sample = sample;
}

void tyre_track_lay(TyreTrack *track, Marks *marks, const Ground *ground, const TyreSample *sample,
                    float own_line) {
    const TyreContact *tyre = &sample->contact;
    float share = lag_share(SMOOTHING_S, CONTACT_SAMPLE_S);
    track->sliding = lerp(track->sliding, tyre->load > 0 ? tyre_contact_sliding(tyre) : 0, share);
    track->load = lerp(track->load, tyre->load, share);

    MarkNode node = {.look = look_of(track, tyre->surface, own_line),
                     .laid_s = tyre_sample_time_s(sample)};
    bool touches = place_node(track, ground, tyre, &node);
    bool shows = touches && node.look.cover > unit_to_byte(LEAST_COVER);
    if (!track->pen.down) {
        if (shows) {
            node.look.cover = 0;
            add_node(track, marks, &node, sample->number);
        }
        return;
    }

    /* A ribbon cannot fold back on itself, so a tyre that turns back starts another. */
    bool turned_back = touches && v3_dot(node.to_edge_m, track->last.to_edge_m) < 0;
    if (!shows || turned_back) {
        MarkNode end = track->last;
        end.centre.x = tyre->point.x;
        end.centre.z = tyre->point.z;
        end.centre.y = touches ? node.centre.y : end.centre.y;
        end.along_m += v3_distance(end.centre, track->last.centre);
        end.look.cover = 0;
        marks_reach_to(marks, &track->pen, &end);
        track->pen.down = false;
    } else if (sample->number - track->last_sample >= TRACK_NODE_SAMPLES &&
               node.along_m - track->last.along_m >= LEAST_STEP_M) {
        add_node(track, marks, &node, sample->number);
        if (node.along_m > LONGEST_TRACK_M) {
            node.along_m = 0;
            add_node(track, marks, &node, sample->number);
        }
    }
}

void tyre_track_reach(const TyreTrack *track, Marks *marks, const Ground *ground,
                      const TyreContact *contact) {
    MarkNode node = {.look = track->last.look, .laid_s = track->last.laid_s};
    if (track->pen.down && place_node(track, ground, contact, &node) &&
        v3_dot(node.to_edge_m, track->last.to_edge_m) > 0) {
        marks_reach_to(marks, &track->pen, &node);
    }
}
