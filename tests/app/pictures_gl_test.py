"""The commands that draw with no display."""

import struct
import unittest

from program import ProgramTest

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


if __name__ == "__main__":
    unittest.main()
