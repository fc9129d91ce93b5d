/* wheel_models.h: the wheels that work with no binding, from assets/wheels.json. */
#pragma once

#include "settings/settings.h"
#include "settings/wheel_control.h"

typedef struct {
    WheelControl controls[ACTION_COUNT];
    Bindings labels; /* as the wheel's owner would name each */
} WheelLayout;

typedef struct {
    char name[FIELD_TEXT_SIZE];
    int vendor; /* these two are its USB id */
    int product;
    WheelLayout layout;
} WheelModel;

typedef struct {
    const WheelModel *models;
    int count;
} WheelModels;

bool wheel_models_load(Arena *arena, const char *path, WheelModels *out, Error *error);

/* Null if there is none with that id. */
const WheelModel *wheel_models_find(const WheelModels *models, int vendor, int product);

/* Reads each control. Errors name the key as ACTION and `suffix`. */
bool wheel_layout_parse(const Bindings *bindings, const char *suffix, WheelLayout *out,
                        Error *error);
