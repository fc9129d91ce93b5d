"""What comes of a race in the real window: rewinds, photos, replays, results and records."""

import json
import os
import subprocess
from pathlib import Path

from desktop import stop
from windowed import SPRINT, RaceTest

CRASH = Path(__file__).resolve().parent / "crash"
JACKAL_MODEL = CRASH.parents[2] / "assets" / "cars" / "jackal" / "jackal.glb"


class Races(RaceTest):
    def test_a_race_is_rewound_photographed_kept_and_watched_again(self):
        saves = self.folder / "data" / "roost"
        self.environment["XDG_DATA_HOME"] = str(saves.parent)
        self.roam("--autopilot")
        self.wait_for_row("a past to go back to", lambda row: row["time"] > 3)
        self.keys("keydown", "n")
        self.wait_for("the race to stop", self.stands_still)
        self.keys("keyup", "n")

        def times_across_the_join():
            times = [row["time"] for row in self.rows()]
            return [pair for pair in zip(times, times[1:]) if pair[1] < pair[0]]

        [(latest_s, resumed_s)] = self.wait_for("the race to go on", times_across_the_join)
        self.assertGreater(latest_s - resumed_s, 0.5)
        self.wait_for("enough to keep", lambda: self.rows()[-1]["time"] > 5)

        self.keys("key", "Escape", "Up", "Up")
        self.wait_for("a photo", lambda: self.keys("key", "Return") or list(saves.glob("*/*.png")))
        self.game.terminate()
        raced = self.report_at_exit()

        [replay] = (saves / "replays").iterdir()
        self.game = subprocess.Popen(
            [os.environ["ROOST"], "replay", replay, "--size", "320x180", "--quality", "low"]
            + ["--from", "4.5", "--seconds", "5", "--report", self.folder / "report.json"],
            env=self.environment,
        )
        self.addCleanup(stop, self.game)
        watched = self.report_at_exit()
        self.assertEqual((watched["state_hash"], watched["sim_seconds"]), (raced["state_hash"], 5))

    def test_a_wreck_holds_the_race_and_its_page_rewinds_to_before_the_crash(self):
        frail = {"version": 1, "model": str(JACKAL_MODEL), "damage": {"toughness": 0.1}}
        (self.folder / "car.json").write_text(json.dumps(frail))
        self.launch("--track", CRASH, "--car", self.folder, "--ai", "0", "--damage", "full",
                    "--inputs", CRASH / "flat_out.csv", "--quality", "low")
        fast = self.wait_for_row("speed", lambda row: row["speed_kmh"] > 40)
        crash = self.wait_for_row(
            "the crash", lambda row: row["time"] > fast["time"] and row["speed_kmh"] < 20
        )
        self.wait_for_row("the page", lambda row: row["time"] > crash["time"] + 2.3)
        self.wait_for("the race to stop", self.stands_still)
        held = len(self.rows())
        self.keys("key", "Return")
        [resumed] = self.wait_for("the race to go on", lambda: self.rows()[held:held + 1])
        self.assertLess(resumed["z"], crash["z"] - 20)
        self.assertGreater(resumed["speed_kmh"], 10)

    def test_the_results_follow_the_finish_and_continue_ends_the_race(self):
        self.start("--autopilot", track=SPRINT)
        fast = self.wait_for_row("the car to leave", lambda row: row["speed_kmh"] > 30)
        self.wait_for_row(
            "the car to park", lambda row: row["time"] > fast["time"] and row["speed_kmh"] < 1
        )
        self.let_race_run(3.5)
        self.keys("key", "Return")
        self.assertTrue(self.report_at_exit()["cars"][0]["finished"])

    def test_a_damaged_save_is_set_aside_and_a_time_trial_leaves_a_record_and_a_ghost(self):
        saves = self.folder / "data" / "roost"
        saves.mkdir(parents=True)
        (saves / "records.json").write_text('{"version": 1, "rec')
        self.environment["XDG_DATA_HOME"] = str(saves.parent)
        self.start("--mode", "time-trial", "--ghost", "pro", track=SPRINT)
        self.assertIn("kept aside as records.json.damaged", self.said())
        self.keys("keydown", "Up")
        self.wait_for("the record", (saves / "records.json").exists)
        self.game.terminate()
        (lap_s,) = self.report_at_exit()["cars"][0]["laps"]
        (record,) = json.loads((saves / "records.json").read_text())["records"]
        self.assertAlmostEqual(record["lap_s"], lap_s, delta=0.001)
        (ghost,) = (saves / "ghosts").iterdir()
        self.assertEqual(json.loads(ghost.read_text())["lap"], record)
