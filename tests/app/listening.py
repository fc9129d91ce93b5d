"""Records what the game plays, and measures it."""

import subprocess
import wave

import numpy as np

from program import ProgramTest

RATE_HZ = 48000
LEFT, RIGHT = 0, 1


def between(mix, from_s, to_s):
    return mix[round(from_s * RATE_HZ):round(to_s * RATE_HZ)]


def level(samples):
    return float(np.sqrt(np.mean(samples ** 2)))


def strongest_hz(samples, low_hz, high_hz):
    size = 8 * RATE_HZ
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), size))
    pitches_hz = np.fft.rfftfreq(size, 1 / RATE_HZ)
    return float(pitches_hz[np.argmax(spectrum * ((pitches_hz > low_hz) & (pitches_hz < high_hz)))])


def worst_join(tone, pitch_hz):
    """Each sample of a pure tone follows from the two before. A click strays by about its peak."""
    factor = 2 * np.cos(2 * np.pi * pitch_hz / RATE_HZ)
    return float(np.abs(tone[2:] - factor * tone[1:-1] + tone[:-2]).max() / np.abs(tone).max())


class ListeningTest(ProgramTest):
    def record(self, *words):
        """Gives a row of left and right for each frame. What was printed is in `self.said`."""
        self.said = self.roost("race", "--headless", "--audio-out", "mix.wav", *words).stderr
        with wave.open(str(self.folder / "mix.wav")) as file:
            self.assertEqual(file.getparams()[:3], (2, 2, RATE_HZ))
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return samples.reshape(-1, 2) / 32768

    def write_tone(self, name, pitch_hz, seconds, rate_hz=44100, channels=2):
        self.write(name, b"")
        subprocess.run(["sox", "-n", "-r", str(rate_hz), "-c", str(channels), self.folder / name,
                        "synth", str(seconds), "sine", str(pitch_hz), "gain", "-6"], check=True)
