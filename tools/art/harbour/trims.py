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
from harbour.painting import GRIME, OLD_RUST, RUST, Panel, ribs, run_down

NAME, WIDTH, HEIGHT = "trims", 1024, 1408
PALE = 0.75
ROOMS = 12  # side by side in their strip, each a square metre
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


def _topsides(panel: Panel) -> None:
    """A ship's side in its own colours, so that rust can be paler than the paint."""
    panel.colour[:] = (0.03, 0.085, 0.17)
    strake = panel.y // 1.5
    plates = panel.random.normal(0, 0.13, (5, 9))
    along = (panel.x + 3 * strake) % panel.width_m
    panel.shade(1 + plates[strake.astype(int), (along // 8).astype(int)])
    weld = np.maximum(_seams(panel.y, 1.5, 0.05), _seams(along, 8, 0.06))
    hollows = np.abs(np.sin(np.pi * panel.x / 2) * np.sin(np.pi * panel.y / 1.5))
    panel.relief_m += 0.012 * weld - 0.025 * hollows
    panel.shade(np.exp(0.12 * panel.noise(200, 1.0)) * (1 - 0.4 * weld))
    panel.paint(panel.within(-1, 5.05, panel.width_m + 1, 5.3), (0.6, 0.6, 0.56))
    fendered = panel.noise(40, 0.5, 16) + 0.7 * panel.noise(200) - 0.55 * panel.y
    panel.paint(0.7 * smoothstep(0.4, 1.6, fendered), (0.14, 0.15, 0.15), 0.75)
    panel.paint(0.8 * smoothstep(1.3, 2.0, fendered), RUST, 0.8)
    scuppers = _seams(panel.x + 1, 4, 0.4) * panel.within(-1, 5.5, panel.width_m + 1, 5.75)
    weeping = panel.random.uniform(0.2, 1.2, 9)[((panel.x + 3) // 4).astype(int)] ** 2
    fading = np.exp(-1 / (60 * np.exp(0.8 * panel.noise(10, 0.3)[0])))
    panel.paint(np.minimum(run_down(scuppers * weeping, fading), 0.85), (0.27, 0.11, 0.035), 0.75)
    panel.paint(smoothstep(0.3, 0.5, scuppers), OLD_RUST)


def _room(panel: Panel, left: float) -> None:
    """Dimmer away from its ceiling light, with furniture against that and perhaps a blind."""
    random, inside = panel.random, panel.within(left, -1, left + 1, 2)
    lamp_x = left + random.uniform(0.25, 0.75)
    away = np.hypot(panel.x - lamp_x, 1.3 * (panel.y - 0.85))
    light = 0.05 + 0.62 * np.exp(-(away / random.uniform(0.35, 0.6)) ** 2)
    light *= 1 - 0.5 * smoothstep(0.78, 0.8, panel.y)
    corner = left + random.uniform(0.1, 0.9)
    light *= 1 - 0.4 * panel.within(corner, -1, left + 2, 0.79)
    for x in left + random.uniform(-0.1, 0.85, 4):
        furniture = panel.within(x, -1, x + random.uniform(0.12, 0.4), random.uniform(0.12, 0.55))
        light *= 1 - random.uniform(0.5, 0.9) * furniture
    light = np.maximum(light, panel.within(lamp_x - 0.2, 0.85, lamp_x + 0.2, 0.9))
    blind = panel.within(left - 1, random.choice([1.5, 1.5, 0.65, 0.4, 0.1]), left + 2, 2)
    slats = (0.14 + 0.4 * np.exp(-(away / 0.6) ** 2)) * (0.45 + 0.55 * ribs(panel.y, 0.08, 0.5))
    light += (slats - light) * blind
    panel.shade(1 + inside * (light / PALE - 1))


def _rooms(panel: Panel) -> None:
    for left in range(ROOMS):
        _room(panel, left)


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
    "topsides": Strip(256, (32, 6), 0.5, True, _topsides),
    "rooms": Strip(128, (ROOMS, 1), 0.3, True, _rooms),
    "plating": Strip(224, (16, 9), 0.56, True, _plating),
    "concrete": Strip(160, (9, 1.5), 0.8, True, _concrete),
    "shutter": Strip(128, (16, 4), 0.48, True, _shutter),
    "plain": Strip(32, (8, 0.25), 0.6, False, _plain),  # between greys, as it dims what glows
    "steel": Strip(128, (8, 1), 0.48, False, _steel),
    "timber": Strip(48, (3, 0.14), 0.7, False, _timber),
    "hazard": Strip(48, (6, 0.3), 0.5, False, _hazard),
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
