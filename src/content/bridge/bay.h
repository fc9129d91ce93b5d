/* bay.h: a bridge, laid out one bay at a time as pieces of a kit and as solids to hit.
 *
 * A bay is the length of bridge from one bent, which is a frame of posts, to the next. */
#pragma once

#include "content/bridge/kit.h"
#include "content/road.h"
#include "core/height_field.h"

#define BAY_MOST_PIECES 1024
#define BAY_MOST_SOLIDS 20
#define SOLID_MOST_POINTS 24

/* From the road's surface down to the underside of the stringers. */
#define BRIDGE_DECK_DEPTH_M 0.62f

typedef struct {
    const Road *road;
    const HeightField *land;
    float start_m;
    float bay_m;
    int bay_count;
    bool endless; /* it is the whole of a loop */
} Bridge;

/* A convex hull. */
typedef struct {
    Vec3 points[SOLID_MOST_POINTS];
    int count;
} BaySolid;

typedef struct {
    KitPiece pieces[BAY_MOST_PIECES];
    BaySolid solids[BAY_MOST_SOLIDS];
    int piece_count;
    int solid_count;
} Bay;

/* A piece too short to see, or one too many, is left out. */
static inline void bay_add(Bay *bay, KitPiece piece) {
    const float least_length_m = 0.2f;
    if (bay->piece_count < BAY_MOST_PIECES && v3_distance(piece.from, piece.to) > least_length_m) {
        bay->pieces[bay->piece_count++] = piece;
    }
}

/* Planks, running boards, stringers and rails, and at each end an abutment and flared rails. */
void bay_lay_deck(const Bridge *bridge, int index, Bay *bay);

/* The bent at the bay's start, and the bracing from there to the next. */
void bay_raise_trestle(const Bridge *bridge, int index, Bay *bay);
