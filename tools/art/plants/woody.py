"""Shrubs and trees: lobes of leafy cards, and the crooked limbs that reach them."""

import math
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from plants.atlas import Floats, Region
from plants.mesh import LEAVES, UP, Mesh, any_way, level, unit

GOLDEN_ANGLE = 2.39996
ROOT_DEPTH = 0.06  # of the height
INNER_SHADE = 0.45


@dataclass(frozen=True)
class Habit:
    """How a species grows."""

    height_m: float
    radius_m: float
    skirt: float  # the share of the height at which the crown is widest
    lobes: int
    cards: int  # in each lobe
    card_m: float
    twig_m: float  # the radius of a limb that feeds one lobe
    forking: float = 0.55  # towards 1, limbs part nearer the ground
    crookedness: float = 0.2
    raggedness: float = 0.25
    upright: float = 0.4  # how much sprigs turn to the sky
    dead: float = 0.0  # the share of lobes that are bare twigs
    lowest_deg: float = 0.0  # of the lobes, as seen from the crown's middle
    segment_m: float = 0.3
    material: str = LEAVES


class Looks(NamedTuple):
    leaves: Region
    twigs: Region
    bark: Region


@dataclass
class Joint:
    place: Floats
    parent: "Joint | None"
    lobes: int = 0  # that it feeds


@dataclass
class Woody:
    habit: Habit
    seed: int
    lobes: list[Floats] = field(default_factory=list)
    limbs: list[list[Joint]] = field(default_factory=list)

    @property
    def middle(self) -> Floats:
        return UP * self.habit.skirt * self.habit.height_m

    @property
    def reach(self) -> Floats:
        habit = self.habit
        return np.array([habit.radius_m, habit.height_m * (1 - habit.skirt), habit.radius_m])

    def radius_m(self, joint: Joint) -> float:
        flare = 1.35 if joint.parent is None else 1
        return float(self.habit.twig_m * joint.lobes**0.6 * flare)


def _place_lobes(plant: Woody, random: Random) -> None:
    habit = plant.habit
    lean = level(random.uniform(0, math.tau)) * habit.raggedness * 0.5
    lowest = math.sin(math.radians(habit.lowest_deg))
    for i in range(habit.lobes):
        rise = 1 - (1 - lowest) * (i + 0.3) / habit.lobes
        way = level(GOLDEN_ANGLE * i + random.gauss(0, 0.3)) * math.sqrt(1 - rise**2) + UP * rise
        out = 1 + habit.raggedness * random.uniform(-0.9, 0.4)
        lobe = plant.middle + (way * out + lean * rise) * (plant.reach - 0.62 * habit.card_m)
        plant.lobes.append(np.maximum(lobe, [-np.inf, 0.08 * habit.card_m, -np.inf]))


def _grow_limbs(plant: Woody, random: Random) -> None:
    """The first lobe, at the top, makes the trunk. Each other forks from wood that is near it."""
    habit = plant.habit
    joints = [Joint(-UP * ROOT_DEPTH * habit.height_m, None)]
    for lobe in [plant.lobes[0], *random.sample(plant.lobes[1:], len(plant.lobes) - 1)]:
        fork = min(
            joints[1:] or joints,
            key=lambda at: math.dist(at.place, lobe) + habit.forking * math.hypot(*at.place),
        )
        length_m = math.dist(fork.place, lobe)
        segments = max(round(length_m / habit.segment_m), 2)
        limb, drift = [fork], np.zeros(3)
        for i in range(1, segments + 1):
            share = i / segments
            drift = 0.7 * drift + any_way(random) * habit.crookedness * habit.segment_m * 2
            bow = (drift - UP * 0.08 * length_m) * math.sqrt(math.sin(math.pi * share) + 1e-9)
            limb.append(Joint(fork.place + (lobe - fork.place) * share + bow, limb[-1]))
        joints += limb[1:]
        plant.limbs.append(limb)
        joint: Joint | None = limb[-1]
        while joint is not None:
            joint.lobes += 1
            joint = joint.parent


def grow(habit: Habit, seed: int) -> Woody:
    plant, random = Woody(habit, seed), Random(seed)
    _place_lobes(plant, random)
    _grow_limbs(plant, random)
    return plant


def _add_limbs(mesh: Mesh, plant: Woody, bark: Region, least_m: float) -> None:
    for limb in plant.limbs:
        radii = [plant.radius_m(joint) for joint in limb]
        if limb[0].parent is not None:
            radii[0] = min(radii[0], 1.2 * radii[1])
        radii[-1] *= 0.4
        if radii[0] >= least_m:
            sides = 7 if radii[0] > 0.07 + least_m else 4 if radii[0] > 0.04 + least_m else 3
            mesh.tube(bark, [joint.place for joint in limb], radii, sides, 1.3, 0.8)


def _add_lobe(mesh: Mesh, plant: Woody, looks: Looks, index: int, share: float) -> None:
    """With fewer cards, each is larger, and starts further back to keep the outline."""
    habit, lobe = plant.habit, plant.lobes[index]
    random = Random(plant.seed * 1000 + index)
    picture = looks.twigs if random.random() < habit.dead else looks.leaves
    health = random.uniform(0.82, 1.0)
    outwards = unit(lobe - 0.8 * plant.middle)

    def lighting(place: Floats) -> tuple[Floats, float]:
        in_crown = (place - plant.middle) / plant.reach
        openness = np.clip(0.7 * np.linalg.norm(in_crown) + 0.3 * in_crown[1], 0, 1)
        normal = unit(in_crown) + 0.7 * unit(place - lobe) + 0.55 * UP
        return normal, health * (INNER_SHADE + (1 - INNER_SHADE) * float(openness))

    for _ in range(max(round(habit.cards * share), 1)):
        way = unit(0.9 * outwards + habit.upright * UP + any_way(random))
        way[1] = abs(way[1]) if lobe[1] < habit.card_m else way[1]
        across = unit(np.cross(way, any_way(random)))
        size_m = habit.card_m * random.uniform(0.8, 1.15)
        grown_m = size_m * share**-0.4
        base = lobe + way * (0.72 * size_m - 0.9 * grown_m) + any_way(random) * 0.15 * size_m
        mesh.card(habit.material, picture, base, way * grown_m, across * grown_m, lighting)


def dress(plant: Woody, looks: Looks, share: float = 1.0, least_limb_m: float = 0.0) -> Mesh:
    """`share` is of the cards, and thinner limbs than `least_limb_m` are left out."""
    mesh = Mesh()
    for index in range(len(plant.lobes)):
        _add_lobe(mesh, plant, looks, index, share)
    _add_limbs(mesh, plant, looks.bark, least_limb_m)
    return mesh


def trunk_to_hit(plant: Woody, bark: Region) -> Mesh:
    """The trunk as far up as a car reaches."""
    joints = [joint for joint in plant.limbs[0] if joint.place[1] < 1.8]
    mesh = Mesh()
    mesh.tube(bark, [joint.place for joint in joints], [plant.radius_m(it) for it in joints], 4)
    return mesh
