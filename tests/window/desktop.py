"""The real game on a private X server, with real key and mouse events.

A test derives from DesktopTest, starts the game, acts through xdotool, and waits for what should
follow. Nothing here asserts how long anything takes. COINDASH names the executable.
"""

import os
import struct
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

GAME = Path(os.environ["COINDASH"]).resolve()
WIDTH, HEIGHT = 960, 540
PATIENCE_SECONDS = 60

T = TypeVar("T")


def wait_for(what: str, condition: Callable[[], T | None],
             patience_seconds: float = PATIENCE_SECONDS) -> T:
    """Gives the condition's first true value."""
    deadline = time.monotonic() + patience_seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value


def stop(process: subprocess.Popen[str]) -> None:
    process.terminate()
    try:
        process.communicate(timeout=PATIENCE_SECONDS)
    finally:
        process.kill()


class DesktopTest(unittest.TestCase):
    """Each test has an X server, a home folder and an environment of its own."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="coindash-test-")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.env = {name: value for name, value in os.environ.items()
                    if name in ("PATH", "LD_LIBRARY_PATH") or name.endswith("SAN_OPTIONS")}
        self.env |= {"HOME": str(self.home), "XDG_DATA_HOME": str(self.home),
                     "SDL_AUDIODRIVER": "dummy"}
        # D-Bus, which SDL loads, never frees one of its buffers.
        (self.home / "leaks.txt").write_text("leak:libdbus\n")
        self.env["LSAN_OPTIONS"] = f"suppressions={self.home}/leaks.txt:print_suppressions=0"
        server = self.spawn("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
                            "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", self.home)
        assert server.stdout
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"

    def spawn(self, *command: str | Path) -> subprocess.Popen[str]:
        """Starts a program that will be stopped when the test ends."""
        process = subprocess.Popen(command, env=self.env, cwd=self.home, encoding="utf-8",
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(stop, process)
        return process

    def call(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, env=self.env, cwd=self.home, encoding="utf-8",
                              capture_output=True, timeout=PATIENCE_SECONDS, check=False)

    def xdotool(self, *arguments: str) -> str:
        done = self.call("xdotool", *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def start(self, *arguments: str | Path) -> subprocess.Popen[str]:
        """Starts the game over the whole screen, and waits until it shows and has the keys."""
        game = self.spawn(GAME, *arguments, "--window", f"{WIDTH}x{HEIGHT}")
        self.window = wait_for("the window", lambda: self.call(
            "xdotool", "search", "--onlyvisible", "--name", "^Coin Dash$").stdout.strip())
        wait_for("the first picture", lambda: len(set(self.picture()[::97])) > 16)
        self.xdotool("windowfocus", "--sync", self.window)
        return game

    def finish(self, game: subprocess.Popen[str]) -> str:
        """Sends SIGTERM, expects a clean exit, and gives what the game printed."""
        game.terminate()
        printed, errors = game.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual(game.returncode, 0, errors)
        return printed

    def picture(self) -> bytes:
        """The screen, row by row, as blue, green, red and one spare byte."""
        dump = (self.home / "Xvfb_screen0").read_bytes()
        header_bytes, colours = struct.unpack_from(">I72xI", dump)  # the XWD format
        return dump[header_bytes + 12 * colours:][:WIDTH * HEIGHT * 4]

    def still_picture(self) -> bytes:
        """Waits until the screen has stopped changing."""
        def unchanged() -> bytes | None:
            before = self.picture()
            time.sleep(0.3)
            return before if self.picture() == before else None
        return wait_for("a still picture", unchanged)

    def verify(self, replay: str | Path) -> dict[str, str]:
        """The report of `coindash verify`, by key."""
        done = self.call(GAME, "verify", replay)
        self.assertEqual(done.returncode, 0, done.stderr)
        return dict(line.split(": ", 1) for line in done.stdout.splitlines())
