"""Writes the plants of the Colorado Plateau, and their atlas.

A node named lodN takes over from the game's level of detail N. At 720 lines, levels 4 to 7 begin
at about 25, 60, 150 and 375 m.
"""

from dataclasses import replace
from random import Random

import folders
from plants import gltf, herbs, pictures, woody
from plants.atlas import Atlas, Region
from plants.impostor import impostor
from plants.mesh import BARK, Mesh
from plants.pictures import Sprig, Tuft
from plants.woody import Habit, Looks

Plants = dict[str, dict[str, Mesh]]

FOLDER = folders.ASSETS / "scenery" / "plants"
ATLAS_NAME = "atlas.png"

# With their heights and widths.
GRASSES = {
    "grass_rice": (Tuft(170, 0.36, 0.9, (150, 144, 96), (216, 192, 140), 0.2), 0.55, 0.75),
    "grass_needle": (Tuft(130, 0.22, 1.3, (168, 146, 98), (226, 206, 160), 0.25), 0.75, 0.75),
    "grass_galleta": (Tuft(190, 0.42, 0.6, (120, 132, 84), (188, 172, 116), 0.08), 0.34, 0.6),
}

GREY_TWIG = (112, 98, 86)
DEAD_TWIGS = Sprig(46, 0.16, 0.45, 0, 0, 0, GREY_TWIG, GREY_TWIG, (150, 138, 124), 0.013)

SHRUBS = {
    "sagebrush": (
        Sprig(60, 0.17, 0.2, 24, 0.042, 0.34, (112, 124, 96), (168, 178, 150), GREY_TWIG),
        Habit(1.0, 0.8, 0.3, 13, 4, 0.46, 0.009, forking=0.8, upright=0.7, dead=0.12,
              raggedness=0.35, lowest_deg=-8, segment_m=0.22),
    ),
    "rabbitbrush": (
        Sprig(84, 0.3, 0.07, 13, 0.07, 0.12, (112, 126, 78), (150, 164, 96), (142, 146, 104), 0.008,
              flowering=0.55, flower=(214, 184, 70)),
        Habit(0.9, 0.72, 0.15, 14, 3, 0.52, 0.005, forking=0.95, upright=0.9, raggedness=0.12,
              lowest_deg=5, segment_m=0.4),
    ),
    "blackbrush": (
        Sprig(84, 0.12, 0.6, 12, 0.028, 0.45, (84, 88, 62), (124, 124, 88), (92, 82, 74), 0.014),
        Habit(0.62, 0.66, 0.22, 12, 4, 0.38, 0.006, forking=0.85, dead=0.1, segment_m=0.3),
    ),
}

JUNIPER_SPRAY = Sprig(64, 0.11, 0.4, 30, 0.045, 0.26, (70, 86, 50), (124, 138, 74), (98, 78, 62))
JUNIPER = Habit(4.0, 2.3, 0.42, 30, 9, 0.85, 0.03, forking=0.72, crookedness=0.26, raggedness=0.4,
                dead=0.1, lowest_deg=-25, segment_m=0.48)
JUNIPERS = {
    "juniper_a": JUNIPER,
    "juniper_b": replace(JUNIPER, height_m=3.0, radius_m=2.2, lobes=20, dead=0.25, raggedness=0.55),
    "juniper_c": replace(JUNIPER, height_m=5.0, radius_m=2.2, lobes=38, skirt=0.36),
}
SNAG = replace(JUNIPER, height_m=3.5, radius_m=1.9, lobes=13, cards=2, card_m=0.75, twig_m=0.042,
               crookedness=0.34, dead=1, lowest_deg=-5, segment_m=0.36, material=BARK)

COTTONWOOD_SPRAY = Sprig(58, 0.14, 0.9, 11, 0.042, 0.85, (92, 120, 48), (146, 168, 66), GREY_TWIG, 0.007)
COTTONWOOD = Habit(11.0, 5.6, 0.52, 44, 9, 2.0, 0.05, forking=0.68, crookedness=0.16, upright=0.1,
                   raggedness=0.36, lowest_deg=-24, segment_m=1.3)


def _grasses(atlas: Atlas) -> Plants:
    plants = {}
    for name, (tuft, height_m, width_m) in GRASSES.items():
        random = Random(name)
        near = herbs.bunch_grass(random, atlas.add(pictures.tuft(random, tuft)), height_m, width_m)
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


def _tree(atlas: Atlas, habit: Habit, seed: int, looks: Looks, far: str = "lod6") -> dict[str, Mesh]:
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
