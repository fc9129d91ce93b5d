"""Holds src/ to the table of folders in docs/architecture.md, and keeps the simulation pure."""

import os
import re
import subprocess
import unittest
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "src"
PURE_FOLDERS = ("sim", "ai", "physics")

# The headers of each library that the table may name.
LIBRARY_HEADERS = {
    "Assimp": r"assimp/.*",
    "meshoptimizer": r"meshoptimizer\.h",
    "Bullet": r"(Bullet\w+/|LinearMath/|btBullet).*",
    "cglm": r"cglm/.*",
    "cJSON": r"cJSON\.h",
    "ENet": r"enet/enet\.h",
    "FreeType": r"ft2build\.h|freetype/.*|FT_\w+",
    "glad": r"glad/.*",
    "OpenAL Soft": r"(AL/)?(al|alc|alext|efx)\.h",
    "SDL": r"SDL\w*\.h",
    "SDL's audio": r"SDL_audio\.h",
    "stb": r"stb_\w+\.h",
    "zstd": r"zstd\.h",
}
SDL_BASICS = r"SDL_(stdinc|endian|thread|mutex|atomic|timer)\.h"
SYSTEM_HEADERS = (
    r"(assert|ctype|dirent|errno|fcntl|float|ifaddrs|inttypes|limits|locale|malloc|math|poll"
    r"|signal|spawn|std\w+|string|sys/\w+|time|unistd|xmmintrin)\.h|[a-z_]+"
)

# Whatever reaches the world outside the process, directly or through core/ and content/.
IMPURE_SYMBOLS = (
    r"SDL_\w+|gl(ad_gl)?[A-Z]\w+|alc?[A-Z]\w+|(clock|file|folder|log)_\w+|\w+_load"
    r"|_*(time|clock|gettimeofday|s?rand|s?random|getenv|stat|open|read|write|v?f?printf|f?puts"
    r"|fopen|fread|fwrite)(64)?(_chk)?"
)


class Row(NamedTuple):
    folders: set
    libraries: set


def names_in(cell):
    return {name.strip(" `/") for name in cell.split(",")} - {""}


def read_table():
    text = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)/` \|[^|]*\|([^|]*)\|([^|]*)\|$", text, re.MULTILINE)
    everything = {folder for folder, _, _ in rows}
    return {
        folder: Row(everything if below.strip() == "all" else names_in(below), names_in(libraries))
        for folder, below, libraries in rows
    }


TABLE = read_table()


def within_reach(folder):
    """The folder, those that it may include, and those that they may."""
    reached, waiting = set(), [folder]
    while waiting:
        name = waiting.pop()
        reached.add(name)
        waiting += TABLE[name].folders - reached
    return reached


def may_include(folder, include):
    """`include` is as it is written, with its quotes or angle brackets."""
    header = include.strip('"<>')
    if include.startswith('"'):
        return header.split("/")[0] in within_reach(folder) and ".." not in header
    if re.fullmatch(SDL_BASICS, header):
        return folder not in PURE_FOLDERS

    # Everything reaches core, whose SDL would otherwise open every folder to windows and devices.
    libraries = TABLE[folder].libraries | (TABLE["core"].libraries - {"SDL"})
    for other in within_reach(folder) - {"core"}:
        libraries |= TABLE[other].libraries
    patterns = [LIBRARY_HEADERS[name] for name in libraries] + [SYSTEM_HEADERS]
    return any(re.fullmatch(pattern, header) for pattern in patterns)


def source_files():
    return [path for path in sorted(SOURCE.glob("*/**/*")) if path.is_file()]


def folder_of(path):
    return path.relative_to(SOURCE).parts[0]


def symbols_of(folder):
    """The name, kind and section of each symbol in the folder's built library."""
    library = Path(os.environ["ROOST"]).parent / "src" / f"lib{folder}.a"
    listing = subprocess.check_output(["nm", "--format=sysv", library], text=True)
    rows = [[cell.strip() for cell in line.split("|")] for line in listing.splitlines()]
    return [(row[0], row[3], row[6]) for row in rows if len(row) == 7]


def is_mutable(name, kind, section):
    is_writable = re.match(r"\.t?(data|bss)|\*COM\*", section) and ".rel.ro" not in section
    is_the_compilers = re.match(r"__odr_asan|DW\.ref\.", name)
    is_bullets = re.match(r"_Z(GV)?ZN\d+bt\w+getIdentity|_ZL\d+btInfinityMask", name)
    is_ours = not is_the_compilers and not is_bullets
    return kind in ("OBJECT", "TLS") and is_writable and is_ours


class Layers(unittest.TestCase):
    def test_the_table_has_a_row_for_each_folder(self):
        self.assertEqual(set(TABLE), {folder_of(path) for path in source_files()})

    def test_no_two_folders_may_include_each_other(self):
        for folder in TABLE:
            for other in within_reach(folder) - {folder}:
                self.assertNotIn(folder, within_reach(other), f"{other}/ reaches {folder}/")

    def test_every_include_is_allowed(self):
        includes = [
            (path, include)
            for path in source_files()
            for include in re.findall(r"^\s*#\s*include\s*(\S+)", path.read_text("utf-8"), re.M)
        ]
        self.assertGreater(len(includes), len(TABLE))
        refused = [
            f"{path.relative_to(ROOT)} includes {include}"
            for path, include in includes
            if not may_include(folder_of(path), include)
        ]
        self.assertEqual(refused, [])

    def test_includes_that_cross_the_layers_would_be_refused(self):
        for folder, include in [
            ("sim", '"view/camera.h"'),
            ("sim", '"core/../view/camera.h"'),
            ("sim", "<SDL_timer.h>"),
            ("content", "<btBulletDynamicsCommon.h>"),
            ("render", '"sim/frame.h"'),
            ("session", "<glad/gl.h>"),
            ("controls", "<SDL_haptic.h>"),
        ]:
            self.assertFalse(may_include(folder, include), f"{folder}/ and {include}")

    def test_only_physics_has_cpp(self):
        folders = {folder_of(path) for path in source_files() if path.suffix not in (".c", ".h")}
        self.assertEqual(folders, {"physics"})

    def test_the_simulation_calls_nothing_outside_the_process(self):
        def impure_calls(folder):
            return {
                name
                for name, _, section in symbols_of(folder)
                if section == "*UND*" and re.fullmatch(IMPURE_SYMBOLS, name)
            }

        self.assertIn("clock_wall_s", impure_calls("app"))
        for folder in PURE_FOLDERS:
            self.assertEqual(impure_calls(folder), set(), f"in {folder}/")

    def test_the_simulation_has_no_mutable_globals(self):
        self.assertTrue(is_mutable("count", "OBJECT", ".bss"))
        for folder in PURE_FOLDERS:
            symbols = symbols_of(folder)
            self.assertIn(".text", {section for _, _, section in symbols})
            self.assertEqual([row[0] for row in symbols if is_mutable(*row)], [], f"in {folder}/")
