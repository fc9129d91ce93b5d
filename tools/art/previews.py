"""The menus' pictures of the tracks and the modes, and the manual's, which the game takes itself.

It needs the game to have been built: at build/roost, or wherever the variable ROOST says.
`python3 tools/art/previews.py NAME...` makes only those.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from PIL import Image

import folders

GAME = Path(os.environ.get("ROOST", folders.ASSETS.parent / "build" / "roost"))
WIDE = (1024, 576)
TILE = (560, 576)  # the middle of the same
JPEG_QUALITY = 76
PAGE_WIDTH, PAGE_QUALITY = 1280, 84


class Shot(NamedTuple):
    options: str  # of `roost shot`
    across: float = 0.5  # where a tile is cut from: 0 is the left and 1 the right


TRACKS = {
    "gorge": Shot("--at 19"),
    "docks": Shot("--at 26"),
    "pines": Shot("--ai 0 --difficulty pro --at 48.2"),
    "dunes": Shot("--at 64"),
    "dunes-stage": Shot("--car gecko --ai 0 --at 98"),
    "proving": Shot("--ai 1 --at 1.2"),
}

TILES = {
    "race": Shot("--track gorge --at 27 --camera trackside", 0.8),
    "championship": Shot("--track docks --at 12"),
    "time-trial": Shot(
        "--track pines --car gecko --ai 0 --difficulty pro --at 14 --camera front", 0.42
    ),
    "free-roam": Shot("--track dunes --car mule --ai 0 --at 44 --time 15:30 --camera front"),
}

# In docs/images. Several shots lie two to a row.
PAGES = {
    "gorge.jpg": ["gorge --at 28"],
    "docks.jpg": ["docks --at 12"],
    "pines.jpg": ["pines --at 7"],
    "dunes.jpg": ["dunes --at 64"],
    "places.jpg": ["gorge --at 1", "gorge --at 19 --time 17:50", "gorge --at 33", "gorge --at 40",
                   "gorge --at 62", "gorge --at 12 --time 23:00"],
    "docks-places.jpg": ["docks --at -1.5", "docks --at 26", "docks --at 44.5",
                         "docks --at 62 --camera cockpit"],
}
NAMES = (*TRACKS, *TILES, *PAGES)


def _take(options: str, size: tuple[int, int] = WIDE) -> Image.Image:
    if not GAME.exists():
        sys.exit(f"{GAME}: the previews are taken by the game, so build it first")
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "shot.png"
        fixed = ["--size", "{}x{}".format(*size), "--quality", "high", "--set", "ui.hud=off"]

        # The user's own settings and saves must not show.
        homes = {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder}
        subprocess.run(
            [str(GAME), "shot", *options.split(), *fixed, "--out", str(out)],
            env={**os.environ, **homes}, check=True,
        )
        return Image.open(out).convert("RGB")


def _save(picture: Image.Image, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    picture.save(path, quality=JPEG_QUALITY, optimize=True)


def _page(shots: list[str]) -> Image.Image:
    across = min(len(shots), 2)
    width, height = PAGE_WIDTH // across, PAGE_WIDTH // across * WIDE[1] // WIDE[0]
    page = Image.new("RGB", (PAGE_WIDTH, height * len(shots) // across))
    for number, options in enumerate(shots):
        row, column = divmod(number, across)
        page.paste(_take(f"--track {options}", (width, height)), (column * width, row * height))
    return page


def _make(name: str) -> None:
    if name in TRACKS:
        picture = _take(f"--track {name} {TRACKS[name].options}")
        _save(picture, folders.ASSETS / "tracks" / name / "preview.jpg")
    elif name in TILES:
        left = round(TILES[name].across * (WIDE[0] - TILE[0]))
        picture = _take(TILES[name].options).crop((left, 0, left + TILE[0], TILE[1]))
        _save(picture, folders.ASSETS / "menu" / f"{name}.jpg")
    elif name in PAGES:
        path = folders.ASSETS.parent / "docs" / "images" / name
        _page(PAGES[name]).save(path, quality=PAGE_QUALITY, optimize=True)
    else:
        sys.exit(f"there is no preview '{name}'; choose from {', '.join(NAMES)}")


def build() -> None:
    for name in NAMES:
        _make(name)


if __name__ == "__main__":
    for wanted in sys.argv[1:] or NAMES:
        _make(wanted)
