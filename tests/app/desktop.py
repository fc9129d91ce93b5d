"""A display of a test's own, for the real window."""

import os
import subprocess


def stop(process):
    process.kill()
    process.wait()


def start_display(size, *options):
    """Gives the server, and its name once it takes connections."""
    reader, writer = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset", *options],
        pass_fds=[writer],
        stderr=subprocess.DEVNULL,
    )
    os.close(writer)
    with os.fdopen(reader) as pipe:
        return server, f":{int(pipe.readline())}"
