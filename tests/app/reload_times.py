"""Times each kind of live reload in the real window, on copies of the Jackal and the gorge.

Run it from this folder with the system's Python, and ROOST naming the program. Each edit is new,
so nothing that it outdates comes from the cache.
"""

import json
import os
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from desktop import start_display, stop
from program import ASSETS

GLB_JSON_START = 20
GLB_CHUNK_HEAD = 8


def nudge():
    return random.uniform(0.1, 0.5)


def edit_json(path, edit):
    root = json.loads(path.read_text())
    edit(root)
    path.write_text(json.dumps(root))


def move_along_x(item):
    item["at"][0] += nudge()


def move_a_vertex(path):
    """Of the model's largest mesh."""
    data = bytearray(path.read_bytes())
    [size] = struct.unpack_from("<I", data, GLB_JSON_START - GLB_CHUNK_HEAD)
    root = json.loads(data[GLB_JSON_START:GLB_JSON_START + size])
    positions = max((root["accessors"][part["attributes"]["POSITION"]]
                     for mesh in root["meshes"] for part in mesh["primitives"]),
                    key=lambda accessor: accessor["count"])
    at = (GLB_JSON_START + size + GLB_CHUNK_HEAD + positions.get("byteOffset", 0)
          + root["bufferViews"][positions["bufferView"]].get("byteOffset", 0))
    struct.pack_into("<f", data, at, struct.unpack_from("<f", data, at)[0] + nudge() / 1000)
    path.write_bytes(data)


def paint(path):
    with Image.open(path) as image:
        image.load()
    image.paste(tuple(random.randbytes(3)), (0, 0, 64, 64))
    image.save(path, quality=90)


def edits(folder):
    car = folder / "cars/jackal"
    track = folder / "tracks/gorge/track.json"
    surfaces = folder / "surfaces"
    return {
        "sound": lambda: (folder / "sounds/boom/1.ogg").touch(),
        "car.json": lambda: edit_json(
            car / "car.json", lambda root: root.update(mass_kg=root["mass_kg"] + nudge())),
        "car's model": lambda: move_a_vertex(car / "jackal.glb"),
        "texture": lambda: paint(surfaces / "dirt_colour.jpg"),
        "surfaces.json": lambda: edit_json(
            surfaces / "surfaces.json",
            lambda root: root["surfaces"][1].update(grip=0.5 + nudge())),
        "prop": lambda: edit_json(track, lambda root: move_along_x(root["props"][1])),
        "road point": lambda: edit_json(
            track, lambda root: move_along_x(root["road"]["points"][5])),
    }


def processor_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def time_edits(game, folder, chosen):
    telemetry = folder / "telemetry.csv"
    while not telemetry.exists() or telemetry.stat().st_size < 10_000:
        if game.poll() is not None:
            sys.exit("the game has ended")
        time.sleep(0.2)
    print(f"{'':16}{'seconds':>8}{'processor':>11}")
    for name, edit in edits(folder).items():
        if not chosen or name in chosen:
            edit()
            saved_s, spent_s = time.monotonic(), processor_seconds(game)
            if not game.stdout.readline().startswith("Reloaded"):
                sys.exit(f"{name} was not reloaded")
            print(f"{name:16}{time.monotonic() - saved_s:8.2f}"
                  f"{processor_seconds(game) - spent_s:11.2f}", flush=True)
            time.sleep(1)


def main():
    with tempfile.TemporaryDirectory(prefix="roost-test-") as name:
        folder = Path(name)
        for part in ("cars/jackal", "tracks/gorge", "surfaces", "sounds/boom"):
            shutil.copytree(ASSETS / part, folder / part)
        server, display = start_display("320x180")
        game = subprocess.Popen(
            [os.environ["ROOST"], "race", "--assets", folder, "--mode", "free-roam", "--ai", "0",
             "--size", "320x180", "--quality", "low", "--set", "render.scale=0.25",
             "--set", "render.shadows=off", "--set", "render.foliage=off",
             "--set", "display.frame_cap=10", "--telemetry", folder / "telemetry.csv"],
            env={**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11",
                 "SDL_AUDIODRIVER": "dummy", "XDG_CONFIG_HOME": name, "XDG_DATA_HOME": name},
            stdout=subprocess.PIPE, text=True)
        try:
            time_edits(game, folder, sys.argv[1:])
        finally:
            stop(game)
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main()
