"""The two images that all furniture shares: one for what is rigid, and one for cloth and netting.

Patches of bare material are pale, and take their colour from the vertices.
"""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

import fields
from fields import Field, mix, smoothstep
from furniture import printing

Size = tuple[int, int]

RIGID_IMAGE, RIGID_SIZE = "furniture.jpg", (2048, 1024)
CLOTH_IMAGE, CLOTH_SIZE = "cloth.png", (128, 2048)
CLOTH_COLOURS = 48
BARE_LEVEL = 0.75
GUTTER_PIXELS = 4
NOISE_PIXELS = 512
DUST = np.array([0.42, 0.26, 0.16])
RUST = np.array([0.2, 0.07, 0.03])


class Patch(NamedTuple):
    size: Size
    draw: Callable[[Size], Field]


@cache
def _noise(size: Size, longest: float, falloff: float = 0.6, stretch: float = 1.0) -> Field:
    """`stretch` above 1 draws it out along the rows, and below 1 down the columns."""
    random = np.random.default_rng([*size, int(longest)])
    made = fields.drawn_noise(random, NOISE_PIXELS, longest, 1.5, falloff, stretch)
    rows, columns = np.indices(size[::-1]) % NOISE_PIXELS
    return np.asarray(made[rows, columns, None])


def _down(size: Size) -> Field:
    return np.linspace(0.0, 1.0, size[1])[:, None, None]


def _bare(light: Field) -> Field:
    return np.asarray(BARE_LEVEL * np.exp(light) * np.ones(3))


def _weathered(draw: Callable[[Size], Field], size: Size) -> Field:
    """Bleached, streaked with dust and chipped."""
    colour = draw(size)
    colour = mix(colour, 0.6, 0.025 + 0.012 * _noise(size, 150)) * (1 + 0.03 * _noise(size, 40))
    film = smoothstep(0.0, 3.0, _noise(size, 30, 0.5, 0.15) + 2 * _down(size) ** 3)
    chips = smoothstep(2.4, 2.9, _noise(size, 14) + 0.4 * _noise(size, 120))
    return mix(colour, DUST, 0.22 * film + 0.6 * chips)


def _paint(size: Size) -> Field:
    return _weathered(lambda it: _bare(0.07 * _noise(it, 60) - 0.08), size)


def _concrete(size: Size) -> Field:
    pores = smoothstep(2.0, 2.8, _noise(size, 6))
    scuffs = smoothstep(0.9, 2.4, _noise(size, 24, 0.6, 12) - 9 * np.abs(_down(size) - 0.45) + 1)
    stains = 0.08 * _noise(size, 110, 0.4) + 0.06 * _noise(size, 26, 0.5, 0.12)
    return _bare(stains - 0.5 * pores - 1.2 * scuffs - 0.1)


def _striped_concrete(size: Size) -> Field:
    left = smoothstep(1.7, 1.2, _noise(size, 36, 0.5)) * (_down(size) < 0.58)
    return _concrete(size) * mix(np.array([0.66, 0.6, 0.52]), printing.hazard_stripes(size),
                                 0.85 * left)


def _wood(size: Size) -> Field:
    splits = smoothstep(1.3, 2.2, _noise(size, 9, 0.8, 30))
    return _bare(0.2 * _noise(size, 24, 0.2, 16) + 0.1 * _noise(size, 150) - 1.1 * splits - 0.15)


def _straw(size: Size) -> Field:
    stalks = 0.3 * _noise(size, 7, 0.0, 9) + 0.16 * _noise(size, 8, 0.0, 0.3)
    return np.asarray(_bare(stalks + 0.12 * _noise(size, 50, 0.8, 0.2) - 0.2) ** (0.9, 1.0, 1.25))


def _rusty(size: Size) -> Field:
    rust = smoothstep(0.7, 1.7, _noise(size, 50, 0.55) + 0.4 * _noise(size, 20, 0.5, 0.2))
    return mix(_paint(size), RUST * np.exp(0.3 * _noise(size, 9)), 0.85 * rust)


def _corrugated(size: Size) -> Field:
    return np.asarray(_rusty(size) * (0.8 + 0.2 * np.sin(np.arange(size[0]) * 0.8))[:, None])


def _banded(ground: printing.Ink, band: tuple[float, float], size: Size) -> Field:
    """With a white band between two shares of the way down."""
    within = (_down(size) > band[0]) & (_down(size) < band[1])
    inks = (np.where(within, printing.WHITE, ground) / 255) ** 2.2
    return np.asarray(0.85 * inks * np.ones((1, size[0], 1)))


def _drum(ground: printing.Ink, size: Size) -> Field:
    rims = sum(np.exp(-((_down(size) - it) / 0.025) ** 2) for it in (0.23, 0.53, 0.76, 1.0))
    rust = smoothstep(1.2, 2.0, _noise(size, 60, 0.5) + 1.5 * rims + (_down(size) < 0.23))
    return mix(_banded(ground, (0.54, 0.75), size), RUST, 0.85 * rust)


def _tyre(size: Size) -> Field:
    """The tread runs along its middle."""
    across, along = np.abs(_down(size) - 0.5), np.arange(size[0])[:, None] / size[0]
    zigzag = np.abs(along * 18 % 1 - 0.5)
    ribs = np.abs(across - 0.07 - 0.07 * zigzag) < 0.022
    lugs = (zigzag > 0.36) & (across > 0.1) & (across < 0.3)
    worn = smoothstep(0.7, 1.8, _noise(size, 30, 0.5, 3))
    return _bare(0.08 * _noise(size, 50) - 1.3 * (ribs | lugs) - 0.9 * worn)


def _printed(size: Size, draw: Callable[[Size], Field]) -> Patch:
    return Patch(size, partial(_weathered, draw))


def _with_alpha(colour: Field, alpha: Field | float) -> Field:
    return np.dstack([colour, np.broadcast_to(alpha, colour.shape[:2])])


def _feather(sponsor: printing.Sponsor, size: Size) -> Field:
    return _with_alpha(0.85 * np.rot90(printing.banner(size[::-1], sponsor)) + 0.02, 1.0)


def _chequers(size: Size) -> Field:
    rows, columns = np.indices(size[::-1])
    white = (rows * 4 // size[1] + columns * 6 // size[0]) % 2
    return _with_alpha((0.02 + 0.73 * white)[..., None] * np.ones(3), 1.0)


def _netting(size: Size) -> Field:
    rows, columns = np.indices(size[::-1])
    holes = ((rows % 16 - 7.5) / 5.0) ** 4 + ((columns % 8 - 3.5) / 3.0) ** 4 < 1
    return _with_alpha(_bare(np.zeros((*holes.shape, 1))), 1.0 - holes)


RIGID = {
    "start": _printed((2048, 192), printing.start_banner),
    **{f"banner_{number}": _printed((512, 128), partial(printing.banner, sponsor=sponsor))
       for number, sponsor in enumerate(printing.SPONSORS)},
    "chevrons": _printed((512, 256), printing.chevrons),
    "bend": _printed((256, 256), partial(printing.corner, turn_deg=80)),
    "hairpin": _printed((256, 256), partial(printing.corner, turn_deg=180)),
    "jump": _printed((256, 256), printing.jump),
    "paint": Patch((256, 256), _paint),
    "rusty": Patch((256, 256), _rusty),
    "corrugated": Patch((256, 256), _corrugated),
    "concrete": Patch((512, 192), _concrete),
    "striped_concrete": Patch((512, 192), _striped_concrete),
    "straw": Patch((384, 192), _straw),
    "wood": Patch((512, 96), _wood),
    "cone": _printed((128, 192), partial(_banded, printing.ORANGE, (0.33, 0.57))),
    "drum_blue": _printed((256, 256), partial(_drum, printing.BLUE)),
    "drum_red": _printed((256, 256), partial(_drum, printing.RED)),
    "tyre": Patch((384, 128), _tyre),
}
# Each fills the image's width, because cloth flutters by its U coordinate.
CLOTH = {
    **{f"feather_{number}": Patch((128, 448), partial(_feather, sponsor))
       for number, sponsor in enumerate(printing.SPONSORS)},
    "chequers": Patch((128, 64), _chequers),
    "cloth": Patch((128, 32), lambda it: _with_alpha(_bare(np.zeros((it[1], it[0], 1))), 1.0)),
    "netting": Patch((128, 160), _netting),
}


def _corners(patches: dict[str, Patch], width: int) -> dict[str, tuple[int, int]]:
    """Lays the patches out on shelves, in order."""
    corners, left, top, shelf = {}, 0, 0, 0
    for name, patch in patches.items():
        if left + patch.size[0] > width:
            left, top, shelf = 0, top + shelf, 0
        corners[name] = (left, top)
        left, shelf = left + patch.size[0], max(shelf, patch.size[1])
    return corners


def uvs_within(name: str, shares: Field) -> Field:
    """`shares` run from 0 to 1 across and down a patch."""
    patches, size = (RIGID, RIGID_SIZE) if name in RIGID else (CLOTH, CLOTH_SIZE)
    gutter = np.array([GUTTER_PIXELS if name in RIGID else 0.5, GUTTER_PIXELS])
    corner = _corners(patches, size[0])[name]
    return np.asarray((corner + gutter + shares * (patches[name].size - 2 * gutter)) / size)


def _drawn(patches: dict[str, Patch], size: Size, channels: int) -> Image.Image:
    pixels = np.full((size[1], size[0], channels), BARE_LEVEL / 2)
    for name, (left, top) in _corners(patches, size[0]).items():
        (wide, high), draw = patches[name]
        pixels[top:top + high, left:left + wide] = draw((wide, high))
    return Image.fromarray(np.round(np.clip(pixels, 0, 1) ** (1 / 2.2) * 255).astype(np.uint8))


def write_images(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _drawn(RIGID, RIGID_SIZE, 3).save(folder / RIGID_IMAGE, quality=68, optimize=True)
    cloth = _drawn(CLOTH, CLOTH_SIZE, 4).quantize(CLOTH_COLOURS, Image.FASTOCTREE)
    cloth.convert("RGBA").save(folder / CLOTH_IMAGE, optimize=True)
