#include "content/bridge/bay.h"
#include "content/road_mesh.h"

#define PLANK_PITCH_M 0.32f
#define PLANK_OVERHANG_M 0.55f /* past the rail's face */
#define PLANK_SAG_M 0.0002f    /* more would show as a slit from far along the deck */
#define STRINGER_PITCH_M 2.6f

#define LANE_M 5.0f /* of deck, for each pair of wheel tracks */
#define MOST_LANES 4
#define WHEEL_TRACK_M 2.0f
#define BOARDS_TO_A_TRACK 3
#define BOARD_PITCH_M 0.31f

#define RAILS_TO_A_BAY 2
#define WING_RAILS 2 /* on land at each end, flared to gather a car that is wide of the deck */
#define WING_FLARE_M 0.55f /* times the square of the rails from the end */

#define WALL_HEIGHT_M 1.5f
#define WALL_FOOT_M 0.4f
#define WALL_THICKNESS_M 0.45f
#define WALL_TAPER_M 0.28f

#define DUSTY_M 11.0f /* how far tyres carry the road onto the deck */
#define PLAIN v3(1, 1, 1)
#define DUSTY v3(1.45f, 1.05f, 0.8f)
#define SHELTERED v3(0.6f, 0.55f, 0.5f)

static float bay_start_m(const Bridge *bridge, float bays) {
    return bridge->start_m + bays * bridge->bay_m;
}

/* At a share of the way from the middle to the left rail, and so much further. */
static Vec3 deck_point(const Bridge *bridge, float bays, float share, float beyond_m) {
    RoadSample sample = road_sample_at(bridge->road, bay_start_m(bridge, bays));
    return road_point(&sample, share * (sample.half_width_m + ROAD_DECK_MARGIN_M) + beyond_m);
}

static Vec3 deck_up(const Bridge *bridge, float bays) {
    RoadSample sample = road_sample_at(bridge->road, bay_start_m(bridge, bays));
    return road_normal(&sample);
}

static float deck_width_m(const Bridge *bridge, float bays) {
    return v3_distance(deck_point(bridge, bays, -1, 0), deck_point(bridge, bays, 1, 0));
}

static Vec3 deck_tint(const Bridge *bridge, float bays) {
    float from_end_m = lesser(bays, (float)bridge->bay_count - bays) * bridge->bay_m;
    return v3_lerp(DUSTY, PLAIN, bridge->endless ? 1 : smooth_ramp(0, DUSTY_M, from_end_m));
}

/* Planks fan out round a bend, so they are spaced to meet on its outside. */
static void lay_planks(const Bridge *bridge, float start, Bay *bay) {
    float longest_m = greater(
        v3_distance(deck_point(bridge, start, 1, 0), deck_point(bridge, start + 1, 1, 0)),
        v3_distance(deck_point(bridge, start, -1, 0), deck_point(bridge, start + 1, -1, 0)));
    int count = (int)ceilf(longest_m / PLANK_PITCH_M);
    for (int i = 0; i < count; i++) {
        float bays = start + ((float)i + 0.5f) / (float)count;
        float side = i % 2 ? 1 : -1;

        /* Every second plank is turned round, and lies a little lower where they overlap. */
        Vec3 sag = v3(0, side > 0 ? -PLANK_SAG_M : 0, 0);
        Vec3 from = deck_point(bridge, bays, side, side * PLANK_OVERHANG_M);
        Vec3 to = deck_point(bridge, bays, -side, -side * PLANK_OVERHANG_M);
        bay_add(bay, (KitPiece){KIT_PLANK, v3_add(from, sag), v3_add(to, sag),
                                deck_up(bridge, bays), deck_tint(bridge, bays)});
    }
}

/* The joints of neighbouring boards are staggered. */
static void lay_wheel_track(const Bridge *bridge, float start, float share, float offset_m,
                            Bay *bay) {
    float end = (float)bridge->bay_count;
    for (int i = 0; i < BOARDS_TO_A_TRACK; i++) {
        float across_m = offset_m + ((float)i - (BOARDS_TO_A_TRACK - 1) / 2.0f) * BOARD_PITCH_M;
        float stagger = (float)i / BOARDS_TO_A_TRACK;
        float from = start + stagger;
        float to = bridge->endless ? from + 1 : lesser(from + 1, end);
        from = start == 0 && !bridge->endless ? 0 : from;
        float middle = (from + to) / 2;
        bay_add(bay, (KitPiece){KIT_BOARD, deck_point(bridge, from, share, across_m),
                                deck_point(bridge, to, share, across_m), deck_up(bridge, middle),
                                deck_tint(bridge, middle)});
    }
}

static void lay_boards(const Bridge *bridge, float start, Bay *bay) {
    int lanes = int_clamp((int)(deck_width_m(bridge, 0) / LANE_M), 1, MOST_LANES);
    for (int lane = 0; lane < lanes; lane++) {
        float share = 0.8f * ((float)(2 * lane + 1) / (float)lanes - 1);
        lay_wheel_track(bridge, start, share, WHEEL_TRACK_M / 2, bay);
        lay_wheel_track(bridge, start, share, -WHEEL_TRACK_M / 2, bay);
    }
}

static void lay_stringers(const Bridge *bridge, float start, Bay *bay) {
    int gaps = (int)ceilf(deck_width_m(bridge, 0) / STRINGER_PITCH_M);
    for (int i = 0; i <= gaps; i++) {
        float share = 2 * (float)i / (float)gaps - 1;
        bay_add(bay, (KitPiece){KIT_STRINGER, deck_point(bridge, start, share, 0),
                                deck_point(bridge, start + 1, share, 0), V3_UP,
                                i == 0 || i == gaps ? PLAIN : SHELTERED});
    }
}

/* The foot of a rail's post, counted from the start of the bridge, or a point behind it. */
static Vec3 rail_point(const Bridge *bridge, int post, float side, float behind_m) {
    int past_end = int_max(int_max(-post, post - bridge->bay_count * RAILS_TO_A_BAY), 0);
    float flare_m = bridge->endless ? 0 : WING_FLARE_M * square((float)past_end);
    return deck_point(bridge, (float)post / RAILS_TO_A_BAY, side, side * (flare_m + behind_m));
}

/* A car that slid along square-ended blocks would catch on each one's end. So a block runs on
 * behind its neighbours' faces, and the only edges that a car can reach are nearly flat. */
static void add_wall(const Bridge *bridge, int post, float side, int first, int last, Bay *bay) {
    const struct {
        int step;
        float behind_m;
    } corners[] = {{-1, WALL_TAPER_M},   {0, 0}, {1, 0}, {2, WALL_TAPER_M}, {1, WALL_THICKNESS_M},
                   {0, WALL_THICKNESS_M}};
    BaySolid *solid = &bay->solids[bay->solid_count++];
    solid->count = 0;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        int at = post + corners[i].step;
        Vec3 foot = rail_point(bridge, bridge->endless ? at : int_clamp(at, first, last), side,
                               corners[i].behind_m);
        solid->points[solid->count++] = v3_add_scaled(foot, V3_UP, -WALL_FOOT_M);
        solid->points[solid->count++] = v3_add_scaled(foot, V3_UP, WALL_HEIGHT_M);
    }
}

/* The right rail runs backwards, which turns its face to the road. */
static void lay_rails(const Bridge *bridge, int index, float side, Bay *bay) {
    int wing = bridge->endless ? 0 : WING_RAILS;
    int first = -wing;
    int last = bridge->bay_count * RAILS_TO_A_BAY + wing;
    int from = index == 0 ? first : index * RAILS_TO_A_BAY;
    int to = index == bridge->bay_count - 1 ? last : (index + 1) * RAILS_TO_A_BAY;
    for (int post = from; post < to; post++) {
        Vec3 near = rail_point(bridge, post, side, 0);
        Vec3 far = rail_point(bridge, post + 1, side, 0);
        bay_add(bay,
                (KitPiece){KIT_RAIL, side > 0 ? near : far, side > 0 ? far : near, V3_UP, PLAIN});
        add_wall(bridge, post, side, first, last, bay);
        if (wing > 0 && post == first) {
            bay_add(bay, (KitPiece){KIT_END_POST, rail_point(bridge, first, side, WALL_TAPER_M),
                                    far, V3_UP, PLAIN});
        }
        if (wing > 0 && post + 1 == last) {
            bay_add(bay, (KitPiece){KIT_END_POST, rail_point(bridge, last, side, WALL_TAPER_M),
                                    near, V3_UP, PLAIN});
        }
    }
}

/* `facing` is 1 where the span lies ahead. */
static void lay_abutment(const Bridge *bridge, float bays, float facing, Bay *bay) {
    Vec3 from = deck_point(bridge, bays, facing, facing * ROAD_VERGE_M);
    Vec3 to = deck_point(bridge, bays, -facing, -facing * ROAD_VERGE_M);
    bay_add(bay, (KitPiece){KIT_ABUTMENT, from, to, V3_UP, PLAIN});
}

void bay_lay_deck(const Bridge *bridge, int index, Bay *bay) {
    float start = (float)index;
    lay_rails(bridge, index, 1, bay);
    lay_rails(bridge, index, -1, bay);
    lay_boards(bridge, start, bay);
    lay_stringers(bridge, start, bay);
    lay_planks(bridge, start, bay);
    if (index == 0 && !bridge->endless) {
        lay_abutment(bridge, start, 1, bay);
    }
    if (index == bridge->bay_count - 1 && !bridge->endless) {
        lay_abutment(bridge, start + 1, -1, bay);
    }
}
