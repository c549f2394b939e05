"""The unpacked game's real window under Wine, with real key events."""

import os
import shutil
from pathlib import Path

from desktop import HEIGHT, PATIENCE_SECONDS, WIDTH, DesktopTest, wait_for
from pilot import find_player
from unpacked import WINE_SETTINGS, unpack

LEVEL = "coindash: 1\nsize: 800 600\nplayer: 400 300\ncoin: 500 300\n"


class WindowTest(DesktopTest):
    def test_a_level_is_won_recorded_and_saved_and_the_game_closes(self) -> None:
        (saves,) = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Roaming")
        saves /= "coindash"
        shutil.rmtree(saves, ignore_errors=True)
        (self.home / "уровень.dash").write_text(LEVEL)
        self.env |= WINE_SETTINGS
        self.addCleanup(self.call, "wineserver", "--wait")
        game = self.spawn("wine", unpack(self.home) / "coindash.exe", "play", r".\уровень.dash",
                          "--record", "забег.dash", "--window", f"{WIDTH}x{HEIGHT}")
        window = wait_for("the window", lambda: self.call(
            "xdotool", "search", "--onlyvisible", "--name", "^Coin Dash$").stdout.strip())
        wait_for("the player", lambda: find_player(self.picture()))
        self.xdotool("windowfocus", "--sync", window, "keydown", "Right")
        wait_for("the recording", (self.home / "забег.dash").exists)
        wait_for("the profile", (saves / "profile.txt").exists)
        self.xdotool("keyup", "Right", "key", "alt+F4")

        printed, errors = game.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual((game.returncode, printed), (0, "coins: 1/1, hearts: 3/3\n"), errors)
        report = self.verify("забег.dash")
        self.assertEqual(report["result"], "won")
        self.assertIn(f" {report['ticks']} clean ", (saves / "profile.txt").read_text())
