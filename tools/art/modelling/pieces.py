"""A vehicle as named pieces, each a list of shapes with their finishes and bones."""

from dataclasses import dataclass, field, replace
from typing import Any

from mathutils import Matrix, Vector

from modelling.rig import other_side
from modelling.scene import Colour
from modelling.shapes import ORIGIN, Point, Shape, between, mirror
from modelling.wear import Surface

MIRRORED = Matrix.Diagonal((-1.0, 1.0, 1.0))
HALF_TURN = Matrix.Diagonal((-1.0, 1.0, -1.0))


@dataclass(frozen=True)
class Finish:
    """Finishes that share a surface share a material, and differ by vertex colour."""

    surface: Surface
    colour: Colour | None  # None keeps the images' own, and takes only grey occlusion
    material: str = ""  # a name that the game looks for, in place of the module's own
    glow: Colour = (0.0, 0.0, 0.0)  # makes it a plain lens of its colour, with no images


@dataclass(frozen=True)
class Part:
    finish: Finish
    shape: Shape
    bone: str = ""
    far_bone: str = ""
    far_weights: tuple[float, ...] = ()  # by vertex
    uvs: tuple[tuple[float, float], ...] = ()  # by vertex, in place of box mapping

    def mirrored(self) -> "Part":
        return replace(self, shape=self.shape.mirrored(), bone=other_side(self.bone),
                       far_bone=other_side(self.far_bone))


@dataclass
class Piece:
    """One node, whose shapes are relative to `origin`. It is skinned if its parts name bones."""

    name: str
    module: str  # names its set of materials
    origin: Point = ORIGIN
    spins: bool = False  # so it is weathered alike all the way round
    parts: list[Part] = field(default_factory=list)
    pose: Any = None  # a 3 by 3 matrix that turns or mirrors it about its origin
    carrier: str = ""  # a bone that it is parented to, in place of being skinned

    def instance(self, name: str, origin: Point, pose: Any = None) -> "Piece":
        """Another node for the same mesh, which costs the file nothing. It cannot be skinned."""
        return replace(self, name=name, origin=origin, pose=pose)

    def twin(self, name: str) -> "Piece":
        """An instance on the other side."""
        return self.instance(name, mirror(self.origin), MIRRORED)

    def placed(self, shape: Shape) -> Shape:
        """One of its shapes, in the vehicle's space."""
        if self.pose is None:
            return shape.moved(self.origin)
        return shape.warped(lambda vertex: tuple(self.pose @ vertex + Vector(self.origin)))

    def add(self, finish: Finish, *shapes: Shape, bone: str = "") -> None:
        self.parts += [Part(finish, shape, bone) for shape in shapes]

    def add_both_sides(self, finish: Finish, *shapes: Shape) -> None:
        self.add(finish, *shapes, *(shape.mirrored() for shape in shapes))

    def refinish(self, old: Finish, new: Finish) -> None:
        """Its instances change with it."""
        self.parts[:] = [replace(it, finish=new) if it.finish is old else it for it in self.parts]

    def add_mirror_image(self) -> None:
        self.parts += [part.mirrored() for part in self.parts]

    def centred(self) -> "Piece":
        """The same piece, with its origin in the middle of its bounds."""
        axes = list(zip(*(vertex for part in self.parts for vertex in part.shape.vertices)))
        middle = between([min(it) for it in axes], [max(it) for it in axes], 0.5)
        back = [-it for it in middle]
        return replace(self, origin=[a + b for a, b in zip(self.origin, middle)],
                       parts=[replace(it, shape=it.shape.moved(back)) for it in self.parts])

    def mirrored(self, name: str) -> "Piece":
        parts = [part.mirrored() for part in self.parts]
        return replace(self, name=name, origin=mirror(self.origin), parts=parts)
