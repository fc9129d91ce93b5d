"""Writes assets/scenery/forest. plants/models.py says where each level of detail begins."""

from dataclasses import replace
from random import Random

import folders
from forest import floor, massif, sprays, structures, thickets, timber
from forest.conifers import Conifer, Habit
from forest.floor import Nodes
from forest.sprays import Bough
from forest.timber import BARE_WOOD, FIR_BARK, PINE_BARK
from land import skyline
from plants import gltf, herbs, pictures, woody
from plants.atlas import PICTURE, PORTRAIT, TALL_PORTRAIT, Atlas, Region
from plants.gltf import Opaque
from plants.herbs import GrassSize
from plants.impostor import impostor, impostors
from plants.mesh import Mesh
from plants.pictures import Sprig, Tuft

Models = dict[str, Nodes]

FOLDER = folders.ASSETS / "scenery" / "forest"
ATLAS_NAME = "atlas.png"
ATLAS_COLUMNS = (PICTURE,) * 3 + (TALL_PORTRAIT,) * 3 + (PORTRAIT,)
IMPOSTOR_BANDS = (6, 2)  # of a tree, and of one that is only a few pixels wide
OPAQUE = {
    timber.TIMBER: Opaque(timber.COLOUR_IMAGE, timber.NORMAL_IMAGE),
    floor.GRANITE: Opaque("../../surfaces/granite_colour.jpg"),
    structures.BOARD: Opaque(structures.BOARD_IMAGE),
    massif.MASSIF: skyline.material(massif.MASSIF),
}

TWIG = (84, 66, 52)
BOUGHS = {
    "fir": Bough(17, 0.06, 9, 7, 0.019, (52, 76, 48), (104, 134, 70), TWIG),
    "pine": Bough(14, 0.14, 6, 26, 0.05, (66, 90, 48), (118, 142, 68), TWIG, tufted=True),
    "larch": Bough(17, 0.1, 8, 5, 0.019, (158, 142, 54), (222, 196, 80), TWIG),
    "dead": Bough(11, 0.2, 6, 0, 0.0, TWIG, TWIG, (116, 108, 94)),
}

FIR = Habit(27, 0.36, FIR_BARK, crown_from=0.2, spread_m=4.3, boughs=130, dead_boughs=8)
PINE = Habit(30, 0.42, PINE_BARK, crown_from=0.5, spread_m=4.4, boughs=64, raggedness=0.42,
             profile=(0.6, 1.0, 0.95, 0.8, 0.62, 0.3), rise_deg=(-16, 36))
TREES = {
    "fir_a": ("fir", FIR),
    "fir_b": ("fir", replace(FIR, height_m=32, trunk_m=0.46, crown_from=0.38, boughs=112,
                             raggedness=0.34, dead_boughs=20)),
    "pine_a": ("pine", PINE),
    "pine_b": ("pine", replace(PINE, height_m=25, trunk_m=0.32, crown_from=0.58, spread_m=3.6,
                               boughs=50)),
    "larch": ("larch", replace(FIR, height_m=25, trunk_m=0.3, bark=PINE_BARK, crown_from=0.3,
                               spread_m=3.6, boughs=96, rise_deg=(-18, 28), raggedness=0.3)),
    "snag": ("dead", Habit(19, 0.3, BARE_WOOD, 0.3, 2.8, 30, raggedness=0.6, dead_boughs=0)),
}
SAPLING = Habit(4.2, 0.05, FIR_BARK, crown_from=0.1, spread_m=1.35, boughs=52, rise_deg=(-22, 28),
                profile=(1.0, 0.85, 0.62, 0.42, 0.2), dead_boughs=0)

FERNS = {
    "fern": ((58, 90, 42), (104, 136, 62), 1.05),
    "bracken": ((118, 88, 48), (160, 140, 70), 0.95),
}
GRASSES = {
    "grass": (Tuft(240, 0.5, 0.9, (86, 118, 48), (148, 158, 78), 0.08), GrassSize(0.5, 0.8, 0.3)),
    "sedge": (Tuft(190, 0.3, 1.2, (112, 130, 58), (196, 176, 108), 0.2), GrassSize(1.0, 1.1, 0.1)),
}
SHRUB_SPRIG = Sprig(shoots=80, shoot_length=0.15, splay=0.6, leaves=9, leaf_length=0.05,
                    leaf_slimness=0.55, old=(70, 102, 48), young=(130, 152, 64), twig=TWIG)
SHRUB = woody.Habit(height_m=1.7, radius_m=1.3, skirt=0.25, lobes=14, cards=4, card_m=0.8,
                    twig_m=0.008, forking=0.9, raggedness=0.4, segment_m=0.5)
SHRUBS = {
    "alder": (SHRUB_SPRIG, SHRUB),
    "huckleberry": (replace(SHRUB_SPRIG, old=(84, 92, 48), young=(150, 84, 54)),
                    replace(SHRUB, height_m=0.7, radius_m=0.85, skirt=0.1, lobes=10, card_m=0.5)),
}
BOULDERS = {
    "boulder_a": ((2.2, 1.6, 1.8), 110), "boulder_b": ((3.2, 1.5, 2.2), 130),
    "crag": ((7.0, 7.5, 5.5), 260), "cobble": ((0.5, 0.3, 0.4), 20),
}
OUTCROPS = {"outcrop_a": ((2.8, 1.5, 2.0), 4), "outcrop_b": ((5.5, 3.2, 3.6), 6)}


def _tree(atlas: Atlas, tree: Conifer, needles: Region, dead: Region, bark: Region) -> Nodes:
    near, middling, painted = Mesh(), Mesh(), Mesh()
    for mesh, every in ((near, 1), (middling, 2), (painted, 1)):
        tree.add_crown(mesh, needles, every)
    tree.add_dead_boughs(near, dead)
    tree.add_trunk(near, 10)
    tree.add_trunk(middling, 6)
    tree.add_painted_trunk(painted, bark)
    far, farthest = impostors(painted, atlas, TALL_PORTRAIT, IMPOSTOR_BANDS)
    return {"tree": near, "lod4": middling, "lod5": far, "lod8": farthest,
            "collision": tree.to_hit()}


def _trees(atlas: Atlas, bark: Region) -> Models:
    boughs = {name: atlas.add(sprays.bough(Random(name), kind)) for name, kind in BOUGHS.items()}
    models = {
        name: _tree(atlas, Conifer(habit, seed), boughs[kind], boughs["dead"], bark)
        for seed, (name, (kind, habit)) in enumerate(TREES.items())
    }
    sapling, near = Conifer(SAPLING, len(TREES)), Mesh()
    sapling.add_crown(near, boughs["fir"])
    sapling.add_painted_trunk(near, bark)
    return models | {"sapling": {"sapling": near, "lod5": impostor(near, atlas, bands=2)}}


def _undergrowth(atlas: Atlas, bark: Region) -> Models:
    near, painted = {}, {}
    for name, (dark, light, length_m) in FERNS.items():
        random = Random(name)
        painted[name] = atlas.add(sprays.frond(random, dark, light))
        near[name] = floor.fern(random, painted[name], length_m)
    for name, (tuft, size) in GRASSES.items():
        random = Random(name)
        painted[name] = atlas.add(pictures.tuft(random, tuft))
        near[name] = herbs.bunch_grass(random, painted[name], size)
    for seed, (name, (sprig, habit)) in enumerate(SHRUBS.items()):
        leaves = atlas.add(pictures.sprig(Random(name), sprig))
        looks = woody.Looks(leaves, leaves, bark)
        near[name] = woody.dress(woody.grow(habit, seed), looks, least_limb_m=0.02)
    singles = {name: {name: mesh, "lod5" if name == "alder" else "lod4": impostor(mesh, atlas)}
               for name, mesh in near.items()}
    random, green, dry = Random("thickets"), painted["grass"], painted["sedge"]
    return singles | {
        "sward": thickets.sward(random, (green, green, green, green, dry), 1.0),
        "sward_dry": thickets.sward(random, (dry, dry, green, dry), 1.2),
        "fern_tall": thickets.tall_fern(random, painted["fern"], painted["bracken"], 1.35),
    }


def _lifeless(random: Random) -> Models:
    return {
        **{name: floor.boulder(random, *shape) for name, shape in BOULDERS.items()},
        **{name: floor.outcrop(Random(name), *shape) for name, shape in OUTCROPS.items()},
        "log_a": floor.fallen_log(random, FIR_BARK, 8.0, 0.36),
        "log_b": floor.fallen_log(random, BARE_WOOD, 5.5, 0.26),
        "stump": floor.stump(0.36, 0.6),
        "branches": floor.fallen_branches(random),
        "log_pile_a": structures.log_pile(random, PINE_BARK, 5, 7.0),
        "log_pile_b": structures.log_pile(random, FIR_BARK, 3, 5.0),
        "log_rail": structures.log_rail(),
        "gate": structures.gate(),
        "cabin": structures.cabin(random),
        "lookout": structures.lookout(random),
    }


def build() -> None:
    atlas = Atlas(ATLAS_COLUMNS)
    bark = atlas.add(pictures.fibres(Random("bark"), (70, 54, 44), (132, 104, 82)))
    models = _trees(atlas, bark) | _undergrowth(atlas, bark) | _lifeless(Random("lifeless"))

    FOLDER.mkdir(parents=True, exist_ok=True)
    atlas.save(FOLDER / ATLAS_NAME)
    timber.write_images(FOLDER)
    structures.write_board(FOLDER)
    models["massif"] = massif.make(FOLDER)
    for name, nodes in models.items():
        gltf.write(FOLDER / f"{name}.glb", nodes, ATLAS_NAME, OPAQUE)
