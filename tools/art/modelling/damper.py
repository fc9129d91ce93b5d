"""Two-part dampers: coil-overs with reservoirs, and bypass dampers."""

from dataclasses import dataclass

from mathutils import Vector

from modelling.clearance import FRAME, Touch
from modelling.finishes import ALLOY, BLACK, BLUE, CAST, CHROME, ENAMEL, GOLD, RUBBER
from modelling.hardware import along, bolt, drum, hose, pin, pipe, spring, towards, turned
from modelling.pieces import Part, Piece
from modelling.rig import Bone, Rig, aims_at, sits_on
from modelling.shapes import Point

EYE_WIDTH = 0.04


@dataclass(frozen=True)
class Damper:
    name: str  # ends in its corner
    top: Point
    foot: Point
    arm: str  # the bone that carries the foot
    hinge: Point  # the axis of its eyes
    radius: float
    body_length: float

    @property
    def body(self) -> str:
        return f"body_{self.name}"

    @property
    def shaft(self) -> str:
        return f"shaft_{self.name}"

    def below_top(self, distance: float, offset: Point = (0.0, 0.0, 0.0)) -> Point:
        return tuple(Vector(along(self.top, towards(self.top, self.foot), distance))
                     + Vector(offset))

    @property
    def spring_ends(self) -> tuple[Point, Point]:
        return self.below_top(0.17), along(self.foot, towards(self.foot, self.top), 0.085)

    def add_bones(self, rig: Rig) -> None:
        mount = f"joint_{self.name}_b"
        rig.add(self.body, Bone(self.top, tail=self.foot, constraint=aims_at(mount)))
        rig.add(self.shaft, Bone(self.foot, self.body, constraint=sits_on(mount)))
        rig.add_joint(self.name, self.foot, self.shaft, self.arm)

    def touches(self, sprung: bool) -> list[Touch]:
        seats = zip((self.body, self.shaft), self.spring_ends) if sprung else ()
        return [Touch(self.body, FRAME, [self.top]), Touch(self.shaft, self.arm, [self.foot]),
                Touch(self.body, self.shaft),
                *(Touch(seat, f"flexing_{self.shaft}", [place], 0.1) for seat, place in seats)]


def _add_damper(piece: Piece, it: Damper) -> None:
    down, radius, length = towards(it.top, it.foot), it.radius, it.body_length
    cap = [(0.0, 0.018), (0.035, 0.022), (0.045, radius + 0.004), (0.09, radius + 0.004)]
    gland = [(length - 0.03, radius + 0.003), (length - 0.004, radius + 0.003), (length, 0.02)]
    barrel = [(0.09 + (length - 0.12) * step / 3, radius) for step in range(4)]
    piece.add(BLACK, turned(it.top, down, cap, 14), turned(it.top, down, gland, 14), bone=it.body)
    piece.add(ALLOY, turned(it.top, down, barrel, 14), bone=it.body)
    piece.add(CHROME, pipe([it.foot, along(it.foot, -down, length + 0.06)], 0.013), bone=it.shaft)
    stop = [(0.07, 0.028), (0.085, 0.03), (0.105, 0.02)]
    piece.add(RUBBER, turned(it.foot, -down, stop), bone=it.shaft)
    piece.add(CAST, turned(it.foot, -down, [(0.0, 0.017), (0.07, 0.022)]), bone=it.shaft)
    for eye, bone in ((it.top, it.body), (it.foot, it.shaft)):
        piece.add(CAST, drum(eye, it.hinge, 0.026, EYE_WIDTH), bone=bone)
        piece.add(GOLD, pin(eye, it.hinge, EYE_WIDTH + 0.045), bone=bone)


def _add_reservoir(piece: Piece, it: Damper, offset: Point) -> None:
    down, start, end = towards(it.top, it.foot), 0.12, 0.3
    piece.add(BLACK, drum(it.below_top((start + end) / 2, offset), down, 0.034, end - start, 14),
              bone=it.body)
    piece.add(BLUE, *(drum(it.below_top(at, offset), down, 0.036, 0.022, 14)
                      for at in (start, end)), bone=it.body)
    piece.add(ALLOY, drum(it.below_top(0.21, offset), down, 0.0355, 0.07, 14),
              pipe([it.below_top(0.1), it.below_top(0.15, offset)], 0.012, sides=6), bone=it.body)
    line = [it.below_top(0.07), it.below_top(0.02, offset), it.below_top(start, offset)]
    piece.add(RUBBER, hose(line, 0.009), bone=it.body)
    piece.add(GOLD, bolt(it.below_top(end + 0.01, offset), down, 0.012), bone=it.body)


def add_coil_over(piece: Piece, it: Damper, reservoir_offset: Point, turns: int) -> None:
    _add_damper(piece, it)
    _add_reservoir(piece, it, reservoir_offset)
    down, coil, wire = towards(it.top, it.foot), it.radius + 0.023, 0.0125
    upper, lower = it.spring_ends
    seat = [(0.0, coil + wire), (0.012, coil + wire), (0.03, it.radius * 0.7)]
    piece.add(BLUE, turned(along(upper, down, -wire), -down, seat, 14), bone=it.body)
    piece.add(BLUE, turned(along(lower, down, wire), down, seat, 14), bone=it.shaft)
    shape, shares = spring(upper, lower, coil, wire, turns)
    piece.parts.append(Part(ENAMEL, shape, it.body, it.shaft, tuple(shares)))


def add_bypass(piece: Piece, it: Damper) -> None:
    _add_damper(piece, it)
    down, out = towards(it.top, it.foot), it.radius + 0.018
    for offset, start, end in (((out, 0.0, 0.0), 0.26, 0.5), ((0.0, 0.0, -out), 0.16, 0.4),
                               ((0.0, 0.0, out), 0.2, 0.46)):
        path = [it.below_top(start), it.below_top(start, offset), it.below_top(end, offset),
                it.below_top(end)]
        piece.add(ALLOY, pipe(path, 0.01, 0.015, 6), bone=it.body)
        piece.add(BLUE, drum(it.below_top(start, offset), down, 0.014, 0.05, 6), bone=it.body)
