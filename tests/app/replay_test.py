"""Records races, and reads their replays with no window."""

import json
from pathlib import Path

from program import ASSETS, FAILED, ProgramTest

SAMPLES = Path(__file__).parent / "replays"


class Replays(ProgramTest):
    def results(self, name):
        report = self.read_json(name)
        del report["tick_cpu_seconds"]
        return report

    def record(self, *words):
        self.printed = self.roost("race", "--headless", "--record", "a b.roostreplay", "--report",
                                  "race.json", *words).stdout
        return self.results("race.json")

    def play(self, *words):
        self.played = self.roost("replay", "a b.roostreplay", "--headless", "--report",
                                 "replay.json", *words)
        return self.results("replay.json")

    def write_car(self, mass_kg):
        self.write("van/car.json", {"version": 1, "mass_kg": mass_kg,
                                    "model": str(ASSETS / "cars/jackal/jackal.glb")})

    def test_it_gives_the_races_results_even_after_the_car_has_changed(self):
        self.write_car(1450)
        raced = self.record("--track", "./quarry", "--car", "./van", "--ai", 2, "--laps", 2)
        self.assertEqual([len(car["laps"]) for car in raced["cars"]], [2, 2, 2])
        self.assertEqual(self.play(), raced)
        self.assertEqual((self.played.stdout, self.played.stderr), (self.printed, ""))

        self.write_car(2600)
        self.assertEqual(self.play(), raced)
        self.assertIn("has changed since this race", self.played.stderr)

    def test_it_finds_a_track_that_was_in_the_working_folder_from_any_other(self):
        self.record("--track", "quarry", "--ai", 0, "--seconds", 1)
        replay = self.folder / "a b.roostreplay"
        self.folder /= "quarry"
        self.roost("replay", replay, "--headless")

    def test_one_cut_short_says_so_and_gives_the_race_so_far(self):
        raced = self.record("--track", "./quarry", "--ai", 0, "--laps", 2)
        whole = (self.folder / "a b.roostreplay").read_bytes()
        self.write("a b.roostreplay", whole[:len(whole) * 3 // 4])
        [car] = self.play()["cars"]
        self.assertIn("cut short", self.played.stderr)
        self.assertEqual((car["finished"], car["laps"]), (False, raced["cars"][0]["laps"][:1]))

    def test_what_is_missing_or_out_of_range_is_named(self):
        self.record("--track", "./quarry", "--ai", 1, "--seconds", 1)
        replay = ["replay", "a b.roostreplay", "--out", "shot.png"]
        self.assert_refused([*replay, "--follow", 3], FAILED, "--follow is 3", "2 cars")
        self.assert_refused([*replay, "--from", 2], FAILED, "--from is 2", "at 1 s")
        self.assert_refused(["replay", "none", "--headless"], FAILED, "none")
        (self.folder / "quarry").rename(self.folder / "moved")
        self.assert_refused(replay, FAILED, "a b.roostreplay", "quarry")

    def test_a_sample_of_each_version_plays_as_it_did(self):
        samples = sorted(SAMPLES.glob("version-*.roostreplay"))
        self.assertTrue(samples)
        for sample in samples:
            self.write("a b.roostreplay", sample.read_bytes())
            then = json.loads(sample.with_suffix(".json").read_text())
            now = self.play()
            self.assertEqual([{key: car[key] for key in old} for car, old in
                              zip(now["cars"], then["cars"], strict=True)], then["cars"])
