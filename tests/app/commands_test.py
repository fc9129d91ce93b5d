"""The commands that need no OpenGL: what they write, and what they say to bad input."""

import math
import os
import struct
import unittest

from program import ASSETS, FAILED, QUARRY, WRONG_USAGE, ProgramTest

RACE = ("race", "--headless", "--track", "quarry")
TICKS_PER_SECOND = 120
INPUTS_HEADER = "time,steer,throttle,brake,handbrake\n"


class Usage(ProgramTest):
    def test_every_command_is_listed_and_has_help(self):
        overview = self.roost("--help").stdout
        for command, option in [("race", "--headless"), ("shot", "--out"), ("bench", "--frames"),
                                ("bake", "--line"), ("handling", "--report"),
                                ("settings", "--set")]:
            self.assertIn(f"\n  {command} ", overview)
            text = self.roost(command, "--help").stdout
            self.assertIn(f"Usage: roost {command}", text)
            self.assertIn(f"\n  {option} ", text)

    def test_wrong_usage_says_what_is_allowed(self):
        for line, *parts in [
            ("rase", "rase", "race, replay, shot"),
            ("race --lapz 3", "--lapz", "did you mean --laps?"),
            ("race --frobnicate", "--frobnicate", "--help"),
            ("race --laps 0", "--laps", "from 1 to"),
            ("race --laps", "--laps needs a value"),
            ("race --report= --headless", "--report needs a value"),
            ("race --players 5", "--players", "from 0 to 4"),
            ("race --players 4 --ai 13", "16 cars"),
            ("race --players 0 --ai 0", "from 1 to 16"),
            ("race --players 0 --inputs a.csv", "--inputs", "--players"),
            ("race --difficulty insane", "easy, medium, hard or pro"),
            ("race --time 25:00", "--time", "23:59"),
            ("race --seconds nan", "--seconds", "a number from"),
            ("race --set ui.hood=off", "did you mean ui.hud?"),
            ("race --set render.scale=9", "render.scale", "from 0.25 to 2"),
            ("race --headless --mode free-roam", "--seconds"),
            ("race gorge", "gorge", "not expected"),
            ("shot --size 0x0", "--size", "WIDTHxHEIGHT"),
            ("bake", "TRACK"),
        ]:
            self.assert_refused(line.split(), WRONG_USAGE, *parts)


class BadFiles(ProgramTest):
    def test_an_unknown_name_lists_the_known_ones(self):
        self.assert_refused(["bake", "moon"], FAILED, "moon", "gorge")
        self.assert_refused([*RACE, "--car", "tank"], FAILED, "tank", "jackal")
        self.assert_refused([*RACE, "--assets", "lost"], FAILED, "lost")

    def test_a_broken_track_is_named_with_its_line_or_field(self):
        for content, *parts in [
            ('{"version": 1,\n"road": {"points": [', "track.json:2:"),
            ('{"version": 1}'.encode("utf-16"), "track.json", "UTF-8"),
            ({**QUARRY, "latitude_deg": 91}, "track.json", "latitude_deg", "-90 to 90"),
            ({**QUARRY, "terrain": {"height_map": "no.png"}}, "terrain.height_map", "no.png"),
        ]:
            self.write("quarry/track.json", content)
            self.assert_refused(RACE, FAILED, *parts)

    def test_a_truncated_image_is_named(self):
        image = (ASSETS / "tracks/gorge/height.png").read_bytes()
        self.write("quarry/track.json", {**QUARRY, "terrain": {"height_map": "cut.png"}})
        for size in (0, 20, len(image) // 2):
            self.write("quarry/cut.png", image[:size])
            self.assert_refused(RACE, FAILED, "cut.png", "export it again")

    def test_a_missing_or_truncated_model_is_named(self):
        model = (ASSETS / "cars/jackal/jackal.glb").read_bytes()
        self.write("ute/car.json", {"version": 1, "model": "ute.glb"})
        self.assert_refused([*RACE, "--car", "ute"], FAILED, "car.json", "ute.glb")
        for size in (0, 12, 500, len(model) // 2):
            self.write("ute/ute.glb", model[:size])
            self.assert_refused([*RACE, "--car", "ute"], FAILED, "ute.glb", "export it again")

    def test_broken_settings_and_inputs_are_named(self):
        self.write("keys.csv", INPUTS_HEADER + "0,0,100,0,0\n")
        self.assert_refused([*RACE, "--inputs", "keys.csv"], FAILED, "keys.csv:2", "0 to 1")
        self.write("config/roost/settings.json", {"version": 1, "audio": {"master": 80}})
        self.assert_refused(RACE, FAILED, "settings.json", "audio.master", "0 to 1")

    def test_a_misspelt_key_is_warned_of(self):
        self.write("quarry/track.json", {**QUARRY, "tim": "12:00"})
        self.assertIn("did you mean time?", self.roost("bake", "quarry").stderr)

    def test_an_unwritable_output_is_refused_before_the_work(self):
        for command in ([*RACE, "--report"], [*RACE, "--telemetry"], ["bake", "quarry", "--line"],
                        ["shot", "--out"], ["bench", "--report"]):
            for path in ("lost/out", "quarry", "quarry/track.json/out"):
                self.assert_refused([*command, path], FAILED, f"{path}: cannot be written")

    def test_a_refused_race_leaves_an_earlier_report_alone(self):
        self.write("report.json", {"kept": True})
        self.assert_refused([*RACE, "--car", "tank", "--report", "report.json"], FAILED, "tank")
        self.assertEqual(self.read_json("report.json"), {"kept": True})

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_a_full_disk_is_reported(self):
        self.assert_refused(["bake", "quarry", "--line", "/dev/full"], FAILED, "cannot be written")


class Races(ProgramTest):
    def report_of(self, *options):
        self.roost(*RACE, "--report", "résultat 一.json", *options)
        return self.read_json("résultat 一.json")

    def test_the_five_point_track_is_raced_to_the_finish(self):
        report = self.report_of("--players", 0, "--ai", 3, "--laps", 2)
        cars = sorted(report["cars"], key=lambda car: car["total_seconds"])
        self.assertEqual(report["track"], "quarry")
        self.assertGreater(report["tick_cpu_seconds"], 0)
        self.assertAlmostEqual(report["sim_seconds"], cars[-1]["total_seconds"], delta=0.02)
        self.assertEqual([car["position"] for car in cars], [1, 2, 3])
        for car in cars:
            self.assertLessEqual({"name", "car_contacts", "overtakes"}, car.keys())
            self.assertIs(car["finished"], True)
            self.assertEqual(car["resets"], 0)
            self.assertEqual(len(car["laps"]), 2)
            self.assertAlmostEqual(sum(car["laps"]), car["total_seconds"], delta=0.01)

    def test_the_seed_decides_the_race(self):
        first, again, other = (self.report_of("--seconds", 3, "--ai", 2, "--seed", seed)
                               for seed in (7, 7, 8))
        self.assertEqual(first["sim_seconds"], 3)
        self.assertEqual(first["state_hash"], again["state_hash"])
        self.assertNotEqual(first["state_hash"], other["state_hash"])

    def test_telemetry_follows_a_script_that_steers_left_or_right(self):
        points = [{"at": [0, 0, z], "width": 100} for z in (0, 50, 100, 150)]
        self.write("apron/track.json", {"version": 1, "road": {"closed": False, "points": points}})
        for steer in (-0.3, 0.3):
            self.write("keys.csv", f"{INPUTS_HEADER}0,0,0.5,0,0\n1,{steer},0.5,0,0\n")
            self.roost("race", "--headless", "--track", "apron", "--ai", 0, "--seconds", 3,
                       "--inputs", "keys.csv", "--telemetry", "ticks.csv")
            rows = self.read_csv("ticks.csv")
            first, last = rows[0], rows[-1]
            self.assertEqual(",".join(list(first)[:11]),
                             "time,x,y,z,speed_kmh,rpm,gear,steer,throttle,brake,slip_deg")
            self.assertEqual(list(last.values())[15::5], ["dirt"] * 4)
            self.assertEqual([round(float(row["time"]) * TICKS_PER_SECOND) for row in rows],
                             list(range(3 * TICKS_PER_SECOND + 1)))
            self.assertAlmostEqual(float(last["steer"]), steer, delta=0.01)
            self.assertGreater(float(last["z"]) - float(first["z"]), 3)

            # The car faces +Z, so its left is +X.
            leftward_m = float(last["x"]) - float(first["x"])
            self.assertGreater(leftward_m if steer < 0 else -leftward_m, 0.5)

    def test_a_baked_line_goes_all_the_way_round_in_steps_of_2_m_or_less(self):
        self.write("mods é/tracks/採石場/track.json", QUARRY)
        for direction in ([], ["--reverse"]):
            self.roost("bake", "採石場", "--assets", self.folder / "mods é", "--line", "line.csv",
                       *direction)
            rows = self.read_csv("line.csv")
            self.assertEqual(list(rows[0]), ["x", "y", "z", "speed"])
            places = [[float(row[axis]) for axis in "xyz"] for row in rows]
            gaps_m = list(map(math.dist, places, places[1:] + places[:1]))
            self.assertLessEqual(max(gaps_m), 2)
            self.assertTrue(600 < sum(gaps_m) < 750, sum(gaps_m))
            self.assertTrue(all(3 < float(row["speed"]) < 70 for row in rows))

    def test_a_map_is_drawn_with_no_display_or_refused_by_its_path(self):
        self.roost("bake", "quarry", "--map", "map.png")
        header = (self.folder / "map.png").read_bytes()[:24]
        self.assertEqual(struct.unpack(">x3s12xII", header), (b"PNG", 1920, 1200))
        self.assert_refused(("bake", "quarry", "--map", "nowhere/map.png"), FAILED, "nowhere")


if __name__ == "__main__":
    unittest.main()
