/* check.h: what the parts of `roost check` share: one asset, and what is found wrong with it. */
#pragma once

#include "app/options.h"
#include "content/library.h"
#include "content/model.h"
#include "core/problems.h"

#include <cJSON.h>

typedef struct {
    Arena arena;
    Library library;
    const Options *options;
    const Settings *settings;
    const char *name; /* as it was given, or as it was found in a folder that was */
    cJSON *entry;     /* in the report */
    Problems problems;
} Check;

/* It gives false, with the error, at a fault that it cannot go on from. */
typedef bool CheckKind(Check *check, const char *path, Error *error);

CheckKind check_car;
CheckKind check_track;
CheckKind check_model;
CheckKind check_surfaces_file;

/* Takes a format and its arguments. */
#define check_fault(check, ...)                                                                    \
    problems_add(&(check)->problems, PROBLEM_FAULT, arena_printf(&(check)->arena, __VA_ARGS__))

/* Takes the error down if the step has not `passed`. Gives whether it has. */
bool check_step(Check *check, bool passed, const Error *error);

/* Makes faults of those that are not null, of which loading has only warned. */
void check_missing(Check *check, const char *const *messages, int count);

/* Each of these takes down what is wrong with the files that something names. */
void check_images(Check *check, const Model *model);
void check_sound(Check *check, const char *path);
void check_surface_images(Check *check, const Surfaces *surfaces);

/* Prints the figures, and puts them in the report. */
void check_size(Check *check, int triangles, Box bounds);

/* Does the same with the problems, and gives whether there was no fault. */
bool check_conclude(Check *check);
