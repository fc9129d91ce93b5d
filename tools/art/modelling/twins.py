"""Halves what a symmetrical piece costs in the file, by storing its left side alone."""

from dataclasses import replace

from modelling.pieces import Part, Piece
from modelling.rig import other_side

PLACES = 4  # of decimals, within which two vertices are the same


def _identity(part: Part) -> tuple[object, ...]:
    places = (tuple(round(it, PLACES) + 0.0 for it in vertex) for vertex in part.shape.vertices)
    return (id(part.finish), part.bone, *places)


def folded(piece: Piece) -> list[Piece]:
    """Parts with a mirror image become a node and its twin, for each bone that carries some.

    A twin cannot be skinned, so parts that flex stay as they are. They get a node of their own,
    since rigid parts can then share one list of weights.
    """
    waiting: dict[tuple[object, ...], list[Part]] = {}
    halves: dict[str, list[Part]] = {}
    for part in piece.parts:
        if not part.far_bone:
            if earlier := waiting.get(_identity(part)):
                left = earlier.pop()
                halves.setdefault(left.bone, []).append(replace(left, bone=""))
            else:
                waiting.setdefault(_identity(part.mirrored()), []).append(part)

    made = [replace(piece, parts=[it for parts in waiting.values() for it in parts]),
            replace(piece, name=f"{piece.name}_flexing",
                    parts=[it for it in piece.parts if it.far_bone])]
    for bone, parts in halves.items():
        half = replace(piece, name=f"{piece.name}_{bone or 'side'}", parts=parts, carrier=bone)
        made += [half, replace(half.twin(f"{half.name}_twin"), carrier=other_side(bone))]
    return [it for it in made if it.parts]
