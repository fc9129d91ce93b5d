"""Drives a car in the real window, with real key presses."""

from windowed import RaceTest


class Keys(RaceTest):
    """Starting the game is slow, so each test takes one game through several things."""

    def restart(self):
        """The car must have moved. The telemetry begins again with the race."""
        away = self.rows()[-1]
        self.keys("key", "Escape", "Down", "Return")
        self.wait_for("the new race", lambda: (rows := self.rows()) and away not in rows)

    def assert_stands_until_up_is_held_and_then_accelerates(self):
        standing = self.let_race_run(0.5)
        self.assertLess(standing["speed_kmh"], 1)
        self.keys("keydown", "Up")
        fast = self.wait_for_row("50 km/h", lambda row: row["speed_kmh"] > 50)
        self.assertGreater(fast["z"], standing["z"] + 5)
        self.assertAlmostEqual(fast["x"], standing["x"], delta=1)

        self.keys("keyup", "Up")
        self.wait_for_row("a lift", lambda row: row["time"] > fast["time"] and not row["throttle"])

    def assert_restart_goes_back_to_the_grid(self):
        grid, *_, away = self.rows()
        self.assertGreater(away["z"], grid["z"] + 5)
        self.restart()
        self.assertAlmostEqual(self.rows()[-1]["z"], grid["z"], delta=0.1)

    def metres_left_after_steering(self, throttle_key, steering_key):
        grid = self.rows()[0]
        self.keys("keydown", steering_key, throttle_key)
        row = self.wait_for_row("a turn", lambda row: abs(row["x"] - grid["x"]) > 3)
        self.keys("keyup", steering_key, throttle_key)
        self.assertGreater(row["z"], grid["z"])
        return row["x"] - grid["x"]

    def test_up_accelerates_a_restart_goes_back_and_the_left_arrow_and_d_steer(self):
        self.roam()
        self.assert_stands_until_up_is_held_and_then_accelerates()
        self.assert_restart_goes_back_to_the_grid()
        self.assertGreater(self.metres_left_after_steering("Up", "Left"), 0)
        self.restart()
        self.assertLess(self.metres_left_after_steering("w", "d"), 0)

    def assert_escape_pauses_and_resumes(self):
        self.keys("key", "Escape")
        self.wait_for("the pause", self.stands_still)

        # A game that was only slow would run ticks with this key down.
        self.keys("keydown", "Up")
        self.wait_for("the pause to hold", self.stands_still)
        self.keys("keyup", "Up")
        self.keys("key", "Escape")
        self.let_race_run(1)
        self.assertEqual(max(row["throttle"] for row in self.rows()), 0)

    def assert_a_tap_shorter_than_a_frame_shifts_one_gear(self):
        gear = self.let_race_run(0.1)["gear"]
        self.keys("key", "--delay", "0", "period")
        self.wait_for_row("a shift", lambda row: row["gear"] > gear)
        self.assertEqual(self.let_race_run(1)["gear"], gear + 1)

    def test_escape_pauses_a_tap_shifts_and_it_plays_on_without_a_sound_device(self):
        self.environment["SDL_AUDIODRIVER"] = "none"
        self.roam("--set", "assists.automatic_gears=off")
        self.assert_escape_pauses_and_resumes()
        self.assert_a_tap_shorter_than_a_frame_shifts_one_gear()
        self.keys("keydown", "w")
        self.wait_for_row("20 km/h", lambda row: row["speed_kmh"] > 20)
        self.quit_from_the_pause_menu()
        self.assertIn("the game is silent", self.said())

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
