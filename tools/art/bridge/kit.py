"""Writes scenery/trestle.glb. Each part lies along +Z from its origin; see docs/tracks.md."""

import random
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bpy

import folders
from bridge import sheet
from bridge.joinery import Part
from bridge.sheet import BLEACHED, IRON, PAINTED, STONE, TARRED
from modelling.scene import Colour, start_export, to_blender

BAY_M = 6.0
STOREY_M = 6.5
DECK_M = 13.0
PLANK_TOP_Y = -0.025
PLANK_DEPTH_M = 0.11
DECK_DEPTH_M = 0.62  # as BRIDGE_DECK_DEPTH_M
POST_M = 0.46
ALONG_X = (1.0, 0.0, 0.0)


def _plank(part: Part) -> None:
    """Dust lies by the kerbs. It keeps its hidden sides, or coarse levels of detail would tear."""
    def worn(at: Any) -> Colour:
        edge = abs(2 * at.z / DECK_M - 1)
        shade = 0.62 + 0.3 * edge if at.y > PLANK_TOP_Y - 0.01 else 0.25 + 0.3 * edge**4
        return (shade, shade * (0.97 - 0.12 * edge**3), shade * (0.95 - 0.25 * edge**3))

    y = PLANK_TOP_Y - PLANK_DEPTH_M / 2
    start = part.chance.uniform(0.0, 0.16)
    part.beam(((0.0, y, start), (0.0, y, DECK_M - part.chance.uniform(0.0, 0.16))),
              (0.325, PLANK_DEPTH_M), BLEACHED, stations=(0.0, 0.5, 1.0), tint=worn)


def _board(part: Part) -> None:
    y = part.chance.uniform(-0.022, -0.012)
    part.beam(((0.0, y, 0.012), (0.0, y, BAY_M - 0.012)), (0.275, 0.06), BLEACHED,
              capped=False, hidden=(3,),
              tint=lambda at: (0.9, 0.84, 0.79) if at.y > y else (0.3, 0.28, 0.26))
    for z in (0.16, BAY_M - 0.16):
        part.panel((0.0, y + 0.033, z), (0.022, 0.0, 0.0), (0.0, 0.0, -0.022), IRON)


def _rail(part: Part) -> None:
    """Its face is at x = 0. The post is propped from an outrigger under the deck."""
    def dusty(at: Any) -> Colour:
        low = 1.0 - min(max(at.y / 0.7, 0.0), 1.0)
        return (1.0 - 0.1 * low, 1.0 - 0.24 * low, 1.0 - 0.36 * low)

    length, z = BAY_M / 2, 0.13
    sag = part.chance.uniform(-0.012, 0.012)
    part.beam(((0.14, 0.12, 0.0), (0.14, 0.12, length)), (0.28, 0.3), BLEACHED, bevel=0.035,
              capped=False, tint=dusty, hidden=(5,))
    for y in (0.6, 1.0):
        part.beam(((0.05, y, 0.0), (0.05, y + sag, length)), (0.1, 0.25), TARRED, capped=False)
        part.bolt((0.0, y, z), (-1.0, 0.0, 0.0))
    part.beam(((0.16, 1.33, 0.0), (0.16, 1.33 - sag, length)), (0.34, 0.11), [PAINTED], bevel=0.025,
              capped=False)
    part.beam(((0.22, -0.55, z), (0.22, 1.28, z)), (0.24, 0.24), TARRED, up=ALONG_X, capped=False)
    part.beam(((-0.3, -0.24, z), (1.35, -0.24, z)), (0.2, 0.2), TARRED)
    part.beam(((1.2, -0.2, z), (0.3, 1.0, z)), (0.13, 0.13), TARRED, capped=False)
    part.panel((-0.004, 0.13, z), (0.0, 0.0, 0.1), (0.0, 0.09, 0.0), IRON)


def _end_post(part: Part) -> None:
    """A stone pier with a stout painted post in it."""
    for low, high, width in ((-1.4, -0.5, 1.0), (-0.5, 0.4, 0.95), (0.4, 1.3, 0.85)):
        half, y = width / 2, (low + high) / 2
        for x, z in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            part.panel((x * half, y, z * half), (z * half, 0.0, -x * half),
                       (0.0, (high - low) / 2, 0.0), STONE)
        part.panel((0.0, high, 0.0), (half, 0.0, 0.0), (0.0, 0.0, -half), STONE)
    part.beam(((0.0, 1.3, 0.0), (0.0, 2.3, 0.0)), (0.4, 0.4), [PAINTED], up=ALONG_X)
    part.beam(((0.0, 2.02, 0.0), (0.0, 2.12, 0.0)), (0.43, 0.43), [IRON], up=ALONG_X)


def _stringer(part: Part) -> None:
    top = PLANK_TOP_Y - PLANK_DEPTH_M
    y = (top - DECK_DEPTH_M) / 2
    part.beam(((0.0, y, 0.0), (0.0, y, BAY_M)), (0.3, DECK_DEPTH_M + top), TARRED, capped=False,
              hidden=(1,))


def _girder(part: Part) -> None:
    """A plate girder with flanges and stiffeners."""
    part.beam(((0.0, -0.15, 0.0), (0.0, -0.15, BAY_M)), (0.08, 0.7), [IRON], capped=False)
    for y in (0.17, -0.5):
        part.beam(((0.0, y, 0.0), (0.0, y, BAY_M)), (0.4, 0.06), [IRON], capped=False)
    for z in (0.05, BAY_M / 2):
        part.beam(((0.0, -0.5, z), (0.0, 0.17, z)), (0.06, 0.34), [IRON], up=ALONG_X, capped=False)


def _sill(part: Part) -> None:
    part.beam(((0.0, 0.0, 0.0), (0.0, 0.0, 16.0)), (POST_M + 0.05, POST_M), TARRED)


def _post(part: Part) -> None:
    """An iron strap on each side ties it to the storey above."""
    def stained(at: Any) -> Colour:
        shade = 1.0 - 0.3 * at.z / STOREY_M
        return (shade, shade, shade)

    part.beam(((0.0, 0.0, 0.0), (0.0, 0.0, STOREY_M)), (POST_M, POST_M), TARRED + BLEACHED[:1],
              capped=False, tint=stained)
    for side in (1, -1):
        part.panel((0.0, side * (POST_M / 2 + 0.035), STOREY_M - 0.4), (0.0, 0.0, 0.4),
                   (side * 0.08, 0.0, 0.0), IRON)


def _brace(part: Part) -> None:
    """It lies flat, facing +Y, with a washer where it is bolted."""
    part.beam(((0.0, 0.0, -0.25), (0.0, 0.0, 7.5)), (0.3, 0.11), BLEACHED + TARRED[:1],
              capped=False)
    part.panel((0.0, 0.062, 0.05), (0.07, 0.0, 0.0), (0.0, 0.0, -0.07), IRON)


def _footing(part: Part) -> None:
    """Deep enough to meet the ground on the low side of a steep slope."""
    top, bottom, depth = 0.45, 0.95, 2.7
    for x, z in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        for course in range(3):
            corners, uvs = [], []
            for side, down in ((-1, 1), (1, 1), (1, 0), (-1, 0)):
                share = (course + down) / 3
                half = top + (bottom - top) * share
                corners.append(((x + side * z) * half, -depth * share, (z - side * x) * half))
                uvs.append((0.3 * course + side * half / sheet.LENGTH_M, STONE.v(down)))
            part.face(corners, uvs, lambda _: (1.0, 1.0, 1.0))
    part.panel((0.0, 0.0, 0.0), (top, 0.0, 0.0), (0.0, 0.0, -top), STONE)


def _abutment(part: Part) -> None:
    """A stepped stone wall under the deck's end, with a timber sill where the road meets it."""
    length, course = 16.0, 0.9
    part.beam(((-0.1, -0.19, 1.4), (-0.1, -0.19, length - 1.4)), (0.45, 0.4), TARRED, bevel=0.03)
    for step in range(7):
        front, top = 2.3 + 0.14 * step, -DECK_DEPTH_M - course * step
        y, back = top - course / 2, -1.0
        middle, half = (front + back) / 2, (front - back) / 2
        part.panel((front, y, length / 2), (0.0, 0.0, -length / 2), (0.0, course / 2, 0.0), STONE)
        part.panel((middle, top, length / 2), (0.0, 0.0, length / 2), (half, 0.0, 0.0), STONE)
        for z, out in ((0.0, -1), (length, 1)):
            part.panel((middle, y, z), (out * half, 0.0, 0.0), (0.0, course / 2, 0.0), STONE)


PARTS: dict[str, tuple[Callable[[Part], None], int]] = {  # and how many variants
    "plank": (_plank, 8), "board": (_board, 6), "rail": (_rail, 4), "end_post": (_end_post, 1),
    "stringer": (_stringer, 2), "girder": (_girder, 1), "sill": (_sill, 3), "post": (_post, 5),
    "brace": (_brace, 6), "footing": (_footing, 1), "abutment": (_abutment, 1),
}


def _material(folder: Path) -> Any:
    colour_path, normal_path = folder / "trestle_colour.jpg", folder / "trestle_normal.jpg"
    sheet.write(colour_path, normal_path)
    material = bpy.data.materials.new("trestle")
    material.use_nodes = True
    material.use_backface_culling = True
    nodes, links = material.node_tree.nodes, material.node_tree.links
    inputs = nodes["Principled BSDF"].inputs
    inputs["Roughness"].default_value = 0.85
    colour, normal = nodes.new("ShaderNodeTexImage"), nodes.new("ShaderNodeTexImage")
    colour.image = bpy.data.images.load(str(colour_path))
    normal.image = bpy.data.images.load(str(normal_path))
    normal.image.colorspace_settings.name = "Non-Color"
    bump = nodes.new("ShaderNodeNormalMap")
    links.new(colour.outputs["Color"], inputs["Base Color"])
    links.new(normal.outputs["Color"], bump.inputs["Color"])
    links.new(bump.outputs["Normal"], inputs["Normal"])
    return material


def _add_object(part: Part, material: Any, place: int) -> None:
    mesh = bpy.data.meshes.new(part.name)
    mesh.from_pydata([to_blender(corner) for corner in part.corners], [], part.faces)
    mesh.materials.append(material)
    for entry, uv in zip(mesh.uv_layers.new().data, part.uvs):
        entry.uv = uv
    colours = mesh.color_attributes.new("tint", "FLOAT_COLOR", "POINT")
    mesh.color_attributes.active_color = colours
    mesh.color_attributes.render_color_index = 0
    for entry, colour in zip(colours.data, part.colours):
        entry.color = (*colour, 1.0)
    made = bpy.data.objects.new(part.name, mesh)
    made.location = (2.0 * place, 0.0, 0.0)
    bpy.context.scene.collection.objects.link(made)


def build() -> None:
    start_export()
    chance = random.Random(1)
    path = folders.ASSETS / "scenery" / "trestle.glb"
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        material = _material(Path(folder))
        for name, (make, variants) in PARTS.items():
            for variant in range(variants):
                part = Part(f"{name}.{variant:03}" if variant else name, chance)
                make(part)
                _add_object(part, material, len(bpy.data.objects))
        bpy.ops.export_scene.gltf(filepath=str(path))
