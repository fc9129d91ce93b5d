"""Writes the plants of the Colorado Plateau, and their atlas.

A node named lodN takes over from the game's level of detail N. At 720 lines, levels 4 to 7 begin
at about 25, 60, 150 and 375 m.
"""

from dataclasses import replace
from random import Random

import folders
from plants import gltf, herbs, pictures, woody
from plants.atlas import Atlas, Region
from plants.herbs import GrassSize
from plants.impostor import impostor
from plants.mesh import BARK, Mesh
from plants.pictures import Sprig, Tuft
from plants.woody import Habit, Looks

Nodes = dict[str, Mesh]
Plants = dict[str, Nodes]

FOLDER = folders.ASSETS / "scenery" / "plants"
ATLAS_NAME = "atlas.png"

GRASSES = {
    "grass_rice": (
        Tuft(260, 0.5, 0.8, (146, 136, 94), (204, 178, 130), 0.14), GrassSize(0.6, 0.85, 0.08)
    ),
    "grass_needle": (
        Tuft(190, 0.34, 1.4, (160, 134, 94), (212, 188, 146), 0.18), GrassSize(0.8, 0.95, 0.06)
    ),
    "grass_galleta": (
        Tuft(220, 0.52, 0.6, (128, 128, 86), (190, 168, 116), 0.07), GrassSize(0.38, 0.6, 0.42)
    ),
}

GREY_TWIG = (118, 102, 88)
DEAD_TWIGS = Sprig(
    shoots=90, shoot_length=0.14, splay=0.45, leaves=4, leaf_length=0.07, leaf_slimness=0.08,
    old=GREY_TWIG, young=(164, 150, 134), twig=(146, 132, 118), twig_width=0.014,
)

SAGEBRUSH = Sprig(
    shoots=96, shoot_length=0.15, splay=0.22, leaves=20, leaf_length=0.034, leaf_slimness=0.32,
    old=(122, 128, 98), young=(172, 178, 146), twig=GREY_TWIG,
)
RABBITBRUSH = Sprig(
    shoots=110, shoot_length=0.28, splay=0.07, leaves=10, leaf_length=0.06, leaf_slimness=0.1,
    old=(122, 128, 84), young=(152, 158, 98), twig=(148, 144, 108), twig_width=0.007,
    flowering=0.55, flower=(206, 176, 76),
)
BLACKBRUSH = Sprig(
    shoots=150, shoot_length=0.11, splay=0.6, leaves=10, leaf_length=0.024, leaf_slimness=0.45,
    old=(104, 102, 72), young=(142, 136, 96), twig=(116, 102, 90), twig_width=0.01,
)
SHRUBS = {
    "sagebrush": (SAGEBRUSH, Habit(
        height_m=1.05, radius_m=0.85, skirt=0.14, lobes=16, cards=4, card_m=0.46, twig_m=0.008,
        forking=0.9, upright=0.55, dead=0.12, raggedness=0.4, segment_m=0.24,
    )),
    "rabbitbrush": (RABBITBRUSH, Habit(
        height_m=0.9, radius_m=0.75, skirt=0.04, lobes=15, cards=4, card_m=0.52, twig_m=0.004,
        forking=0.95, upright=0.55, raggedness=0.15, segment_m=0.4,
    )),
    "blackbrush": (BLACKBRUSH, Habit(
        height_m=0.62, radius_m=0.66, skirt=0.06, lobes=14, cards=4, card_m=0.38, twig_m=0.005,
        forking=0.9, upright=0.3, dead=0.1, raggedness=0.2,
    )),
}

JUNIPER_SPRAY = Sprig(
    shoots=110, shoot_length=0.09, splay=0.4, leaves=22, leaf_length=0.034, leaf_slimness=0.26,
    old=(88, 98, 56), young=(140, 146, 80), twig=(104, 84, 66),
)
JUNIPER = Habit(
    height_m=4.0, radius_m=2.3, skirt=0.4, lobes=36, cards=8, card_m=0.85, twig_m=0.028,
    forking=0.72, crookedness=0.28, raggedness=0.5, dead=0.1, lowest_deg=-25, segment_m=0.48,
)
JUNIPERS = {
    "juniper_a": JUNIPER,
    "juniper_b": replace(JUNIPER, height_m=3.0, radius_m=2.1, lobes=24, dead=0.22, raggedness=0.6),
    "juniper_c": replace(JUNIPER, height_m=5.0, radius_m=2.2, lobes=46, skirt=0.32, raggedness=0.4),
}
SNAG = replace(
    JUNIPER, height_m=3.6, radius_m=2.1, lobes=13, cards=2, card_m=0.75, twig_m=0.038,
    crookedness=0.34, dead=1, lowest_deg=-5, segment_m=0.36, material=BARK,
)

COTTONWOOD_SPRAY = Sprig(
    shoots=100, shoot_length=0.13, splay=0.9, leaves=10, leaf_length=0.03, leaf_slimness=0.85,
    old=(104, 122, 58), young=(150, 162, 76), twig=GREY_TWIG, twig_width=0.005,
)
COTTONWOOD = Habit(
    height_m=11.0, radius_m=5.8, skirt=0.52, lobes=48, cards=9, card_m=2.0, twig_m=0.05,
    forking=0.6, crookedness=0.16, upright=0.1, raggedness=0.5, lowest_deg=-24, segment_m=1.3,
)


def _grasses(atlas: Atlas) -> Plants:
    plants = {}
    for name, (tuft, size) in GRASSES.items():
        random = Random(name)
        near = herbs.bunch_grass(random, atlas.add(pictures.tuft(random, tuft)), size)
        plants[name] = {name: near, "lod4": impostor(near, atlas)}
    return plants


def _shrubs(atlas: Atlas, twigs: Region, bark: Region) -> Plants:
    plants = {}
    for seed, (name, (sprig, habit)) in enumerate(SHRUBS.items()):
        looks = Looks(atlas.add(pictures.sprig(Random(name), sprig)), twigs, bark)
        shrub = woody.grow(habit, seed)
        near = woody.dress(shrub, looks)
        middling = woody.dress(shrub, looks, 0.5, habit.height_m)
        plants[name] = {name: near, "lod4": middling, "lod5": impostor(near, atlas)}
    return plants


def _tree(atlas: Atlas, habit: Habit, seed: int, looks: Looks, far: str = "lod6") -> Nodes:
    tree = woody.grow(habit, seed)
    near = woody.dress(tree, looks)
    return {
        "tree": near,
        "lod5": woody.dress(tree, looks, 0.45, 0 if habit.dead == 1 else 1.7 * habit.twig_m),
        far: impostor(near, atlas),
        "collision": woody.trunk_to_hit(tree, looks.bark),
    }


def _succulents(atlas: Atlas, dead_blades: Region) -> Plants:
    random = Random("succulents")
    blades = atlas.add(pictures.fibres(random, (104, 126, 84), (150, 166, 116)))
    stalk = atlas.add(pictures.yucca_stalk(random))
    near, middling = (herbs.yucca(1, blades, dead_blades, stalk, share) for share in (1, 0.35))
    pear = herbs.prickly_pear(random, atlas.add(pictures.cactus_pad(random)))
    return {
        "yucca": {"yucca": near, "lod4": middling, "lod5": impostor(near, atlas)},
        "prickly_pear": {"prickly_pear": pear, "lod5": impostor(pear, atlas)},
    }


def build() -> None:
    atlas, random = Atlas(), Random("wood")
    twigs = atlas.add(pictures.sprig(random, DEAD_TWIGS))
    bark = atlas.add(pictures.fibres(random, (72, 56, 46), (160, 142, 124)))
    bleached = atlas.add(pictures.fibres(random, (104, 90, 76), (196, 184, 166)))
    juniper = Looks(atlas.add(pictures.sprig(random, JUNIPER_SPRAY)), twigs, bark)
    cottonwood = Looks(atlas.add(pictures.sprig(random, COTTONWOOD_SPRAY)), twigs, bark)

    plants = _grasses(atlas) | _shrubs(atlas, twigs, bark) | _succulents(atlas, bleached)
    for seed, (name, habit) in enumerate(JUNIPERS.items()):
        plants[name] = _tree(atlas, habit, seed, juniper)
    plants["snag"] = _tree(atlas, SNAG, 5, Looks(twigs, twigs, bleached))
    plants["cottonwood"] = _tree(atlas, COTTONWOOD, 2, cottonwood, far="lod7")

    FOLDER.mkdir(parents=True, exist_ok=True)
    atlas.save(FOLDER / ATLAS_NAME)
    for name, nodes in plants.items():
        gltf.write(FOLDER / f"{name}.glb", nodes, ATLAS_NAME)
