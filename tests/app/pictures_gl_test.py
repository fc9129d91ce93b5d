"""The commands that draw with no display."""

import signal
import struct
import subprocess
import time
import unittest

from program import ROOST, TIMEOUT_S, ProgramTest

SMALL = ("--track", "quarry", "--ai", 1, "--size", "160x90", "--quality", "low")


class Pictures(ProgramTest):
    def shot(self, at_s):
        self.roost("shot", *SMALL, "--at", at_s, "--out", "写真 é.png")
        return (self.folder / "写真 é.png").read_bytes()

    def test_the_same_options_give_the_same_picture(self):
        picture = self.shot(1)
        self.assertEqual(struct.unpack(">4sII", picture[12:24]), (b"IHDR", 160, 90))
        self.assertTrue(picture == self.shot(1))
        self.assertFalse(picture == self.shot(2))

    def test_bench_reports_its_figures(self):
        self.roost("bench", *SMALL, "--at", 1, "--frames", 3, "--report", "bench.json")
        report = self.read_json("bench.json")
        self.assertTrue(report["renderer"])
        self.assertTrue(0 < report["frame_ms"]["median"] <= report["frame_ms"]["p99"])
        self.assertIn("shadows", report["passes_ms"])
        self.assertIn("lights", report)
        for key in ("draw_calls", "triangles", "first_frame_seconds", "peak_rss_mib"):
            self.assertGreater(report[key], 0, key)

    def test_asking_for_anisotropy_still_gives_a_picture(self):
        self.roost("shot", *SMALL, "--set", "render.anisotropy=16", "--out", "sharp.png")
        self.assertEqual((self.folder / "sharp.png").read_bytes()[1:4], b"PNG")

    def test_a_bench_can_be_stopped(self):
        words = ("bench", *SMALL, "--frames", 1000000, "--telemetry", "ticks.csv")
        ticks = self.folder / "ticks.csv"
        bench = subprocess.Popen([ROOST, *map(str, words)], cwd=self.folder)
        self.addCleanup(bench.kill)
        while bench.poll() is None and not (ticks.exists() and ticks.stat().st_size > 10000):
            time.sleep(0.1)
        bench.terminate()
        self.assertEqual(bench.wait(TIMEOUT_S), -signal.SIGTERM)


if __name__ == "__main__":
    unittest.main()
