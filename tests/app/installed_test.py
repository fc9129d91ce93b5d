"""The game as `cmake --install` leaves it, moved to a folder with an awkward name."""

import configparser
import os
import re
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from program import ASSETS, FAILED, ROOST, ProgramTest

BUILD = Path(ROOST).parent
MOST_BYTES = 60e6


class Installed(ProgramTest):
    @classmethod
    def setUpClass(cls):
        top = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        # With no component named, it would overwrite the manifest of a real installation.
        subprocess.run(["cmake", "--install", BUILD, "--component", "Unspecified",
                        "--prefix", "/opt/first"], env={**os.environ, "DESTDIR": str(top)},
                       stdout=subprocess.DEVNULL, check=True)
        cls.prefix = (top / "opt/first").rename(top / "Mes jeux (é) 游戏")
        cls.files = [path for path in cls.prefix.rglob("*") if path.is_file()]

    def setUp(self):
        super().setUp()
        self.program = self.folder / "a link"
        self.program.symlink_to(self.only("*/roost"))

    def only(self, pattern):
        [path] = [path for path in self.files if path.match(pattern)]
        return path

    def test_it_races_through_a_link_with_its_own_files(self):
        cars = self.only("roost/assets/cars/jackal/car.json").parents[1]
        shutil.copytree(cars / "jackal", cars / "installed")
        self.addCleanup(shutil.rmtree, cars / "installed")
        self.roost("race", "--headless", "--track", "quarry", "--car", "installed", "--ai", "0",
                   "--seconds", "4", "--telemetry", "ticks.csv")
        self.assertGreater(float(self.read_csv("ticks.csv")[-1]["speed_kmh"]), 20)

    def test_it_has_all_the_data_and_is_small_enough(self):
        data = self.only("roost/assets/cups.json").parents[1]
        for source in (ASSETS, ASSETS.parent / "shaders", BUILD / "fonts"):
            self.assertEqual(*({path.relative_to(top) for path in top.rglob("*")}
                               for top in (data / source.name, source)))
        self.assertIn("MIT", (data / "LICENSE").read_text())
        self.assertLess(sum(path.stat().st_size for path in self.files), MOST_BYTES)

    def test_the_program_holds_no_path_of_the_checkout_or_the_prefix(self):
        stripped = self.folder / "stripped"
        subprocess.run(["strip", "--strip-debug", "-o", stripped, self.program], check=True)
        self.assertTrue(bytes(BUILD / "fonts") in Path(ROOST).read_bytes())
        for path in (ASSETS.parent / "src", ASSETS, BUILD / "fonts", Path("/opt/first")):
            self.assertFalse(bytes(path) in stripped.read_bytes(), path)

    def test_a_copy_of_the_program_says_where_its_data_should_be(self):
        (self.folder / "bin").mkdir()
        self.program = shutil.copy(self.program, self.folder / "bin")
        self.assert_refused(["race", "--headless"], FAILED, f"{self.folder.resolve()}/share/",
                            "is missing", "link")

    def test_the_desktop_entry_has_its_icons_and_metadata(self):
        entry = configparser.ConfigParser()
        entry.read(self.only("applications/roost.desktop"))
        name = entry["Desktop Entry"]["Icon"]
        for size in (16, 48, 256):
            icon = self.only(f"hicolor/{size}x{size}/apps/{name}.png").read_bytes()
            self.assertEqual(struct.unpack_from(">2I", icon, 16), (size, size))
        metadata = ElementTree.parse(self.only("metainfo/*.xml"))
        self.assertEqual(metadata.findtext("launchable"), "roost.desktop")
        self.assertEqual(self.roost("--version").stdout,
                         f"roost {metadata.find('releases/release').get('version')}\n")

    def test_the_manual_has_each_command_option_and_setting(self):
        manual = self.only("man6/roost.6").read_text().replace("\\-", "-").replace("\\&", "")
        commands = re.findall(r"^  (\w+)  ", self.roost("--help").stdout, re.M)
        self.assertIn("race", commands)
        shared = manual[manual.index(".SH SHARED OPTIONS"):]
        for command in commands:
            own = manual.split(f".SS roost {command} ")[1].split(".SS ")[0]
            for option in re.findall(r"^  (--[\w-]+)", self.roost(command, "--help").stdout, re.M):
                self.assertIn(f"\\fB{option}\\fR", own + shared, command)
        self.assertIn("\\fBrender.scale\\fR", manual)
