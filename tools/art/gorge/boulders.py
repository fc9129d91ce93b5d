"""Fallen blocks of sandstone, about 2 m across, with their beds weathered into ledges."""

import math
from random import Random

from mathutils import Vector, noise

import folders
from modelling.scene import Colour, Material, Node, Texture
from modelling.shapes import Z_AXIS, Point, Shape, hull, loft

SANDSTONE = Material(
    "sandstone", (1.0, 1.0, 1.0), 0.92,
    texture=Texture(folders.SURFACES / "rock_colour.jpg", pixels=512, tile_m=5.5),
)
SIDES = 16
BEDS = 4
JOINTS = 6
BURIED_M = 0.5


def _rings(random: Random, size: Point) -> list[list[Point]]:
    """Three rings to a bed, inside a few leaning joint planes."""
    joints = [
        (math.tau * (index + random.uniform(-0.3, 0.3)) / JOINTS, random.uniform(0.8, 1.05),
         random.uniform(0.0, 0.42))
        for index in range(JOINTS)
    ]

    def ring(level: float, scale: float) -> list[Point]:
        points: list[Point] = []
        for side in range(SIDES):
            angle = math.tau * side / SIDES
            radius = scale * min(
                (distance - lean * level) / max(math.cos(angle - facing), 0.01)
                for facing, distance, lean in joints
            )
            x, z = radius * math.sin(angle) * size[0], radius * math.cos(angle) * size[2]
            points.append((x, level * (size[1] + BURIED_M) - BURIED_M, z))
        return points

    partings = [0.0, *((bed + random.uniform(0.2, 0.8)) / BEDS for bed in range(1, BEDS)), 1.0]
    rings = []
    for bottom, top in zip(partings, partings[1:]):
        scale = random.uniform(0.93, 1.05) * (1.0 - 0.2 * bottom**2)
        rings += [
            ring(bottom, 0.95 * scale), ring(bottom + 0.025, scale), ring(top - 0.04, 0.97 * scale)
        ]
    return [*rings, ring(1.0, 0.66), ring(1.025, 0.3)]


def _dust_and_shade(point: Point) -> Colour:
    light = 0.82 + 0.18 * min(max(point[1] / 0.7, 0.0), 1.0)
    return (light, light, light)


def boulder(seed: int, size: Point, dip_deg: float) -> list[Node]:
    """`size` is half the width, the height above ground and half the depth."""
    offset = Vector((seed * 7.3, 0.0, 0.0))

    def weathered(point: Point) -> Point:
        def wobble(frequency: float) -> Vector:
            place = Vector(point) * frequency + offset
            return Vector([noise.noise(place + Vector((0.0, 9.1 * it, 0.0))) for it in range(3)])

        return tuple(Vector(point) + 0.17 * wobble(0.9) + 0.07 * wobble(2.9))

    shape: Shape = loft(_rings(Random(seed), size)).warped(weathered).turned(Z_AXIS, dip_deg)
    rock = Node("boulder", crease_deg=42.0, tint=_dust_and_shade)
    rock.add(SANDSTONE, shape)

    collision = Node("collision", crease_deg=180.0)
    corners = [
        shape.vertices[ring * SIDES + side]
        for ring in (1, BEDS + 1, 3 * BEDS - 1) for side in range(0, SIDES, 2)
    ]
    collision.add(Material("collision", (0.5, 0.5, 0.5), 1.0), hull(corners))
    return [rock, collision]
