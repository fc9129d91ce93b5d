/* painter.h: draws a canvas into an image without a GPU, as the renderer's overlay pass would. */
#pragma once

#include "content/image.h"
#include "ui/canvas.h"

/* Blends what the canvas holds over an opaque image, and empties the canvas. */
void painter_flush(Canvas *canvas, Image *image);
