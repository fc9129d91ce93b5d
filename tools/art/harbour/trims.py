"""The atlas of all but containers: strips that repeat sideways and are tinted by the vertices.

A face takes the whole height of its strip, so the strip's edges are its bevels and its wear.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from fields import Field, smoothstep
from harbour import painting
from harbour.painting import GRIME, Panel, ribs

NAME, WIDTH, HEIGHT = "trims", 1024, 1024
PALE = 0.75
CHAIN_LINK_IMAGE, CHAIN_LINK_PIXELS = "chain_link.png", 64


def _edge_m(panel: Panel) -> Field:
    return np.asarray(np.minimum(panel.y, panel.height_m - panel.y))


def _seams(along: Field, pitch: float, width: float) -> Field:
    return 1 - smoothstep(0.0, width, np.abs((along + pitch / 2) % pitch - pitch / 2))


def _bevel(panel: Panel, width_m: float) -> Field:
    outer = np.clip(1 - _edge_m(panel) / width_m, 0, 1)
    panel.relief_m -= 0.6 * width_m * outer ** 2
    return np.asarray(outer)


def _steel(panel: Panel) -> None:
    edge, weld = _bevel(panel, 0.09), _seams(panel.x, 4, 0.03)
    panel.relief_m += 0.004 * weld + 0.0012 * panel.noise(120, 1.8)
    panel.paint(0.45 * smoothstep(-1, 2.5, panel.noise(120, 0.6, 4) + 1.5 * edge), GRIME)
    panel.shade(1 - 0.3 * weld)
    panel.roughness *= np.exp(0.15 * panel.noise(90))
    panel.corrode(0.27 + 0.3 * edge + 0.25 * weld, 3)


def _cladding(panel: Panel) -> None:
    crest, lap = ribs(panel.x, 0.375, 0.4), _seams(panel.y, 3, 0.06)
    panel.relief_m += 0.04 * crest + 0.002 * panel.noise(90, 1.8)
    sheets = panel.random.normal(0, 0.06, (4, 16))
    panel.shade((1 + sheets[(panel.y // 3).astype(int), (panel.x // 1.5).astype(int)])
                * (0.7 + 0.3 * crest) * (1 - 0.35 * lap))
    panel.occlusion *= (0.75 + 0.25 * crest) * (1 - 0.5 * smoothstep(7.6, 9.0, panel.y))
    panel.rain(0.3)
    panel.corrode(0.08 + 0.36 * lap + 0.3 * smoothstep(0.8, 0.0, panel.y), 22)


def _plating(panel: Panel) -> None:
    strake = panel.y // 2.25
    weld = np.maximum(_seams(panel.y, 2.25, 0.06), _seams(panel.x + 4 * strake, 8, 0.04))
    hollows = np.abs(np.sin(np.pi * panel.x) * np.sin(np.pi * panel.y / 2.25))
    panel.relief_m += 0.008 * weld - 0.012 * hollows + 0.002 * panel.noise(120, 1.8)
    panel.shade(1 - 0.25 * weld)
    panel.rain(0.4)
    panel.corrode(0.1 + 0.2 * weld + 0.45 * smoothstep(8.5, 9.0, panel.y), 45)


def _concrete(panel: Panel) -> None:
    joint = _seams(panel.x, 3, 0.025)
    ties = _seams(panel.x + 0.375, 0.75, 0.035) * _seams(panel.y + 0.375, 0.75, 0.04)
    _bevel(panel, 0.06)
    panel.relief_m += 0.0012 * panel.noise(20, 0.5) - 0.012 * (joint + ties)
    panel.shade(np.exp(0.07 * panel.noise(60, 0.2)) * (1 - 0.6 * np.maximum(joint, ties)))
    panel.rain(0.4)
    panel.paint(0.6 * smoothstep(0.5, 0.0, panel.y + 0.1 * panel.noise(70)), GRIME, 0.35)


def _shutter(panel: Panel) -> None:
    slat = ribs(panel.y, 0.25, 0.7)
    panel.relief_m += 0.03 * slat + 0.003 * panel.noise(120, 1.8)
    panel.shade(0.7 + 0.3 * slat)
    panel.rain(0.35)
    panel.corrode(0.1 + 0.4 * smoothstep(0.7, 0.0, panel.y), 6)


def _timber(panel: Panel) -> None:
    grain = panel.noise(14, 0.4, 14)
    panel.shade(np.exp(0.17 * grain + 0.12 * panel.noise(200) - 0.2 - 0.6 * _bevel(panel, 0.012)))
    panel.relief_m += 0.0003 * grain


def _hazard(panel: Panel) -> None:
    panel.colour *= (1.0, 0.66, 0.03)
    panel.paint(ribs(panel.x + panel.y, 0.75, 0.05), (0.02, 0.02, 0.02))
    panel.rain(0.4)
    panel.corrode(0.3 + 0.25 * _bevel(panel, 0.04), 4)


def _plain(panel: Panel) -> None:
    panel.shade(np.exp(0.06 * panel.noise(90)))
    panel.roughness *= np.exp(0.1 * panel.noise(90))


class Strip(NamedTuple):
    rows: int
    size_m: tuple[float, float]
    roughness: float
    upright: bool  # its top is a face's top; otherwise it runs the long way
    draw: Callable[[Panel], None]


STRIPS = {
    "cladding": Strip(256, (12, 9), 0.66, True, _cladding),
    "plating": Strip(224, (16, 9), 0.56, True, _plating),
    "concrete": Strip(160, (9, 1.5), 0.8, True, _concrete),
    "shutter": Strip(128, (16, 4), 0.48, True, _shutter),
    "steel": Strip(128, (8, 1), 0.48, False, _steel),
    "timber": Strip(48, (3, 0.14), 0.7, False, _timber),
    "hazard": Strip(48, (6, 0.3), 0.5, False, _hazard),
    "plain": Strip(32, (8, 0.25), 0.6, False, _plain),
}
GUTTER_ROWS = 3


def span(name: str) -> tuple[float, float]:
    """The V of a strip's foot and of its top."""
    above = sum(it.rows for it in list(STRIPS.values())[:list(STRIPS).index(name)])
    return (above + STRIPS[name].rows - GUTTER_ROWS) / HEIGHT, (above + GUTTER_ROWS) / HEIGHT


def _chain_link() -> Image.Image:
    size = CHAIN_LINK_PIXELS * 4
    wire = Image.new("L", (size, size))
    for ends in ((0, 0, size, size), (0, size, size, 0)):
        ImageDraw.Draw(wire).line(ends, 255, size // 13)
    return Image.merge("LA", [Image.new("L", wire.size, 190), wire]).reduce(4).convert("RGBA")


def save(folder: Path) -> None:
    random = np.random.default_rng(1)
    panels = []
    for strip in STRIPS.values():
        panels.append(Panel((WIDTH, strip.rows), strip.size_m, [PALE] * 3, strip.roughness, random))
        strip.draw(panels[-1])
    painting.save(folder, NAME, [[it] for it in panels])
    _chain_link().save(folder / CHAIN_LINK_IMAGE)
