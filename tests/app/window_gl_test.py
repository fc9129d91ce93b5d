"""Drives the real window, on a display of its own, with real key presses.

No test counts on how fast the machine is. Each waits for the race's own telemetry, and acts on
nothing that would have changed if the wait had been longer.
"""

import json
import os
import subprocess
import time
from pathlib import Path

from desktop import stop
from windowed import FRAME_CAP, WindowTest

STILL_S = 1.5
CRASH = Path(__file__).resolve().parent / "crash"
JACKAL_MODEL = CRASH.parents[2] / "assets" / "cars" / "jackal" / "jackal.glb"

# A plain of tarmac so wide that a car can go round in circles on it. The grid faces +Z.
PLAIN = {
    "version": 1,
    "road": {
        "closed": False,
        "points": [
            {"at": [0, 0, z], "width": 100, "surface": "tarmac"} for z in range(0, 1000, 300)
        ],
    },
}
SPRINT = {
    "version": 1,
    "road": {"closed": False, "points": [{"at": [0, 0, z]} for z in range(0, 200, 60)]},
}


class Window(WindowTest):
    def start(self, *options, track=PLAIN, quality=("--quality", "low"), cap=FRAME_CAP):
        (self.folder / "track.json").write_text(json.dumps(track))
        self.launch("--track", self.folder, "--ai", "0", *options, *quality, cap=cap)
        self.wait_for_row("the green light", lambda row: row["time"] > 0)

    def stands_still(self):
        size = self.telemetry.stat().st_size
        time.sleep(STILL_S)
        return self.telemetry.stat().st_size == size

    def quit_from_the_pause_menu(self):
        self.keys("key", "Escape", "Up", "Return")
        return self.report_at_exit()

    def metres_left_after_steering(self, throttle_key, steering_key):
        self.start()
        grid = self.rows()[0]
        self.keys("keydown", steering_key, throttle_key)
        row = self.wait_for_row("a turn", lambda row: abs(row["x"] - grid["x"]) > 3)
        self.assertGreater(row["z"], grid["z"])
        return row["x"] - grid["x"]

    def test_the_car_stands_until_up_is_held_and_then_accelerates(self):
        self.start()
        standing = self.let_race_run(0.5)
        self.assertLess(standing["speed_kmh"], 1)
        self.keys("keydown", "Up")
        fast = self.wait_for_row("50 km/h", lambda row: row["speed_kmh"] > 50)
        self.assertGreater(fast["z"], standing["z"] + 5)
        self.assertAlmostEqual(fast["x"], standing["x"], delta=1)

        self.keys("keyup", "Up")
        self.wait_for_row("a lift", lambda row: row["time"] > fast["time"] and not row["throttle"])

    def test_the_left_arrow_turns_left(self):
        self.assertGreater(self.metres_left_after_steering("Up", "Left"), 0)

    def test_a_player_alone_turns_right_with_d(self):
        self.assertLess(self.metres_left_after_steering("w", "d"), 0)

    def test_escape_pauses_and_resumes(self):
        self.start()
        self.keys("key", "Escape")
        self.wait_for("the pause", self.stands_still)

        # A game that was only slow would run ticks with this key down.
        self.keys("keydown", "Up")
        self.wait_for("the pause to hold", self.stands_still)
        self.keys("keyup", "Up")
        self.keys("key", "Escape")
        self.let_race_run(1)
        self.assertEqual(max(row["throttle"] for row in self.rows()), 0)

    def test_a_tap_shorter_than_a_frame_shifts_one_gear(self):
        self.start("--set", "assists.automatic_gears=off")
        gear = self.let_race_run(0.1)["gear"]
        self.keys("key", "--delay", "0", "period")
        self.wait_for_row("a shift", lambda row: row["gear"] > gear)
        self.assertEqual(self.let_race_run(1)["gear"], gear + 1)

    def test_wasd_drives_player_2_and_not_player_1(self):
        self.start("--players", "2")
        self.keys("keydown", "w")
        self.let_race_run(4)
        self.keys("keyup", "w")
        first, second = self.quit_from_the_pause_menu()["cars"]
        self.assertEqual(max(row["throttle"] for row in self.rows()), 0)
        # Player 1 starts in front.
        self.assertEqual((second["name"], second["position"]), ("Player 2", 1))
        self.assertEqual((first["name"], first["position"]), ("Player 1", 2))

    def test_restart_goes_back_to_the_grid(self):
        self.start()
        grid = self.rows()[0]
        self.keys("keydown", "w")
        self.wait_for_row("the car to leave", lambda row: row["z"] > grid["z"] + 5)
        self.keys("keyup", "w")
        self.keys("key", "Escape", "Down", "Return")

        def is_on_the_grid():
            return any(abs(row["z"] - grid["z"]) < 0.1 for row in self.rows()[-1:])

        self.wait_for("the new race", is_on_the_grid)

    def test_a_race_is_rewound_photographed_kept_and_watched_again(self):
        saves = self.folder / "data" / "roost"
        self.environment["XDG_DATA_HOME"] = str(saves.parent)
        self.start("--mode", "free-roam", "--autopilot")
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

    def saved_picture_settings(self):
        return json.loads((self.folder / "roost" / "settings.json").read_text())["render"]

    def test_the_first_run_picks_a_quality_and_the_picture_page_changes_and_saves(self):
        self.environment["LIBGL_ALWAYS_SOFTWARE"] = "1"
        self.start(quality=())
        self.assertEqual(self.saved_picture_settings(), {"quality": "low"})
        self.keys("key", "Escape", "Down", "Down", "Return", "Return", "Down", "Right")
        self.keys("key", "Escape", "Escape", "Escape")
        self.wait_for("the change", lambda: "scale" in self.saved_picture_settings())
        self.assertEqual(self.saved_picture_settings(), {"quality": "low", "scale": 0.5})
        self.let_race_run(0.5)

    def test_f11_is_saved_and_a_signal_ends_the_game_properly(self):
        self.start()
        self.keys("key", "F11")
        saved = self.folder / "roost" / "settings.json"
        self.wait_for("the change", saved.exists)
        self.assertEqual(json.loads(saved.read_text())["display"], {"fullscreen": "on"})
        self.game.terminate()
        self.assertGreater(self.report_at_exit()["sim_seconds"], 0)

    def test_the_race_goes_on_at_any_size_and_out_of_sight(self):
        self.start("--players", "0", "--ai", "1", cap=0)
        window = subprocess.check_output(
            ["xdotool", "search", "--name", "Roost"], env=self.environment, text=True
        ).split()[0]
        for size in (("1", "1"), ("700", "3"), ("2", "500")):
            self.keys("windowsize", window, *size)
            self.let_race_run(0.5)
        self.keys("windowunmap", window)
        self.let_race_run(0.5)
        self.keys("windowmap", window)
        self.let_race_run(0.5)
        self.assertNotIn("OpenGL", self.said())

    def test_it_plays_on_without_a_sound_device(self):
        self.environment["SDL_AUDIODRIVER"] = "none"
        self.start()
        self.keys("keydown", "w")
        self.wait_for_row("20 km/h", lambda row: row["speed_kmh"] > 20)
        self.quit_from_the_pause_menu()
        self.assertIn("the game is silent", self.said())
