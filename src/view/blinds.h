/* blinds.h: what hides a car though no ray meets it: the crowns of trees, whose trunks alone are
 * solid, and the signs, banners and flags that would give way to a car. */
#pragma once

#include "content/track.h"

/* Clears `seen` for each of the places that one of them hides from the eye. */
void blinds_hide(const Track *track, Vec3 eye, const Vec3 *places, bool *seen, int count);
