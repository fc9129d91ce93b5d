/* device_card.h: fills a side card with what a pad or a wheel is doing now. */
#pragma once

#include "platform/input.h"
#include "screens/settings/side_card.h"

/* All the pads that are plugged in as one, since they share their settings, or the player's own
 * wheel. Gives false if there is none. */
bool device_read(const Input *input, DeviceKind kind, DeviceInput *out);

/* Adds a bar for the steering and for each pedal. */
void device_card_add_bars(SideCard *card, const Settings *settings, const DeviceInput *device);
