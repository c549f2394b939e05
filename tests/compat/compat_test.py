"""What goes wrong only on sdl2-compat. tests/compat/run.sh puts that in the place of SDL2."""

import subprocess
from pathlib import Path

from desktop import DesktopTest, wait_for
from pilot import find_player

LEVEL = "coindash: 1\nsize: 800 600\nplayer: 400 300\ncoin: 500 300\n"


class CompatTest(DesktopTest):
    def start_level(self) -> subprocess.Popen[str]:
        (self.home / "level.dash").write_text(LEVEL)
        return self.start("play", "level.dash", "--record", "run.dash")

    def test_these_tests_do_run_on_sdl3(self) -> None:
        game = self.start_level()
        self.assertIn("libSDL3.so", Path(f"/proc/{game.pid}/maps").read_text())

    def test_play_does_not_open_paused_under_opengl(self) -> None:
        self.env["SDL_RENDER_DRIVER"] = "opengl"
        self.spawn("openbox")
        wait_for("the window manager", lambda: self.call("xdotool", "get_desktop").returncode == 0)
        self.start_level()
        wait_for("the player", lambda: find_player(self.picture()))
        self.xdotool("keydown", "Right")
        wait_for("the win", (self.home / "run.dash").exists)
