"""Music, as a player adds it."""

from listening import LEFT, RIGHT, ListeningTest, between, level, strongest_hz, worst_join

ONLY_MUSIC = ("--track", "quarry", "--mode", "free-roam", "--set", "audio.engines=0",
              "--set", "audio.effects=0")
OWN_FOLDER = "data/roost/music/"


class MusicTest(ListeningTest):
    def test_mono_or_stereo_at_any_rate_plays_at_its_true_pitch_and_loops_cleanly(self):
        for rate_hz, channels in (11025, 1), (22050, 2), (44100, 1), (48000, 2), (96000, 2):
            with self.subTest(rate_hz=rate_hz, channels=channels):
                self.write_tone(OWN_FOLDER + "race.ogg", 440, 1, rate_hz, channels)
                mix = between(self.record(*ONLY_MUSIC, "--seconds", 2.5), 0.3, 2.5)
                self.assertAlmostEqual(strongest_hz(mix[:, LEFT], 50, 20000), 440, delta=0.5)
                self.assertAlmostEqual(level(mix[:, LEFT]) / level(mix[:, RIGHT]), 1, delta=0.02)
                self.assertLess(worst_join(mix[:, LEFT], 440), 0.1)

    def test_race_pieces_play_in_turn_and_a_broken_one_is_named_once_and_skipped(self):
        self.write_tone(OWN_FOLDER + "Ça va, 1.OGG", 300, 0.5)
        self.write(OWN_FOLDER + "Ça va, 2.ogg", b"OggS and then nothing of use")
        self.write(OWN_FOLDER + "Ça va, 3.mp3", b"ID3")
        self.write_tone(OWN_FOLDER + "Menu tune.ogg", 900, 0.5)
        self.write_tone("more/music/race.ogg", 500, 0.5)
        mix = self.record(*ONLY_MUSIC, "--seconds", 2.2, "--assets", "more")[:, LEFT]
        heard = [strongest_hz(between(mix, at_s, at_s + 0.2), 50, 2000)
                 for at_s in (0.2, 0.7, 1.25, 1.8)]
        self.assertEqual([round(pitch_hz, -1) for pitch_hz in heard], [500, 300, 500, 300])
        self.assertEqual(self.said.count("Ça va, 2.ogg"), 1)
        self.assertEqual(self.said.count("Ça va, 3.mp3"), 1)

    def test_a_piece_that_is_cut_off_before_its_first_note_is_named_once(self):
        name = OWN_FOLDER + "race.ogg"
        self.write_tone(name, 440, 1)
        pages = (self.folder / name).read_bytes().split(b"OggS")
        self.write(name, b"OggS".join(pages[:3] + [pages[3][:8]]))
        self.record(*ONLY_MUSIC, "--seconds", 0.2)
        self.assertEqual(self.said.count("race.ogg"), 1)

    def test_the_games_own_piece_follows_its_switch_and_its_volume(self):
        full, half, off = (level(self.record(*ONLY_MUSIC, "--seconds", 2, "--set", setting))
                           for setting in ("audio.music_volume=1", "audio.music_volume=0.5",
                                           "audio.music=off"))
        self.assertGreater(full, 0.01)
        self.assertAlmostEqual(half / full, 0.5, delta=0.02)
        self.assertEqual(off, 0)
