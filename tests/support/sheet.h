/* sheet.h: writes a glTF file of one square, and small images for it. */
#pragma once

#include "content/model.h"

/* The square runs from the origin to (1, 1, 0), and faces +Z. Each member is JSON in which ' stands
 * for ", and may be null. The accessors are:
 *
 *     0  corners                  4  red, green, blue and white     8  joints: 0 below, 1 above
 *     1  indices                  5  corners, of which one is NaN   9  whole weights
 *     2  UVs that fit an image    6  times of 0 and 2 s             10 two identity matrices
 *     3  those, turned round      7  no turn, and a quarter about +Z     11 fours, with a NaN last
 */
typedef struct {
    const char *name;       /* of the scratch file; sheet.gltf if null */
    const char *attributes; /* in place of POSITION and TEXCOORD_0 */
    const char *nodes;      /* in place of one that shows it; the scene holds the first */
    const char *material;   /* its members */
    const char *images[2];  /* URIs, of textures 0 and 1 */
    const char *sampler;    /* its members */
    const char *more;       /* further members of the root, each followed by a comma */
    const char *buffer;     /* a URI in place of sheet.bin, which is written in any case */
} Sheet;

/* Gives its path. */
const char *sheet_write(const Sheet *sheet);

/* Fails the test if it is refused. */
Model sheet_load(const Sheet *sheet);
Model model_at(const char *path);

/* Of the first mesh. */
const ModelMaterial *first_material(const Model *model);

/* A PNG of 16 by 16, whose left and right halves have these colours: 0xRRGGBBAA. */
void halves_write(const char *name, uint32_t left, uint32_t right);
