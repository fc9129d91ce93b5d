"""Gathers shapes into named nodes with materials, and writes them with the stock glTF exporter."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Matrix

from modelling.shapes import ORIGIN, Point, Shape, joined

Colour = tuple[float, float, float]  # linear


@dataclass(frozen=True)
class Material:
    name: str
    colour: Colour
    roughness: float
    metallic: float = 0.0


@dataclass
class Node:
    """One mesh, whose shapes are given relative to `origin`. With none it only marks a place."""

    name: str
    origin: Point = ORIGIN
    crease_deg: float = 50.0
    tint: Callable[[Point], Colour] | None = None  # vertex colour by position
    parts: list[tuple[Material, Shape]] = field(default_factory=list)

    def add(self, material: Material, *shapes: Shape) -> None:
        self.parts += [(material, shape) for shape in shapes]

    def add_both_sides(self, material: Material, *shapes: Shape) -> None:
        self.add(material, *shapes, *(shape.mirrored() for shape in shapes))


def to_blender(point: Point) -> Point:
    return (point[0], -point[2], point[1])


TO_BLENDER = Matrix([to_blender(axis) for axis in Matrix.Identity(3)]).transposed().to_4x4()


def _blender_material(material: Material) -> Any:
    if material.name not in bpy.data.materials:
        made = bpy.data.materials.new(material.name)
        made.use_nodes = True
        made.use_backface_culling = True
        inputs = made.node_tree.nodes["Principled BSDF"].inputs
        inputs["Base Color"].default_value = (*material.colour, 1.0)
        inputs["Roughness"].default_value = material.roughness
        inputs["Metallic"].default_value = material.metallic
    return bpy.data.materials[material.name]


def _blender_mesh(node: Node) -> Any:
    materials = list(dict.fromkeys(material for material, _ in node.parts))
    whole = joined([shape for _, shape in node.parts])
    vertices, faces = whole.vertices, whole.faces
    slots = [materials.index(material) for material, shape in node.parts for _ in shape.faces]

    mesh = bpy.data.meshes.new(node.name)
    mesh.from_pydata([to_blender(vertex) for vertex in vertices], [], faces)
    for material in materials:
        mesh.materials.append(_blender_material(material))
    mesh.polygons.foreach_set("material_index", slots)
    mesh.polygons.foreach_set("use_smooth", [True] * len(faces))
    mesh.use_auto_smooth = True
    mesh.auto_smooth_angle = math.radians(node.crease_deg)
    if node.tint is not None:
        colours = mesh.color_attributes.new("tint", "FLOAT_COLOR", "POINT")
        mesh.color_attributes.active_color = colours
        mesh.color_attributes.render_color_index = 0
        for entry, vertex in zip(colours.data, vertices):
            entry.color = (*(min(value, 1.0) for value in node.tint(vertex)), 1.0)
    return mesh


def add_object(node: Node) -> Any:
    """Puts a node in Blender's scene and returns its object."""
    made = bpy.data.objects.new(node.name, _blender_mesh(node) if node.parts else None)
    made.location = to_blender(node.origin)
    if node.parts:
        # Large faces stay flat and the bevels between them take the curve.
        made.modifiers.new("normals", "WEIGHTED_NORMAL").keep_sharp = True
    bpy.context.scene.collection.objects.link(made)
    return made


def start_export() -> None:
    """Empties the scene, and readies the glTF exporter."""
    # Blender 3.4's glTF add-on uses an alias that numpy 1.24 does not have.
    setattr(numpy, "bool", bool)
    bpy.ops.wm.read_factory_settings(use_empty=True)


def export(path: Path, nodes: Sequence[Node]) -> None:
    """Writes a .glb that holds these nodes and nothing else."""
    start_export()
    for node in nodes:
        add_object(node)
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(filepath=str(path), export_apply=True)
