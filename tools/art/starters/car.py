"""A plain buggy, with the named parts that docs/artists.md lists, in the game's axes."""

import math
from typing import Any

import bpy

from modelling.hardware import circle_of, drum, hoop, shifted, spring
from modelling.scene import Material, Node, add_object, to_blender
from modelling.shapes import (
    X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, across, ball, box, hull, lathe, mirror, tube,
)

HALF_TRACK_M = 0.95
HALF_WHEELBASE_M = 1.4
WHEEL_RADIUS_M = 0.45
ARM_M = 0.6
SPRING_M = 0.8
LINKAGE_X_M = 0.5  # clear of a front tyre at full lock
TOWER_Y_M = WHEEL_RADIUS_M + SPRING_M
ROOF_Y_M = 1.78
TUBE_M = 0.028
LUGS = 18
EMPTY_M = 0.15
EXHAUST = (0.24, 1.05, -2.1)

HUBS = {
    f"{axle}{hand}": (side * HALF_TRACK_M, WHEEL_RADIUS_M, end * HALF_WHEELBASE_M)
    for axle, end in (("F", 1), ("R", -1)) for hand, side in (("L", 1), ("R", -1))
}

PAINT = Material("paint", (0.0, 1.0, 0.0), 0.35)
WHITE = Material("white", (0.8, 0.8, 0.76), 0.35)
FRAME = Material("frame", (0.03, 0.03, 0.035), 0.45)
RUBBER = Material("rubber", (0.025, 0.024, 0.023), 0.85)
ALLOY = Material("alloy", (0.62, 0.62, 0.64), 0.38, 1.0)
COIL = Material("coil", (0.05, 0.16, 0.6), 0.35)
HEADLIGHT = Material("headlight", (1.0, 0.9, 0.7), 0.2)
BRAKE_LIGHT = Material("brake_light", (1.0, 0.02, 0.01), 0.2)


def _slab(*left_points: Point, bevel: float = 0.03) -> Shape:
    return hull(across(left_points), bevel)


def _wheel() -> Node:
    """Alike from both sides, so that one mesh serves all four."""
    made = Node("wheel_FL", HUBS["FL"], crease_deg=40)
    carcass = WHEEL_RADIUS_M - 0.025
    wall = [(0.12, 0.23), (0.16, 0.3), (0.155, 0.38), (0.11, carcass)]
    profile = [(-x, radius) for x, radius in wall] + wall[::-1]
    made.add(RUBBER, lathe(profile, X_AXIS, 2 * LUGS, capped=False))
    for row, x in enumerate((-0.105, 0.0, 0.105)):
        lug = box((x, WHEEL_RADIUS_M - 0.035, 0.0), (0.09, 0.065, 0.095))
        made.add(RUBBER, *(lug.turned(X_AXIS, 360 * (it + row / 2) / LUGS) for it in range(LUGS)))
    dish = [(0.1, 0.245), (0.14, 0.245), (0.14, 0.21), (0.06, 0.19), (0.08, 0.07), (0.13, 0.055),
            (0.13, 0.001)]
    made.add_both_sides(WHITE, lathe(dish, X_AXIS, 24, capped=False))
    made.add_both_sides(FRAME, *(drum(it, X_AXIS, 0.035, 0.02, 10)
                                 for it in circle_of((0.068, 0.0, 0.0), X_AXIS, 0.135, 6)))
    return made


def _add_cockpit(body: Node) -> None:
    seat = _slab((0.24, 0.85, -0.2), (0.24, 0.85, -0.5), (0.2, 1.42, -0.6), (0.2, 1.42, -0.48))
    dash = _slab((0.42, 0.88, 0.6), (0.42, 1.23, 0.6), (0.42, 1.21, 0.44), (0.42, 1.04, 0.4))
    boss, column = (0.0, 1.14, 0.2), (0.0, 0.3, -1.0)
    spokes = [tube([boss, it], 0.012) for it in circle_of(boss, column, 0.16, 3)]
    body.add(FRAME, seat, dash, hoop(boss, column, 0.16, 0.018, 20),
             tube([boss, (0.0, 1.07, 0.44)], 0.025), *spokes)
    body.add(COIL, _slab((0.2, 0.85, 0.0), (0.24, 0.85, -0.3), (0.24, 1.33, -0.44),
                         (0.22, 1.33, -0.24), bevel=0.06))
    body.add_both_sides(COIL, tube([(0.21, 1.26, -0.33), (0.28, 1.08, -0.08), (0.16, 1.14, 0.19)],
                                   0.045, 0.08))


def _add_engine(body: Node) -> None:
    """An air-cooled flat four."""
    body.add(FRAME, box((0.0, 0.98, -1.45), (0.3, 0.36, 0.66), 0.04))
    body.add(ALLOY, drum((0.0, 1.22, -1.45), Y_AXIS, 0.15, 0.09, 16),
             drum((0.0, 1.0, -1.79), Z_AXIS, 0.1, 0.04, 16))
    body.add_both_sides(ALLOY, *(box((0.17 + 0.035 * fin, 0.98, z), (0.014, 0.22, 0.24))
                                 for fin in range(6) for z in (-1.31, -1.59)))
    body.add_both_sides(ALLOY, tube([(0.24, 0.92, -1.6), (0.24, 0.92, -1.92), EXHAUST], 0.04, 0.1))


def _body() -> Node:
    made = Node("body", crease_deg=30)
    made.add(FRAME, _slab((0.4, 0.48, 1.6), (0.38, 0.56, 2.1), (0.38, 0.8, 2.1), (0.42, 0.9, 0.6),
                          (0.42, 0.48, -1.8), (0.42, 0.8, -1.9)))
    made.add_both_sides(PAINT, hull([
        (0.4, 0.52, 0.95), (0.4, 1.18, 0.85), (0.62, 0.52, 0.55), (0.7, 0.85, 0.55),
        (0.6, 1.15, 0.55), (0.4, 0.52, -0.72), (0.4, 1.26, -0.9), (0.64, 0.52, -0.6),
        (0.74, 0.88, -0.75), (0.62, 1.24, -0.85)], 0.025))
    _add_cockpit(made)
    _add_engine(made)
    made.add_both_sides(FRAME, drum((0.25, 0.86, 2.1), Z_AXIS, 0.095, 0.12, 16))
    made.add_both_sides(HEADLIGHT, drum((0.25, 0.86, 2.16), Z_AXIS, 0.078, 0.02, 16))
    made.add_both_sides(BRAKE_LIGHT, box((0.3, 0.72, -1.88), (0.18, 0.08, 0.06), 0.01))
    return made


def _cage() -> Node:
    made = Node("cage")
    front, rear = HALF_WHEELBASE_M, -HALF_WHEELBASE_M
    roof_y = ROOF_Y_M - TUBE_M
    made.add_both_sides(
        FRAME,
        tube([(0.52, 1.1, 0.72), (0.44, roof_y, 0.22), (0.44, roof_y, -0.72),
              (0.42, TOWER_Y_M, rear), (0.38, 0.78, -1.85)], TUBE_M, 0.1),
        tube([(0.54, 1.2, -0.75), (0.44, roof_y, -0.6)], TUBE_M),
        tube([(0.5, 1.14, 0.7), (0.42, TOWER_Y_M, front), (0.36, 0.85, 1.9)], TUBE_M, 0.08))
    for z in (front, rear):
        made.add(FRAME, tube(across([(LINKAGE_X_M + 0.06, TOWER_Y_M, z)]), TUBE_M),
                 tube(across([(LINKAGE_X_M + 0.08, WHEEL_RADIUS_M, z + ARM_M)]), 0.05))
    made.add(FRAME, tube(across([(0.36, 0.46, front + ARM_M), (0.36, 0.66, 2.26)]), TUBE_M, 0.08))
    return made


def _loose_parts() -> list[Node]:
    bonnet = Node("panel_bonnet", crease_deg=30)
    bonnet.add(PAINT, _slab((0.4, 0.74, 2.1), (0.34, 0.92, 2.06), (0.34, 1.12, 1.4),
                            (0.42, 1.24, 0.6), (0.44, 0.74, 0.6)))
    roof = Node("panel_roof", crease_deg=30)
    roof.add(PAINT, box((0.0, ROOF_Y_M, -0.25), (0.96, 0.04, 0.94), 0.012))
    bar = Node("light_bar")
    for x in (-0.3, -0.1, 0.1, 0.3):
        bar.add(FRAME, drum((x, ROOF_Y_M + 0.09, 0.2), Z_AXIS, 0.075, 0.09))
        bar.add(HEADLIGHT, drum((x, ROOF_Y_M + 0.09, 0.245), Z_AXIS, 0.06, 0.02))
    return [bonnet, roof, bar]


def _helmet() -> Node:
    made = Node("helmet", (0.0, 1.36, -0.3))
    made.add(WHITE, ball((0.0, 0.11, 0.0), 0.145))
    made.add(FRAME, ball((0.0, 0.12, 0.05), 0.115))
    return made


def _linkage(corner: str) -> list[Node]:
    """A trailing arm and its spring, each with its origin where it is hinged to the frame."""
    x, y, z = HUBS[corner]
    inboard = (math.copysign(LINKAGE_X_M, x), y, z)
    link = Node(f"link_{corner}", shifted(inboard, z=ARM_M))
    link.add(ALLOY, box((0.0, 0.0, -ARM_M / 2), (0.07, 0.11, ARM_M + 0.12), 0.02),
             tube([(0.0, 0.0, -ARM_M), (x - inboard[0], 0.0, -ARM_M)], 0.04))
    coil = Node(f"coil_{corner}", shifted(inboard, y=SPRING_M), crease_deg=70)
    coil.add(COIL, spring((0.0, -0.08, 0.0), (0.0, 0.1 - SPRING_M, 0.0), 0.055, 0.012, 9)[0])
    coil.add(ALLOY, tube([(0.0, 0.0, 0.0), (0.0, -SPRING_M, 0.0)], 0.022))
    return [link, coil]


def _add(node: Node) -> Any:
    """Its modifiers are applied, as an export leaves them out unless it is told otherwise."""
    made = add_object(node)
    bpy.context.view_layer.objects.active = made
    for name in made.modifiers.keys():
        bpy.ops.object.modifier_apply(modifier=name)
    return made


def _add_number() -> None:
    bpy.ops.mesh.primitive_plane_add(size=1, location=to_blender((0.0, ROOF_Y_M + 0.025, -0.3)))
    plate = bpy.context.object
    plate.name = "number"
    plate.scale = (0.64, 0.48, 1.0)
    plate.parent = bpy.data.objects["panel_roof"]
    plate.data.materials.append(bpy.data.materials["white"].copy())
    plate.active_material.name = "race_number"


def _add_empties() -> None:
    _add(Node("eye", (0.0, 1.5, -0.27))).empty_display_size = EMPTY_M
    for name, place in (("exhaust_L", EXHAUST), ("exhaust_R", mirror(EXHAUST))):
        made = _add(Node(name, place))
        made.rotation_euler = (math.radians(-35), 0.0, math.pi)
        made.empty_display_size = EMPTY_M


def add_car() -> None:
    for node in (_body(), _cage(), _helmet(), *_loose_parts()):
        _add(node)
    wheel = _add(_wheel())
    for corner, hub in HUBS.items():
        if corner != "FL":
            copy = wheel.copy()
            copy.name, copy.location = f"wheel_{corner}", to_blender(hub)
            bpy.context.scene.collection.objects.link(copy)
        for node in _linkage(corner):
            _add(node)
    _add_number()
    _add_empties()
    for lens in (HEADLIGHT, BRAKE_LIGHT):
        inputs = bpy.data.materials[lens.name].node_tree.nodes["Principled BSDF"].inputs
        inputs["Emission"].default_value = (*lens.colour, 1.0)
