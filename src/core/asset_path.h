/* asset_path.h: where a path that is written inside an asset leads, and whether it may.
 *
 * Assets come from strangers, so such a path must end, once links are followed, in an assets
 * folder or in the asset's own. The assets folders are the game's, the user's data folder, and
 * those added here. An asset's own is the one that it lies in or, for a file under the folder of
 * a car.json or track.json that has been read, that one. */
#pragma once

#include "core/arena.h"

/* For a folder that the user named. */
void asset_folder_add(const char *folder);

/* `name` is written in `file`, and is relative to it. What it names need not exist. If it climbs
 * out with "../" and finds nothing, the rest is sought in the assets folders, so that
 * "../../scenery/rock.glb" is the game's rock wherever the track is kept.
 *
 * The error names neither `file` nor the field, which the caller puts in front. */
bool asset_path_resolve(Arena *arena, const char *file, const char *name, const char **out,
                        Error *error);
