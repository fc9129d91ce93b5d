"""A drive shaft between two booted joints. It telescopes, since no hub swings on its arc."""

from dataclasses import dataclass

from modelling.clearance import FRAME, Touch
from modelling.finishes import ALLOY, ENAMEL, GOLD, RUBBER, SILVER
from modelling.hardware import along, bellows, drum, pipe, towards
from modelling.pieces import Piece
from modelling.rig import Bone, Rig, aims_at, sits_on
from modelling.shapes import Point, ball

JOINT_REACH = 0.08


@dataclass(frozen=True)
class DriveShaft:
    corner: str
    inner: Point
    outer: Point
    carrier: str  # the bone that carries the outer joint
    half_length: float = 0.37
    stoutness: float = 1.0

    @property
    def sleeve(self) -> str:
        return f"drive_inner_{self.corner}"

    @property
    def spline(self) -> str:
        return f"drive_outer_{self.corner}"

    def add_bones(self, rig: Rig) -> None:
        joint = f"joint_drive_{self.corner}_b"
        rig.add(self.sleeve, Bone(self.inner, tail=self.outer, constraint=aims_at(joint)))
        rig.add(self.spline, Bone(self.outer, self.sleeve, constraint=sits_on(joint)))
        rig.add_joint(f"drive_{self.corner}", self.outer, self.spline, self.carrier)

    def touches(self, hub_body: str) -> list[Touch]:
        return [Touch(self.sleeve, FRAME, [self.inner], JOINT_REACH),
                Touch(self.spline, hub_body, [self.outer], JOINT_REACH),
                Touch(self.sleeve, self.spline)]


def add_drive_shaft(piece: Piece, it: DriveShaft) -> None:
    size = it.stoutness
    for bone, end, other, finish, radius in ((it.sleeve, it.inner, it.outer, ENAMEL, 0.028),
                                             (it.spline, it.outer, it.inner, SILVER, 0.021)):
        inward = towards(end, other)
        neck = along(end, inward, 0.12 * size)
        piece.add(finish, pipe([end, along(end, inward, it.half_length)], radius * size, sides=12),
                  bone=bone)
        piece.add(RUBBER, ball(end, 0.046 * size, 2), bellows(end, neck, 0.052 * size, 0.03 * size),
                  bone=bone)
        piece.add(ALLOY, drum(neck, inward, 0.031 * size, 0.012), bone=bone)
    outward = towards(it.inner, it.outer)
    piece.add(GOLD, drum(along(it.inner, outward, it.half_length - 0.01), outward, 0.033 * size,
                         0.025), bone=it.sleeve)
