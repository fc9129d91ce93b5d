/* kit.h: the parts that a bridge is built from, and the joining of them into models.
 *
 * A kit is a model whose nodes are named for its parts. Nodes such as `post.001` are variants of
 * `post`, and each use takes one at random. A part lies along +Z from its node's origin, with +Y
 * up. It is stretched in its middle half only, so its ends keep their bolts and their shape. */
#pragma once

#include "content/model.h"
#include "core/random.h"

#define KIT_MOST_VARIANTS 8

typedef enum {
    KIT_PLANK,    /* across the deck; its top is the road's surface */
    KIT_BOARD,    /* a running board, along the deck */
    KIT_RAIL,     /* a length of kerb and guard rail with its post; +X faces away from the road */
    KIT_END_POST, /* not stretched */
    KIT_STRINGER, /* under the planks */
    KIT_GIRDER,   /* under those, where a road below leaves no room for a bent */
    KIT_SILL,     /* across a bent, at its top and at each storey */
    KIT_POST,
    KIT_BRACE,
    KIT_FOOTING,  /* not stretched */
    KIT_ABUTMENT, /* across the road; +X faces the span */
    KIT_PARTS
} KitPart;

typedef struct {
    const ModelNode *variants[KIT_MOST_VARIANTS];
    int count;
    float length_m; /* as modelled */
} KitEntry;

typedef struct {
    Model model;
    KitEntry parts[KIT_PARTS];
} Kit;

typedef struct {
    KitPart part;
    Vec3 from;
    Vec3 to;
    Vec3 up;   /* it need not be square to the part, which is then sheared */
    Vec3 tint; /* multiplies its colour */
} KitPiece;

/* Fails if a part is missing or has no length, or if the parts have more than one material. */
bool kit_load(Arena *arena, const char *path, Kit *out, Error *error);

/* One mesh of all the pieces. Each is a little lighter or darker, as timbers are. */
Model kit_join(Arena *arena, const Kit *kit, const KitPiece *pieces, int count, Random *random);
