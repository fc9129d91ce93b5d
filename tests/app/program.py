"""Runs the built program as a user would: from a folder of their own, with their own settings."""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOST = os.path.abspath(os.environ["ROOST"])
ASSETS = Path(__file__).resolve().parents[2] / "assets"
TIMEOUT_S = 300

FAILED = 1
WRONG_USAGE = 2

QUARRY = {"version": 1, "name": "Quarry", "road": {"points": [
    {"at": [0, 0, 0], "width": 12}, {"at": [160, 4, 20]}, {"at": [190, 9, 140]},
    {"at": [60, 2, 110], "surface": "mud"}, {"at": [-50, 0, 130]}]}}


class ProgramTest(unittest.TestCase):
    """Each test has a working folder with an awkward name, which holds the track `quarry`."""

    # The cache is the one that all the tests share, as filling it is slow.
    own_homes = ("CONFIG", "DATA")
    program = ROOST

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="roost café 赛车 ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("quarry/track.json", QUARRY)

    def write(self, name, content):
        """Saves bytes, text or, as JSON, a dictionary."""
        if isinstance(content, dict):
            content = json.dumps(content, indent=1, ensure_ascii=False)
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def read_json(self, name):
        return json.loads((self.folder / name).read_bytes())

    def read_csv(self, name):
        return list(csv.DictReader((self.folder / name).read_text("utf-8").splitlines()))

    def environment_without_display(self):
        environment = {key: value for key, value in os.environ.items()
                       if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
        for kind in self.own_homes:
            environment[f"XDG_{kind}_HOME"] = str(self.folder / kind.lower())
        return environment

    def start(self, words):
        return subprocess.run([self.program, *map(str, words)], cwd=self.folder,
                              env=self.environment_without_display(), capture_output=True,
                              encoding="utf-8", errors="replace", timeout=TIMEOUT_S)

    def spawn(self, *words):
        """Leaves it running, until the test ends at the latest."""
        process = subprocess.Popen([self.program, *map(str, words)], cwd=self.folder,
                                   env=self.environment_without_display(), encoding="utf-8",
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def roost(self, *words):
        result = self.start(words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def assert_refused(self, words, status, *parts):
        """The program does nothing but print one message, which holds every part."""
        with self.subTest(words=words):
            result = self.start(words)
            self.assertEqual(result.returncode, status, result.stderr)
            self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
            self.assertEqual(result.stdout, "")
            for part in parts:
                self.assertIn(part, result.stderr)
