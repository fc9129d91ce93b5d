"""Turns pieces and a rig into textured, skinned objects, for the stock glTF exporter."""

import math
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Euler, Matrix, Vector

from modelling import wear, weathering
from modelling.gltf import face_areas, triangulated
from modelling.pieces import Finish, Part, Piece
from modelling.repack import repack
from modelling.rig import Rig, add_armature
from modelling.scene import TO_BLENDER, start_export, to_blender
from modelling.shapes import Point, mirror

CREASE_DEG = 62.0  # six-sided hoses stay round
BOX_AXES = ((2, 1), (2, 0), (0, 1))  # by the axis that a face is nearest to
SLENDER_GIRTH_M = 0.6
ASKEW = Euler((0.6, 0.7, 0.3)).to_matrix()  # so that no flat face is seen edge on

_write_images = cache(wear.write_images)


@dataclass(frozen=True)
class Marker:
    """An empty node, whose +Z lies along `direction`."""

    name: str
    place: Point
    direction: Point = (0.0, 0.0, 1.0)


def eye_and_exhausts(eye: Point, left_mouth: Point, flame: Point) -> list[Marker]:
    return [Marker("eye", eye), Marker("exhaust_L", left_mouth, flame),
            Marker("exhaust_R", mirror(left_mouth), mirror(flame))]


def _occlusion_input(nodes: Any) -> Any:
    """Blender's shader has none, so the exporter looks for a group of this name."""
    name = "glTF Material Output"
    if name not in bpy.data.node_groups:
        bpy.data.node_groups.new(name, "ShaderNodeTree").inputs.new("NodeSocketFloat", "Occlusion")
    group = nodes.new("ShaderNodeGroup")
    group.node_tree = bpy.data.node_groups[name]
    return group.inputs["Occlusion"]


def _material(module: str, finish: Finish, folder: Path) -> Any:
    name = finish.material or f"{module}_{finish.surface.name}"
    if name in bpy.data.materials:
        return bpy.data.materials[name]
    made = bpy.data.materials.new(name)
    made.use_nodes = made.use_backface_culling = True
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    inputs = nodes["Principled BSDF"].inputs
    if any(finish.glow):
        inputs["Emission"].default_value = (*finish.glow, 1.0)
        inputs["Base Color"].default_value = (*(finish.colour or finish.glow), 1.0)
        inputs["Roughness"].default_value = 0.15
        return made
    colour, normal, metal_rough = sources = [nodes.new("ShaderNodeTexImage") for _ in range(3)]
    for source, path in zip(sources, _write_images(finish.surface, folder)):
        source.image = bpy.data.images.load(str(path), check_existing=True)
        source.image.colorspace_settings.name = "sRGB" if source is colour else "Non-Color"
    bumps, channels = nodes.new("ShaderNodeNormalMap"), nodes.new("ShaderNodeSeparateColor")
    link(colour.outputs["Color"], inputs["Base Color"])
    link(normal.outputs["Color"], bumps.inputs["Color"])
    link(bumps.outputs["Normal"], inputs["Normal"])
    link(metal_rough.outputs["Color"], channels.inputs["Color"])
    link(channels.outputs["Green"], inputs["Roughness"])
    link(channels.outputs["Blue"], inputs["Metallic"])
    if finish.surface.occluded:
        link(channels.outputs["Red"], _occlusion_input(nodes))
    return made


def _from_blender(point: Point) -> Point:
    return (point[0], point[2], -point[1])


def _is_slender(part: Part) -> bool:
    vertices, triangles = triangulated(part.shape)
    area = numpy.linalg.norm(face_areas(vertices[triangles]), axis=1).sum()
    return not part.finish.surface.boxed and bool(
        area < SLENDER_GIRTH_M * numpy.linalg.norm(numpy.ptp(vertices, axis=0)))


def _project(mesh: Any, piece: Piece) -> None:
    """Box mapping, unless a part has its own.

    Its seams double vertices, so bolts and hoses, which are too thin to show stretching, have none.
    """
    owners = [(part, index, slender)
              for part in piece.parts for slender in [_is_slender(part)]
              for index in range(len(part.shape.vertices))]
    coordinates: list[float] = []
    for face in mesh.polygons:
        normal = _from_blender(face.normal)
        across, up = BOX_AXES[max(range(3), key=lambda axis: abs(normal[axis]))]
        for vertex in face.vertices:
            part, index, slender = owners[vertex]
            surface, point = part.finish.surface, part.shape.vertices[index]
            if part.uvs:
                coordinates += part.uvs[index]
            elif slender:
                coordinates += (ASKEW @ Vector(point) / surface.tile_m)[:2]
            else:
                coordinates += (point[across] / surface.tile_m, point[up] / surface.tile_m)
    mesh.uv_layers.new().data.foreach_set("uv", coordinates)


def _mesh(piece: Piece, tree: Any, folder: Path) -> Any:
    vertices: list[Point] = []
    faces: list[list[int]] = []
    finishes: list[Finish] = []
    slots: list[int] = []
    mesh = bpy.data.meshes.new(piece.name)
    for part in piece.parts:
        material = _material(piece.module, part.finish, folder)
        if material.name not in mesh.materials:
            mesh.materials.append(material)
        faces += [[len(vertices) + corner for corner in face] for face in part.shape.faces]
        slots += [mesh.materials.find(material.name)] * len(part.shape.faces)
        vertices += part.shape.vertices
        finishes += [part.finish] * len(part.shape.vertices)
    mesh.from_pydata([to_blender(vertex) for vertex in vertices], [], faces)
    mesh.polygons.foreach_set("material_index", slots)
    mesh.polygons.foreach_set("use_smooth", [True] * len(faces))
    mesh.use_auto_smooth = True
    mesh.auto_smooth_angle = math.radians(CREASE_DEG)
    _project(mesh, piece)
    weathering.weather(mesh, piece, finishes, tree)
    return mesh


def _skin(made: Any, piece: Piece, armature: Any) -> None:
    def group(bone: str) -> Any:
        assert bone in armature.data.bones, f"{piece.name} names the unknown bone '{bone}'"
        return made.vertex_groups.get(bone) or made.vertex_groups.new(name=bone)

    first = 0
    for part in piece.parts:
        count = len(part.shape.vertices)
        group(part.bone).add(range(first, first + count), 1.0, "REPLACE")
        for vertex, weight in enumerate(part.far_weights, first):
            group(part.bone).add([vertex], 1.0 - weight, "REPLACE")
            group(part.far_bone).add([vertex], weight, "REPLACE")
        first += count
    made.parent = armature
    made.modifiers.new("skin", "ARMATURE").object = armature


def _hang(made: Any, bone: str, armature: Any) -> None:
    """Blender hangs a child from its bone's tail."""
    carrier = armature.data.bones[bone]
    made.parent, made.parent_type, made.parent_bone = armature, "BONE", bone
    tail = carrier.matrix_local @ Matrix.Translation((0.0, carrier.length, 0.0))
    made.matrix_parent_inverse = tail.inverted()


def _add_object(name: str, place: Point, mesh: Any) -> Any:
    made = bpy.data.objects.new(name, mesh)
    made.location = to_blender(place)
    bpy.context.scene.collection.objects.link(made)
    return made


def _with_weighted_normals(mesh: Any) -> Any:
    """Large faces stay flat and the bevels between them take the curve."""
    holder = _add_object("holder", (0.0, 0.0, 0.0), mesh)
    holder.modifiers.new("normals", "WEIGHTED_NORMAL").keep_sharp = True
    bpy.context.view_layer.objects.active = holder
    bpy.ops.object.modifier_apply(modifier="normals")
    bpy.data.objects.remove(holder)
    return mesh


def export(path: Path, pieces: Sequence[Piece], markers: Sequence[Marker], rig: Rig) -> None:
    start_export()
    armature = add_armature(rig)
    body = weathering.occluder([piece for piece in pieces if not piece.spins])
    for marker in markers:
        turn = Vector(to_blender(marker.direction)).to_track_quat("-Y", "Z")
        _add_object(marker.name, marker.place, None).rotation_euler = turn.to_euler()
    meshes: dict[int, Any] = {}
    with tempfile.TemporaryDirectory() as folder:
        for piece in pieces:
            # Pieces that share their parts share a mesh, which keeps the file small.
            if id(piece.parts) not in meshes:
                tree = weathering.occluder([piece], in_place=False) if piece.spins else body
                mesh = _mesh(piece, tree, Path(folder))
                meshes[id(piece.parts)] = _with_weighted_normals(mesh)
            made = _add_object(piece.name, piece.origin, meshes[id(piece.parts)])
            if piece.pose is not None:
                pose = TO_BLENDER @ piece.pose.to_4x4() @ TO_BLENDER.inverted()
                made.matrix_basis = made.matrix_basis @ pose
            if piece.parts[0].bone:
                _skin(made, piece, armature)
            elif piece.carrier:
                _hang(made, piece.carrier, armature)
        path.parent.mkdir(parents=True, exist_ok=True)
        bpy.ops.export_scene.gltf(filepath=str(path))
    repack(path)
