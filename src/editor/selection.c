#include "editor/selection.h"

bool selection_holds(const Selection *selection, ThingId id) {
    for (int i = 0; i < selection->count; i++) {
        if (thing_ids_equal(selection->ids[i], id)) {
            return true;
        }
    }
    return false;
}

void selection_toggle(Selection *selection, ThingId id) {
    int kept = 0;
    for (int i = 0; i < selection->count; i++) {
        selection->ids[kept] = selection->ids[i];
        kept += !thing_ids_equal(selection->ids[i], id);
    }
    if (kept == selection->count && kept < SELECTION_MOST) {
        selection->ids[kept++] = id;
    }
    selection->count = kept;
}

Vec3 selection_centre(const Selection *selection, const Things *things) {
    Vec3 centre = {0};
    for (int i = 0; i < selection->count; i++) {
        Vec3 at = things_find(things, selection->ids[i])->at;
        centre = v3_add_scaled(centre, at, 1 / (float)selection->count);
    }
    return centre;
}

const Thing *selection_last(const Selection *selection, const Things *things) {
    return selection->count > 0 ? things_find(things, selection->ids[selection->count - 1]) : NULL;
}
