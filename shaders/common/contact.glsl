// contact.glsl: what both stages of the contact pass must agree on.
#ifndef CONTACT_GLSL
#define CONTACT_GLSL

const float REACH = 2.0; // in the ellipsoid's radii
const float FAR_M = 70.0;

#endif
