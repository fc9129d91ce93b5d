/* offer.h: the pass that shows a texture which a stage offers to `--channel`. */
#pragma once

#include "render/gpu.h"

typedef enum {
    OFFER_LIGHT,  /* linear HDR, as the `light` channel shows it */
    OFFER_COLOUR, /* red, green and blue as they are */
    OFFER_RED,    /* one of the four, as grey */
    OFFER_ALPHA,
    OFFER_SIGNED,      /* red and green, with 0 at mid grey */
    OFFER_SIGNED_ALPHA /* red below 0, and blue above */
} OfferKind;

/* A flat texture fills the view, the layers of an array lie in a grid from the top left, and a cube
 * is unrolled round Y. Its format may be any but an integer one. */
typedef struct {
    GLuint texture; /* 0 leaves the view black */
    OfferKind kind;
    float gain; /* multiplies what is read */
} Offer;

typedef struct {
    GLuint flat_program;
    GLuint array_program;
    GLuint cube_program;
} OfferPass;

bool offer_pass_create(OfferPass *pass, GpuPool *pool, Error *error);
void offer_pass_clear(Target out);
void offer_pass_draw(const OfferPass *pass, Gpu *gpu, Offer offer, Target out);
