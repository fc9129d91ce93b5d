"""Timbers, plates and bolts as faces that are mapped onto the sheet's strips."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from mathutils import Vector

from bridge import sheet
from bridge.sheet import Strip
from modelling.scene import Colour
from modelling.shapes import Point

Tint = Callable[[Any], Colour]

END_GRAIN_SHADE = 0.55


def plain(_: Any) -> Colour:
    return (1.0, 1.0, 1.0)


@dataclass
class Part:
    name: str
    chance: random.Random
    corners: list[Any] = field(default_factory=list)
    uvs: list[tuple[float, float]] = field(default_factory=list)
    colours: list[Colour] = field(default_factory=list)
    faces: list[list[int]] = field(default_factory=list)

    def face(self, corners: Sequence[Any], uvs: Sequence[tuple[float, float]], tint: Tint) -> None:
        self.faces.append(list(range(len(self.corners), len(self.corners) + len(corners))))
        self.corners += corners
        self.uvs += uvs
        self.colours += [tint(corner) for corner in corners]

    def beam(
        self, ends: tuple[Point, Point], size: tuple[float, float], strips: Sequence[Strip], *,
        up: Point = (0.0, 1.0, 0.0), bevel: float = 0.0, capped: bool = True,
        stations: Sequence[float] = (0.0, 1.0), tint: Tint = plain, hidden: Sequence[int] = (),
    ) -> None:
        """`size` is its width and its depth along `up`. The tint is sampled at each station.

        Faces that can never be seen may be left out: with no bevel, 0 and 2 are its sides, 1 its
        top and 3 its underside.
        """
        start, end = Vector(ends[0]), Vector(ends[1])
        side = Vector(up).cross(end - start).normalized()
        top = (end - start).cross(side).normalized()
        x, y = size[0] / 2, size[1] / 2
        outline = [(x, -y), (x, y), (-x, y), (-x, -y)]
        if bevel > 0.0:
            outline[1:3] = [(x, y - bevel), (x - bevel, y), (bevel - x, y), (-x, y - bevel)]
        ring = [side * right + top * high for right, high in outline]

        repeats = (end - start).length / sheet.LENGTH_M
        for index, (first, second) in enumerate(zip(ring, ring[1:] + ring[:1])):
            if index in hidden:
                continue
            strip, shift = self.chance.choice(strips), self.chance.random()
            low, high = (0.4, 0.5) if (second - first).length < 2 * bevel else (0.0, 1.0)
            for near, far in zip(stations, stations[1:]):
                grid = [(near, first, high), (near, second, low), (far, second, low),
                        (far, first, high)]
                self.face([start.lerp(end, at) + out for at, out, _ in grid],
                          [(shift + at * repeats, strip.v(v)) for at, _, v in grid], tint)
        if capped:
            uvs = [(right / sheet.LENGTH_M, strips[0].v(0.5 + high / size[1]))
                   for right, high in outline]

            def sawn(at: Any) -> Colour:
                red, green, blue = (END_GRAIN_SHADE * it for it in tint(at))
                return (red, green, blue)

            self.face([end + out for out in ring], uvs, sawn)
            self.face([start + out for out in ring[::-1]], uvs[::-1], sawn)

    def panel(self, centre: Point, right: Point, up: Point, strip: Strip) -> None:
        """A rectangle with these half sides, which faces along right x up."""
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        shift, reach = self.chance.random(), Vector(right).length / sheet.LENGTH_M
        self.face([Vector(centre) + Vector(right) * x + Vector(up) * y for x, y in signs],
                  [(shift + x * reach, strip.v(0.5 - y / 2)) for x, y in signs], plain)

    def bolt(self, at: Point, out: Point, radius: float = 0.045) -> None:
        """A square-headed bolt, as a low pyramid: it is seldom more than a few pixels."""
        axis = Vector(out)
        first = axis.orthogonal().normalized() * radius
        turn = self.chance.uniform(0.0, math.pi)
        rim = [Vector(at) + first * math.cos(angle) + axis.cross(first) * math.sin(angle)
               for angle in (turn + quarter * math.pi / 2 for quarter in range(4))]
        shift = self.chance.random()
        uvs = [(shift, sheet.IRON.v(0.2)), (shift + 0.02, sheet.IRON.v(0.2)),
               (shift + 0.01, sheet.IRON.v(0.7))]
        for near, far in zip(rim, rim[1:] + rim[:1]):
            self.face([near, far, Vector(at) + axis * radius * 0.7], uvs, plain)
