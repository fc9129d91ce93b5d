// exposure.glsl: the exposure that a view has adapted to. passes/exposure.h describes it.
#ifndef EXPOSURE_GLSL
#define EXPOSURE_GLSL

#include "common/view.glsl"

layout(std140, binding = 8) uniform Adaptation {
    float gain;
} adaptation;

float adapted_exposure() {
    return view.exposure * adaptation.gain;
}

#endif
