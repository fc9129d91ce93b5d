#include "physics/bullet_solids.h"

namespace {

/* Surroundings reach this much further than they must, and so last for many steps. */
constexpr float SPARE_M = 4;

struct Lister : btDbvt::ICollide {
    Surroundings &out;

    explicit Lister(Surroundings &surroundings) : out(surroundings) {}
    using btDbvt::ICollide::Process;
    void Process(const btDbvtNode *leaf) override {
        out.solids.push_back({leaf->volume, static_cast<btConvexHullShape *>(leaf->data)});
    }
};

void look_round(SolidTree &solids, const btDbvtVolume &volume, Surroundings &out) {
    out.space = volume;
    out.space.Expand({SPARE_M, SPARE_M, SPARE_M});
    out.solids.clear();
    Lister lister(out);
    solids.tree.collideTVNoStackAlloc(solids.tree.m_root, out.space, solids.stack, lister);
}

} // namespace

btDbvtVolume volume_of(const btConvexHullShape &hull, const btTransform &place) {
    btVector3 low;
    btVector3 high;
    hull.getAabb(place, low, high);
    return btDbvtVolume::FromMM(low, high);
}

void solids_add(SolidTree &solids, std::unique_ptr<btConvexHullShape> hull) {
    solids.tree.insert(volume_of(*hull, btTransform::getIdentity()), hull.get());
    solids.hulls.push_back(std::move(hull));
}

void solids_find(SolidTree &solids, const btDbvtVolume &volume, Surroundings &known, Solids &out) {
    if (!known.space.Contain(volume)) {
        look_round(solids, volume, known);
    }
    out.clear();
    for (const Surroundings::Solid &solid : known.solids) {
        if (Intersect(solid.volume, volume)) {
            out.push_back(solid.hull);
        }
    }
}
