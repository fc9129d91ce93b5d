"""Assembles the side-by-side at mid travel, standing on y = 0, and writes gecko.glb."""

import folders
from gecko import cockpit, engine, livery, mainframe, panels, suspension
from gecko.dimensions import FRONT, FRONT_HUB, REAR_HUB, SEAT, WHEEL
from modelling import clearance, crew, wheel
from modelling.rig import Rig
from modelling.twins import folded
from modelling.vehicle import export, eye_and_exhausts


def rig() -> Rig:
    made = Rig()
    suspension.add_bones(made)
    crew.add_bones(made, SEAT, FRONT.rack_stroke)
    return made


def build() -> None:
    markers = eye_and_exhausts(crew.eye(SEAT), engine.PIPE_MOUTH, engine.FLAME)
    wheels, bodywork = wheel.pieces(WHEEL, FRONT_HUB, REAR_HUB), panels.pieces()
    chassis = [*mainframe.pieces(), *mainframe.lamps(), *cockpit.pieces()]
    linkages = suspension.pieces()
    touches = [*suspension.touches(), *crew.touches(SEAT),
               clearance.Touch("panel_roof", clearance.FRAME, [mainframe.BAR_FOOT], 0.12)]
    clearance.check([*chassis, *linkages, *wheels], bodywork, rig(), touches)
    body = [*chassis, *bodywork, *(it for piece in linkages for it in folded(piece))]
    livery.paint(body)
    export(folders.GECKO / "gecko.glb", [*body, *wheels], markers, rig())
