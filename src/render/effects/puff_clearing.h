/* puff_clearing.h: thins the dust that would keep a driver from seeing. */
#pragma once

#include "render/effects/puffs.h"
#include "render/viewpoint.h"

/* Thins dust that was raised going away from the eye, as by the cars ahead, until the middle of the
 * view is only so murky. Gives the share of its thickness that such dust keeps. */
float clear_the_way(Puff *puffs, int count, const Viewpoint *viewpoint);

/* Thins the dust in front of a subject, the more so the larger that is in the view. */
void clear_to_subject(Puff *puffs, int count, const Viewpoint *viewpoint, Vec3 subject);
