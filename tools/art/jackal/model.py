"""Assembles the buggy at mid travel, standing on y = 0, and writes jackal.glb."""

import folders
from jackal import (
    cockpit, contacts, engine, front_suspension, livery, mainframe, panels, rear_suspension, wheel,
)
from jackal.dimensions import EYE
from modelling import clearance
from modelling.rig import Rig
from modelling.shapes import mirror
from modelling.vehicle import Marker, export


def rig() -> Rig:
    made = Rig()
    for module in (front_suspension, rear_suspension, cockpit):
        module.add_bones(made)
    return made


def build() -> None:
    markers = [
        Marker("eye", EYE),
        Marker("exhaust_L", engine.PIPE_MOUTH, engine.FLAME),
        Marker("exhaust_R", mirror(engine.PIPE_MOUTH), mirror(engine.FLAME)),
    ]
    frame, wheels = mainframe.piece(), wheel.pieces()
    bodywork = panels.pieces(frame)
    fittings = [*mainframe.lamps(), *cockpit.pieces(), front_suspension.piece(),
                rear_suspension.piece()]
    clearance.check([frame, *fittings, *wheels], bodywork, rig(), contacts.allowed())
    body = [frame, *bodywork, *fittings]
    livery.paint(body)
    export(folders.JACKAL / "jackal.glb", [*body, *wheels], markers, rig())
