"""Assembles the buggy at mid travel, standing on y = 0, and writes jackal.glb."""

import folders
from jackal import (
    cockpit, engine, front_suspension, mainframe, motion, panels, rear_suspension, wheel,
)
from jackal.dimensions import EYE
from modelling.pieces import Piece
from modelling.shapes import mirror
from modelling.vehicle import Marker, export


def pieces() -> list[Piece]:
    return [mainframe.piece(), *panels.pieces(), *cockpit.pieces(), front_suspension.piece(),
            rear_suspension.piece(), *wheel.pieces()]


def build() -> None:
    rig = motion.rig()
    errors = motion.measure(rig)
    assert all(found <= most for found, most in zip(errors, motion.ALLOWED)), errors
    markers = [
        Marker("eye", EYE),
        Marker("exhaust_L", engine.PIPE_MOUTH, engine.FLAME),
        Marker("exhaust_R", mirror(engine.PIPE_MOUTH), mirror(engine.FLAME)),
    ]
    export(folders.JACKAL / "jackal.glb", pieces(), markers, rig)
