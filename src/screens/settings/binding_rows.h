/* binding_rows.h: the table of a device's controls, in which choosing one binds it afresh. */
#pragma once

#include "platform/input.h"
#include "platform/rebinding.h"
#include "screens/settings/side_card.h"

/* Zero the rest. */
typedef struct {
    Settings *settings;
    Input *input; /* may be null, and then nothing can be bound */
    DeviceKind kind;

    bool is_asking;
    BindingPlace asked;
    float asked_at_s;
    char title[FIELD_TEXT_SIZE]; /* these two tell what is asked, or what came of it */
    char news[2 * FIELD_TEXT_SIZE];
    bool was_refused;
} BindingRows;

/* First on the page. While a control is asked for, it takes every event. */
void binding_rows_listen(BindingRows *rows, Gui *gui);

void binding_rows_run(BindingRows *rows, Gui *gui);

/* Puts its question or its news on the card, if it has any. */
void binding_rows_tell(const BindingRows *rows, const Gui *gui, SideCard *card);

void binding_rows_restore(BindingRows *rows);
