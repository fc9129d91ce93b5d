"""Spectators: a sheet of painted figures, and the crossed cards that show one of them."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import fields
from fields import Field, Random
from harbour.materials import Finish, Material
from harbour.model import Model

IMAGE = "crowd.png"
CARD = Finish("plain", (1.0, 1.0, 1.0), Material("crowd", "", 0.7))
COLUMNS, ROWS, CELL_PIXELS, CELL_M = 16, 2, (64, 128), (1.15, 2.3)
FINENESS, PALETTE = 4, 96
CARD_YAWS_DEG = (-42, 42)

COATS = ("#23262e", "#1f2f4d", "#17171a", "#4a4334", "#55595e", "#27402f", "#7a2019", "#2c2c38",
         "#2b5582", "#b8541a", "#9a978c", "#b99a22", "#1b1d21", "#3a2a22")
TROUSERS = ("#1d2636", "#141416", "#2c3a52", "#38362f")
SKINS = ("#c9957a", "#b98263", "#d4a68c", "#7a4e36", "#573524")
HAIRS = ("#17120e", "#3a2818", "#6e5636", "#77746f")
# An elbow and a hand, out from the middle and up: in a pocket, folded, clapping, filming, on a
# hip, waving and cheering.
ARMS = (
    ((0.27, 1.13), (0.15, 0.95)), ((0.25, 1.13), (-0.1, 1.2)), ((0.26, 1.15), (0.03, 1.33)),
    ((0.27, 1.27), (0.08, 1.56)), ((0.36, 1.16), (0.2, 1.0)), ((0.4, 1.5), (0.37, 1.82)),
    ((0.31, 1.7), (0.37, 2.0)),
)
POSES = ((0, 0), (0, 0), (1, 1), (1, 1), (2, 2), (3, 3), (0, 3), (0, 4), (0, 5), (0, 6), (6, 6))

Place = tuple[float, float]


class _Figure:
    """Drawn in metres from between its feet, and swayed on to one hip."""

    def __init__(self, random: Random) -> None:
        self.image = Image.new("RGBA", (CELL_PIXELS[0] * FINENESS, CELL_PIXELS[1] * FINENESS))
        self.draw = ImageDraw.Draw(self.image)
        self.scale = self.image.height / CELL_M[1]
        self.girth = random.uniform(0.88, 1.1) * random.choice([-1, 1])
        self.sway_m = random.uniform(0.0, 0.05)

    def _pixel(self, x: float, y: float) -> Place:
        across_m = self.girth * (x + self.sway_m * np.sin(2.2 * y))
        return (CELL_M[0] / 2 + across_m) * self.scale, (CELL_M[1] - y) * self.scale

    def oval(self, at: Place, half_width_m: float, half_height_m: float, colour: str) -> None:
        x, y = self._pixel(*at)
        across, up = half_width_m * self.scale, half_height_m * self.scale
        self.draw.ellipse((x - across, y - up, x + across, y + up), colour)

    def limb(self, joints: list[Place], radii_m: list[float], colour: str) -> None:
        for start, end, first, last in zip(joints, joints[1:], radii_m, radii_m[1:]):
            for x, y, radius in np.linspace((*start, first), (*end, last), 14):
                self.oval((x, y), radius, radius, colour)

    def mirrored(self, half: list[Place], colour: str) -> None:
        outline = [*half, *((-x, y) for x, y in half[::-1])]
        self.draw.polygon([self._pixel(*it) for it in outline], colour)


def _darker(colour: str) -> str:
    return "#" + bytes(it * 3 // 4 for it in bytes.fromhex(colour[1:])).hex()


def _head(figure: _Figure, coat: str, skin: str, random: Random) -> None:
    turn, wear = random.uniform(-0.03, 0.03), random.choice(["hood", "cap", "hair", "long"])
    hair = random.choice(HAIRS)
    figure.oval((0, 1.5), 0.085, 0.05, _darker(coat))
    if wear == "hood":
        figure.oval((0, 1.64), 0.125, 0.155, coat)
    else:
        figure.oval((0, 1.61 if wear == "long" else 1.66), 0.095, 0.16 if wear == "long" else 0.11,
                    hair)
    figure.oval((turn, 1.62), 0.07, 0.092, _darker(skin))
    figure.oval((1.4 * turn, 1.605), 0.05, 0.055, skin)
    if wear == "cap":
        figure.oval((turn / 2, 1.72), 0.1, 0.065, random.choice(COATS))


def _person(coat: str, random: Random) -> Image.Image:
    figure, skin, trousers = _Figure(random), random.choice(SKINS), random.choice(TROUSERS)
    for side in (-1, 1):
        foot = side * random.uniform(0.08, 0.19)
        figure.limb([(side * 0.085, 0.92), (0.5 * foot + side * 0.05, 0.5), (foot, 0.09)],
                    [0.1, 0.072, 0.052], trousers)
        figure.oval((1.1 * foot, 0.05), 0.075, 0.05, "#121212")
    hem = random.uniform(0.68, 0.92)
    figure.mirrored([(0.06, 1.53), (0.2, 1.45), (0.215, 1.3), (0.185, 1.08), (0.21, hem)], coat)
    if random.random() < 0.4:
        figure.mirrored([(0.21, 1.38), (0.21, 1.28)], random.choice(COATS))
    figure.mirrored([(0.012, 1.5), (random.choice([0.012, 0.06]), hem)], random.choice(COATS))
    _head(figure, coat, skin, random)
    for side, arm in zip((-1, 1), POSES[random.integers(len(POSES))]):
        elbow, hand = ((side * x, y) for x, y in ARMS[arm])
        figure.limb([(side * 0.185, 1.41), elbow, hand], [0.068, 0.058, 0.042], _darker(coat))
        if arm > 1:
            figure.oval(hand, 0.038, 0.046, skin)
    return figure.image.resize(CELL_PIXELS, Image.LANCZOS)


def save(folder: Path) -> None:
    random = np.random.default_rng(5)
    people = [np.asarray(_person(COATS[it % len(COATS)], random)) for it in range(ROWS * COLUMNS)]
    sheet = np.vstack([np.hstack(people[it:it + COLUMNS]) for it in range(0, len(people), COLUMNS)])
    colour, cover = sheet[..., :3] / 255, sheet[..., 3] > 127
    rounded = (np.roll(cover, 2, axis=1) & np.roll(cover, -2, axis=1))[..., None]
    folds = np.exp(0.1 * fields.noise(random, sheet.shape[1], 14, 4, 0.7)[:len(sheet), :, None])
    # What is cut away is a coat's grey, as the smaller mips mix it in.
    colour = np.where(cover[..., None], colour * folds * (0.8 + 0.25 * rounded), 0.2)
    Image.fromarray(fields.to_bytes(np.dstack([colour, cover]))).quantize(PALETTE).save(
        folder / IMAGE, optimize=True)


def add_person(model: Model, at: Field, random: Random) -> None:
    """Standing, and facing about +Z."""
    row, column = divmod(int(random.integers(ROWS * COLUMNS)), COLUMNS)
    size, turn_deg = random.uniform(0.9, 1.06), random.normal(0, 14)
    corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    uvs = [((column + right) / COLUMNS, (row + 0.995 - 0.99 * up) / ROWS) for right, up in corners]
    for yaw in np.radians(np.array(CARD_YAWS_DEG) + turn_deg):
        across = size * CELL_M[0] * np.array([np.cos(yaw), 0, -np.sin(yaw)])
        model.face([at + (right - 0.5) * across + (0, up * size * CELL_M[1], 0)
                    for right, up in corners], CARD, uvs)
