/* kit_car.h: writes the model of a plain car, as an OBJ file. */
#pragma once

#include "core/maths.h"

typedef struct {
    Vec3 size_m; /* of the whole */
    float wheelbase_m;
    float wheel_radius_m;
    float wheel_width_m;
} KitShape;

extern const KitShape KIT_TOY;
extern const KitShape KIT_HATCHBACK;
extern const KitShape KIT_MONSTER_TRUCK;

typedef struct {
    KitShape shape;
    const char *tyres[4]; /* names, front left to rear right; a null leaves one out */
    const char *rims[4];  /* likewise, for a second mesh within each */
    const char *more;     /* from kit_box */
    const Mat4 *moved;    /* from standing at the origin and facing +Z; may be null */
} KitCar;

/* A scratch file's name in, and its path out. */
const char *kit_car_write(const char *name, const KitCar *car);

/* One object of an OBJ file. */
const char *kit_box(const char *name, Vec3 centre, Vec3 half_size);
