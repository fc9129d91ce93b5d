"""Assembles the truck at mid travel, standing on y = 0, and writes mule.glb."""

import folders
from modelling import clearance, crew, wheel, wishbones
from modelling.rig import Rig
from modelling.twins import folded
from modelling.vehicle import export, eye_and_exhausts
from mule import bed, cockpit, engine, livery, mainframe, panels, rear_axle
from mule.dimensions import FRONT, FRONT_HUB, REAR_HUB, SEAT, WHEEL


def rig() -> Rig:
    made = Rig()
    wishbones.add_bones(made, FRONT)
    rear_axle.add_bones(made)
    crew.add_bones(made, SEAT, FRONT.rack_stroke)
    return made


def build() -> None:
    markers = eye_and_exhausts(crew.eye(SEAT), engine.PIPE_MOUTH, engine.FLAME)
    frame, wheels = mainframe.piece(), wheel.pieces(WHEEL, FRONT_HUB, REAR_HUB)
    engine.add(frame)
    bed.add(frame)
    bodywork = panels.pieces()
    symmetrical = [frame, cockpit.piece(), wishbones.piece(FRONT), rear_axle.piece()]
    fittings = [*bed.spares(wheels[0]), *cockpit.fittings()]
    touches = [*wishbones.touches(FRONT), *crew.touches(SEAT), *rear_axle.touches()]
    clearance.check([*symmetrical, *fittings, *wheels], bodywork, rig(), touches, crossed=True)
    body = [*(it for piece in symmetrical for it in folded(piece)), *bodywork, *fittings,
            *panels.lamps()]
    livery.paint(body)
    # The wheels go first, so that the spares take their mesh.
    export(folders.MULE / "mule.glb", [*wheels, *body], markers, rig())
