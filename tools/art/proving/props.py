"""Writes the models under props/. Each stands on y = 0, and its words are read from both sides."""

import folders
from modelling.scene import Material, Node, export
from modelling.shapes import Y_AXIS, box, lathe, lettering, tube
from proving import layout
from proving.shrubs import shrub

STEEL = Material("steel", (0.55, 0.55, 0.56), 0.5, 0.8)
CONCRETE = Material("concrete", (0.58, 0.54, 0.48), 0.9)
BLACK = Material("black", (0.025, 0.025, 0.028), 0.7)
WHITE = Material("white", (0.8, 0.78, 0.72), 0.6)
ORANGE = Material("orange", (0.85, 0.2, 0.02), 0.6)

LETTERS_PROUD_M = 0.03

# Swelling the letters makes the outline of an M cross itself, so they are struck twice instead.
STRIKE_SHIFTS = (-0.035, 0.035)  # as shares of their height


def _hoarding(node: Node, words: str, size: tuple[float, float], middle_y: float,
              colours: tuple[Material, Material]) -> None:
    """A board with an orange rule under it."""
    (width, height), (ground, ink) = size, colours
    depth, rule, capitals = 0.2, 0.1 * height, 0.56 * height
    node.add(ground, box((0.0, middle_y, 0.0), (width, height, depth)))
    node.add(ORANGE, box((0.0, middle_y - (height + rule) / 2, 0.0), (width, rule, depth)))
    letters = lettering(words, capitals)
    for shift in STRIKE_SHIFTS:
        face = letters.moved((shift * capitals, middle_y, depth / 2 + LETTERS_PROUD_M))
        node.add(ink, face, face.turned(Y_AXIS, 180))


def _legs(node: Node, x: float, height: float, radius: float) -> None:
    node.add_both_sides(STEEL, tube([(x, 0.0, 0.0), (x, height, 0.0)], radius, sides=6))
    node.add_both_sides(CONCRETE, box((x, 0.1, 0.0), (5 * radius, 0.7, 7 * radius), 0.04))


def sign(title: str) -> list[Node]:
    """An arch over a lane."""
    node = Node("sign")
    width, height, middle_y = layout.LANE_WIDTH_M + 3.0, 2.6, 6.6
    _hoarding(node, title, (width, height), middle_y, (BLACK, WHITE))
    _legs(node, width / 2 + 0.12, middle_y + height / 2, 0.17)
    return [node]


def distance_board(distance_m: int) -> list[Node]:
    node = Node("board")
    width, height, middle_y = 7.0, 3.0, 3.3
    _hoarding(node, str(distance_m), (width, height), middle_y, (WHITE, BLACK))
    _legs(node, width / 2 + 0.06, middle_y + height / 2, 0.1)
    return [node]


def cone() -> list[Node]:
    node = Node("cone")
    node.add(BLACK, box((0.0, 0.02, 0.0), (0.52, 0.06, 0.52)))
    node.add(ORANGE, lathe([(0.05, 0.2), (0.42, 0.127)], Y_AXIS, 10, capped=False))
    node.add(WHITE, lathe([(0.42, 0.127), (0.62, 0.087)], Y_AXIS, 10, capped=False))
    node.add(ORANGE, lathe([(0.62, 0.087), (0.9, 0.032)], Y_AXIS, 10))
    return [node]


def marker_post() -> list[Node]:
    node = Node("marker_post", crease_deg=80.0)
    node.add(WHITE, lathe([(-0.4, 0.055), (0.9, 0.055)], Y_AXIS, sides=5, capped=False))
    node.add(ORANGE, lathe([(0.9, 0.06), (1.3, 0.06)], Y_AXIS, sides=5))
    return [node]


def build() -> None:
    models = {
        "cone": cone(),
        "marker_post": marker_post(),
        "shrub": shrub(1, (0.27, 0.29, 0.16)),
        **{f"sign_{lane.name}": sign(lane.title) for lane in layout.LANES},
        **{f"sign_{it.name}": sign(f"SLOPE {it.angle_deg}°") for it in layout.SLOPES},
        **{f"board_{it}": distance_board(it) for it in layout.BOARD_DISTANCES_M},
    }
    for name, nodes in models.items():
        export(folders.PROVING / "props" / f"{name}.glb", nodes)
