"""A lap of road from one curve, by the steps of docs/artists.md. Places are in Blender's axes."""

import math
from typing import Any

import bpy

from folders import ASSETS

RADIUS_M = 100
HALF_WIDTH_M = 6
RESOLUTION = 32
ROUTE_NODES = 16
START_NODE = 15  # on the longest straight, with room behind it for the grid
REPEATS = (130, 2)  # of the image, along the road and across it

# Where each of the circle's points is dragged to, in the curve's own order.
POINTS = [(-130, 0, 0), (-110, 80, 2), (-20, 95, 6), (20, 35, 4), (105, 45, 1), (120, -45, 0),
          (30, -85, 3), (-95, -90, 0)]


def _add_road() -> Any:
    bpy.ops.curve.primitive_bezier_circle_add(radius=RADIUS_M)
    road = bpy.context.object
    road.name = "ground"
    road.data.resolution_u = RESOLUTION
    road.data.twist_mode = "Z_UP"
    road.data.extrude = HALF_WIDTH_M
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.curve.select_all(action="SELECT")
    bpy.ops.transform.tilt(value=math.radians(90))
    bpy.ops.curve.subdivide()
    bpy.ops.curve.handle_type_set(type="AUTOMATIC")
    bpy.ops.object.mode_set(mode="OBJECT")
    for point, place in zip(road.data.splines[0].bezier_points, POINTS):
        point.co = place
    return road


def _image_node(nodes: Any, name: str) -> Any:
    """The image is kept in the file, so that a copy of that works anywhere."""
    content = (ASSETS / "scenery" / "modules" / name).read_bytes()
    node = nodes.new("ShaderNodeTexImage")
    node.image = bpy.data.images.new(name, 1, 1)
    node.image.pack(data=content, data_len=len(content))
    node.image.filepath_raw = f"//{name}"
    node.image.source = "FILE"
    return node


def _add_surface(road: Any) -> None:
    material = bpy.data.materials.new("dirt")
    material.use_nodes = True
    road.data.materials.append(material)
    nodes, links = material.node_tree.nodes, material.node_tree.links
    shader = nodes["Principled BSDF"]
    shader.inputs["Roughness"].default_value = 1.0

    coordinates, mapping = nodes.new("ShaderNodeTexCoord"), nodes.new("ShaderNodeMapping")
    mapping.inputs["Rotation"].default_value = (0.0, 0.0, math.radians(90))
    mapping.inputs["Scale"].default_value = (*REPEATS, 1.0)
    links.new(coordinates.outputs["UV"], mapping.inputs["Vector"])
    colour, relief = _image_node(nodes, "dirt_colour.jpg"), _image_node(nodes, "dirt_normal.jpg")
    relief.image.colorspace_settings.name = "Non-Color"
    normal = nodes.new("ShaderNodeNormalMap")
    for image in (colour, relief):
        links.new(mapping.outputs["Vector"], image.inputs["Vector"])
    links.new(colour.outputs["Color"], shader.inputs["Base Color"])
    links.new(relief.outputs["Color"], normal.inputs["Color"])
    links.new(normal.outputs["Normal"], shader.inputs["Normal"])
    for node, place in ((coordinates, (-950, 150)), (mapping, (-750, 150)), (colour, (-500, 300)),
                        (relief, (-500, -100)), (normal, (-200, -200))):
        node.location = place


def _add_route(road: Any) -> None:
    """Copies of one empty, as seen from above: the game finds their heights."""
    edges = road.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh().vertices
    middles = [(edges[it].co + edges[it + 1].co) / 2 for it in range(0, len(edges), 2)]
    bpy.ops.object.empty_add(type="PLAIN_AXES", radius=HALF_WIDTH_M / 2)
    bpy.context.object.name = "road_000"
    bpy.context.object.show_in_front = True
    places = middles[::len(middles) // ROUTE_NODES]
    for index, middle in enumerate(places[START_NODE:] + places[:START_NODE]):
        if index > 0:
            bpy.ops.object.duplicate()
        bpy.context.object.location = (round(middle.x), round(middle.y), 0.0)


def add_track() -> None:
    road = _add_road()
    _add_surface(road)
    _add_route(road)
