"""Writes Ogg Vorbis files, through sox."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


def require_sox() -> None:
    if shutil.which("sox") is None:
        sys.exit("tools/art/build: sox is not on the PATH; install the sox package")


def write(path: Path, samples: NDArray[np.float32], rate_hz: int, quality: float,
          comment: str = "") -> None:
    """`samples` are frames, or (channels, frames)."""
    path.parent.mkdir(parents=True, exist_ok=True)
    source = ["-t", "f32", "-r", str(rate_hz), "-c", str(len(np.atleast_2d(samples))), "-"]
    # -R seeds sox's random numbers, so that the same samples give the same file.
    command = ["sox", "-R", *source, "-C", str(quality), "--comment", comment, str(path)]
    if subprocess.run(command, input=samples.T.tobytes()).returncode != 0:
        sys.exit(f"tools/art/build: sox could not write {path}")
