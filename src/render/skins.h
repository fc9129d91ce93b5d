/* skins.h: the textures of models' materials. Materials with the same image share one texture. */
#pragma once

#include "content/model.h"
#include "render/cooked_texture.h"

enum {
    SKIN_COLOUR, /* its alpha is 1 unless the material has an alpha_cutoff */
    SKIN_NORMAL, /* x and y alone */
    SKIN_FINISH, /* occlusion, roughness and metalness */
    SKIN_GLOW,   /* multiplies the emission; it is the colour if the material has no such image */
    SKIN_IMAGES
};

/* The state that a draw call needs. */
typedef struct {
    GLuint textures[SKIN_IMAGES];
    bool textured;
    bool two_sided;
    bool boned;
    bool soft;   /* it has holes, moves in the wind, or dissolves from one level to the next */
    bool mapped; /* it has more images than its colour */
    bool holed;
    bool plate; /* a coat's number is inked on it */
    bool leafy; /* some or all of it is foliage */
    bool glows; /* by an image of its own */
} Skin;

typedef struct {
    const Model *model;
    const ModelMaterial *material;
    bool boned;
    bool soft;
    bool plate;
} SkinUse;

typedef struct {
    Skin *list; /* no two are alike */
    int count;
    int *of_use; /* each use's place in the list */
    size_t texture_bytes;
} Skins;

/* What a software renderer does more cheaply if the textures ask for it. A card ignores it. */
typedef struct {
    float mip_bias; /* of the colour */
    bool encoded;   /* colour and glow are filtered as sRGB, and the shader decodes them */
    bool one_mip;   /* even a cut-out is read from one */
} SoftwareSampling;

/* The glow goes to a unit past those of bones, coats and dents. */
void skin_bind(const Skin *skin, const Gpu *gpu, SoftwareSampling sampling);

bool skins_create(Arena *arena, GpuPool *pool, const SkinUse *uses, int use_count,
                  Texturing texturing, Skins *out, Error *error);
