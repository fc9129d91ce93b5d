"""The game in its real window, on a display of its own, followed through its telemetry."""

import csv
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from desktop import start_display, stop

PATIENCE_S = 180
GLANCE_S = 0.02

# The race runs by the clock, so drawing more often would only take time from the other tests.
FRAME_CAP = 8


class WindowTest(unittest.TestCase):
    size = "320x180"

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="roost-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.telemetry = self.folder / "telemetry.csv"
        self.messages = self.folder / "messages.txt"

        server, display = start_display(self.size, "-fbdir", folder.name)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.environment = {
            **os.environ,
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "XDG_CONFIG_HOME": folder.name,
        }

    def launch(self, *words, cap=FRAME_CAP):
        with self.messages.open("w") as messages:
            self.game = subprocess.Popen(
                [os.environ["ROOST"], *words, "--size", self.size, "--set", "render.scale=0.25"]
                + ["--set", "render.shadows=off", "--telemetry", self.telemetry]
                + ["--set", f"display.frame_cap={cap}", "--report", self.folder / "report.json"],
                env=self.environment,
                stderr=messages,
            )
        self.addCleanup(stop, self.game)

    def keys(self, action, *names):
        subprocess.run(["xdotool", action, *names], env=self.environment, check=True)

    def rows(self):
        text = self.telemetry.read_text() if self.telemetry.exists() else ""
        whole_lines = text.split("\n")[:-1]
        numbers = ("time", "x", "z", "speed_kmh", "gear", "steer", "throttle")
        return [{key: float(row[key]) for key in numbers} for row in csv.DictReader(whole_lines)]

    def wait_for(self, what, find):
        deadline = time.monotonic() + PATIENCE_S
        while not (found := find()):
            self.assertIsNone(self.game.poll(), f"it ended before {what}: {self.said()}")
            self.assertLess(time.monotonic(), deadline, f"gave up waiting for {what}")
            time.sleep(GLANCE_S)
        return found

    def wait_for_row(self, what, condition):
        """Gives the first row of the race that meets the condition."""
        return self.wait_for(what, lambda: next(filter(condition, self.rows()), None))

    def let_race_run(self, seconds):
        end_s = self.rows()[-1]["time"] + seconds
        return self.wait_for_row("time to pass", lambda row: row["time"] >= end_s)

    def said(self):
        return self.messages.read_text()

    def report_at_exit(self):
        self.assertEqual(self.game.wait(PATIENCE_S), 0, self.said())
        return json.loads((self.folder / "report.json").read_text())
