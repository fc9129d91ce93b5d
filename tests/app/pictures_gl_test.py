"""The commands that draw with no display."""

import signal
import struct
import subprocess
import time
import unittest
from pathlib import Path

from program import QUARRY, ROOST, TIMEOUT_S, ProgramTest

SMALL = ("--track", "quarry", "--ai", 1, "--size", "160x90", "--quality", "low")
CART = Path(__file__).resolve().parents[1] / "content" / "cart"
AVERAGED = ("--set", "render.aa=taa")


class Pictures(ProgramTest):
    def shot(self, at_s, *options):
        self.said = self.roost("shot", *SMALL, *AVERAGED, "--at", at_s, "--out", "写真 é.png",
                               *options).stderr
        return (self.folder / "写真 é.png").read_bytes()

    def test_the_same_options_give_the_same_picture_with_a_cache_and_with_none(self):
        picture = self.shot(1)
        self.assertEqual(struct.unpack(">4sII", picture[12:24]), (b"IHDR", 160, 90))
        self.assertFalse(picture == self.shot(2))

        self.own_homes += ("CACHE",)
        self.write("cache/roost", "in the way")
        self.assertTrue(picture == self.shot(1))
        self.assertEqual(self.said.count("cannot be written"), 1, self.said)

    def test_a_damaged_entry_of_the_cache_is_made_again_and_the_picture_is_the_same(self):
        # With no clouds and a plain car, there is far less to cook.
        self.write("quarry/track.json", QUARRY | {"sky": {"clouds": 0}})
        self.own_homes += ("CACHE",)
        picture = self.shot(1, "--car", CART)

        largest = max(self.folder.glob("cache/roost/*"), key=lambda entry: entry.stat().st_size)
        whole = largest.read_bytes()
        largest.write_bytes(whole[:-1000] + bytes(1000))
        self.assertTrue(picture == self.shot(1, "--car", CART))
        self.assertTrue(largest.read_bytes() == whole)

    def test_frames_in_a_row_are_numbered_and_a_sixtieth_of_a_second_apart(self):
        plain = (*SMALL, "--channel", "depth")
        self.roost("shot", *plain, "--at", 1, "--frames", 4, "--out", "row.png")
        self.roost("shot", *plain, "--at", 1.05, "--out", "later.png")
        row = [(self.folder / f"row-00{number}.png").read_bytes() for number in (1, 2, 3, 4)]
        self.assertEqual(len(set(row)), 4)
        self.assertTrue(row[3] == (self.folder / "later.png").read_bytes())

    def test_bench_reports_its_figures(self):
        self.roost("bench", *SMALL, "--at", 1, "--frames", 3, "--report", "bench.json")
        report = self.read_json("bench.json")
        self.assertTrue(report["renderer"])
        self.assertTrue(0 < report["frame_ms"]["median"] <= report["frame_ms"]["p99"])
        self.assertGreaterEqual(report["frame_ms"]["worst_spike"], 1)
        self.assertIn(report["frame_ms"]["worst_spike_frame"], (1, 2, 3))
        self.assertIn("shadows", report["passes_ms"])
        self.assertIn("lights", report)
        for key in ("draw_calls", "triangles", "first_frame_seconds", "peak_rss_mib"):
            self.assertGreater(report[key], 0, key)

    def test_sixteen_cars_take_the_texture_memory_of_one(self):
        sizes_mib = []
        for rivals in (0, 15):
            self.roost("bench", "--track", "quarry", "--ai", rivals, "--size", "160x90",
                       "--quality", "low", "--at", 0, "--frames", 1, "--report", "bench.json")
            sizes_mib.append(self.read_json("bench.json")["texture_mib"])
        self.assertGreater(sizes_mib[0], 1)
        self.assertEqual(sizes_mib[0], sizes_mib[1])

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
