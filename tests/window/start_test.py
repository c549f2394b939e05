"""Starting and stopping the real program, on machines that lack something."""

import shutil

from desktop import GAME, DesktopTest


class StartTest(DesktopTest):
    def test_sigterm_quits_cleanly_with_coins_and_hearts(self) -> None:
        game = self.start("play", "classic")
        self.assertEqual(self.finish(game), "coins: 0/8, hearts: 3/3\n")

    def test_no_display_is_an_error_that_says_so(self) -> None:
        del self.env["DISPLAY"]
        done = self.call(GAME)
        self.assertEqual(done.returncode, 2)
        self.assertIn("no display", done.stderr)

    def test_play_goes_on_without_a_sound_device_or_a_home(self) -> None:
        self.env["SDL_AUDIODRIVER"] = "nonesuch"
        del self.env["HOME"], self.env["XDG_DATA_HOME"]
        game = self.start("play", "classic")
        self.assertIn("hearts: 3/3", self.finish(game))

    def test_a_missing_or_damaged_asset_is_named(self) -> None:
        shutil.copytree(GAME.parent / "assets", self.home / "assets")
        moved = shutil.copy(GAME, self.home)
        for name in ("font.ttf", "sprites/coin.svg", "sound/win.ogg", "sound/music_title.ogg",
                     "levels/classic.dash"):
            asset = self.home / "assets" / name
            whole = asset.read_bytes()
            for damaged in (whole[:30], b"", None):
                with self.subTest(name=name, damaged=damaged):
                    asset.unlink()
                    if damaged is not None:
                        asset.write_bytes(damaged)
                    done = self.call(moved, "play", "classic")
                    self.assertEqual(done.returncode, 2)
                    self.assertIn(name, done.stderr)
            asset.write_bytes(whole)
