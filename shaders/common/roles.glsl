// roles.glsl: as MaterialRole in content/model_roles.h.
#ifndef ROLES_GLSL
#define ROLES_GLSL

const int ROLE_PLAIN = 0;
const int ROLE_FLAG = 2;
const int ROLE_FOLIAGE = 3;
const int ROLE_IMPOSTOR = 4;

#endif
