"""The menus' pictures of the tracks and the modes, which the game takes of itself.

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
    "race": Shot("--track gorge --at 22 --camera trackside", 0.35),
    "championship": Shot("--track docks --at 12"),
    "time-trial": Shot(
        "--track pines --car gecko --ai 0 --difficulty pro --at 14 --camera front", 0.42
    ),
    "free-roam": Shot("--track dunes --car mule --ai 0 --at 44 --time 15:30 --camera front"),
}


def _take(options: str) -> Image.Image:
    if not GAME.exists():
        sys.exit(f"{GAME}: the previews are taken by the game, so build it first")
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "shot.png"
        fixed = ["--size", "{}x{}".format(*WIDE), "--quality", "high", "--set", "ui.hud=off"]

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


def _make(name: str) -> None:
    if name in TRACKS:
        picture = _take(f"--track {name} {TRACKS[name].options}")
        _save(picture, folders.ASSETS / "tracks" / name / "preview.jpg")
    elif name in TILES:
        left = round(TILES[name].across * (WIDE[0] - TILE[0]))
        picture = _take(TILES[name].options).crop((left, 0, left + TILE[0], TILE[1]))
        _save(picture, folders.ASSETS / "menu" / f"{name}.jpg")
    else:
        sys.exit(f"there is no preview '{name}'; choose from {', '.join([*TRACKS, *TILES])}")


def build() -> None:
    for name in (*TRACKS, *TILES):
        _make(name)


if __name__ == "__main__":
    for wanted in sys.argv[1:] or (*TRACKS, *TILES):
        _make(wanted)
