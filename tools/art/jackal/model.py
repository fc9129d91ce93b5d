"""Assembles the buggy at mid travel, standing on y = 0, and writes jackal.glb."""

import folders
from jackal import cockpit, contacts, engine, livery, mainframe, panels, rear_suspension
from jackal.dimensions import FRONT, FRONT_HUB, REAR_HUB, SEAT, WHEEL
from modelling import clearance, crew, wheel, wishbones
from modelling.rig import Rig
from modelling.twins import folded
from modelling.vehicle import export, eye_and_exhausts


def rig() -> Rig:
    made = Rig()
    wishbones.add_bones(made, FRONT)
    rear_suspension.add_bones(made)
    crew.add_bones(made, SEAT, FRONT.rack_stroke)
    return made


def build() -> None:
    markers = eye_and_exhausts(crew.eye(SEAT), engine.PIPE_MOUTH, engine.FLAME)
    frame, wheels = mainframe.piece(), wheel.pieces(WHEEL, FRONT_HUB, REAR_HUB, handed=True)
    bodywork = panels.pieces(frame)
    fittings = [*mainframe.lamps(), *cockpit.pieces()]
    symmetrical = [frame, wishbones.piece(FRONT), rear_suspension.piece()]
    clearance.check([*symmetrical, *fittings, *wheels], bodywork, rig(), contacts.allowed())
    body = [*(it for piece in symmetrical for it in folded(piece)), *bodywork, *fittings]
    livery.paint(body)
    export(folders.JACKAL / "jackal.glb", [*body, *wheels], markers, rig())
