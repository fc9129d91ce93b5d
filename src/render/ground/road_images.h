/* road_images.h: the two repeating images of wear that shaders/common/road_wear.glsl lays over any
 * road. In each, red and green are the slopes along a row and down a column, and blue is height. */
#pragma once

#include "render/gpu.h"

/* Of the ruts' image, whose columns run along the road. */
#define ROAD_RUTS_LENGTH_M 80.0f

typedef struct {
    GLuint ruts;   /* the driven line runs down its middle; alpha is how hard the soil is packed */
    GLuint stones; /* alpha is each stone's shade */
} RoadImages;

RoadImages road_images_create(GpuPool *pool);
