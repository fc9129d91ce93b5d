/* car_draft.h: a car.json that is being edited. All that is not edited stays as it was typed. */
#pragma once

#include "content/car.h"

/* All that the viewer may change. */
typedef struct {
    CarTuning tuning;
    Placing placing;
    Take take; /* a clip that is still to be marked has no frames */
} CarKeys;

/* Zeroed, it is ready for car_draft_read. Free its arena when done. */
typedef struct {
    Arena arena;
    const char *path;  /* of car.json or, until there is one, of the model */
    const char *saved; /* what that holds, or stands for */
    const char *text;
} CarDraft;

/* Takes up the file as it is now. Edits that were not saved are made again in it. On failure the
 * draft is as it was. */
bool car_draft_read(CarDraft *draft, const char *path, Error *error);

bool car_draft_is_saved(const CarDraft *draft);

/* Writes car.json, making it if need be. It fails if the file has changed since it was read. */
bool car_draft_save(CarDraft *draft, Error *error);

/* Writes it in a copy of its folder, in the user's data, and goes on with that. The copy is called
 * after `name`, the car's own. */
bool car_draft_save_copy(CarDraft *draft, const char *name, Error *error);

/* These two give a new text for the caller to try, or the draft's own if nothing changes. The first
 * sets each key that differs; a take is written once all its clips are marked. */
const char *car_draft_with_changes(CarDraft *draft, const CarKeys *before, const CarKeys *after);
const char *car_draft_with_saved_key(CarDraft *draft, const char *key);

/* Whether that key has been edited since the last save. */
bool car_draft_has_edited(const CarDraft *draft, const char *key);

/* The placing and the take that its text gives. */
void car_draft_read_model_keys(const CarDraft *draft, CarKeys *keys);
