/* control_names.h: keys, and a pad's buttons and sticks, as a player would call them. */
#pragma once

/* Each takes a binding as the settings hold it, and gives "" for none. The text is good until the
 * next call. A key is named by what is printed on it, so the W of WASD is Z in France. */
const char *control_name_of_key(const char *binding);
const char *control_name_on_pad(const char *binding);
