"""Playing in the real window, with real key events."""

import math
import os
import random
import re
import signal
import subprocess
import time
from pathlib import Path

from desktop import GAME, HEIGHT, WIDTH, DesktopTest, wait_for
from pilot import STEPS, Point, find_gold, find_player, next_leg, numbers

SPEED = 260
SEED_CLEAR_OF_DRONES = "1014"
FIELD = "coindash: 1\nsize: 800 600\nplayer: 400 300\ncoin: 20 20\n"
KEY_CODES = {"U": "25", "L": "38", "D": "39", "R": "40"}  # X11's, for where QWERTY has W A S D


class PlayTest(DesktopTest):
    def player(self) -> Point:
        return wait_for("the player", lambda: find_player(self.picture()))

    def start_level(self, more: str = "") -> subprocess.Popen[str]:
        (self.home / "level.dash").write_text(FIELD + more)
        game = self.start("play", "level.dash", "--record", "run.dash")
        self.player()
        return game

    def recorded_keys(self) -> list[str]:
        inputs = (self.home / "run.dash").read_text().partition("\ninputs:")[2]
        return re.findall(r"^\d+ ([LRUDX]+)$", inputs, re.MULTILINE)

    def hold_until_moved(self, key: str) -> None:
        x, y = self.player()
        self.xdotool("keydown", key)
        wait_for("a move", lambda: abs(self.player()[0] - x) + abs(self.player()[1] - y) > 10)

    def test_classic_can_be_won_and_its_recording_verifies(self) -> None:
        arguments = "play", "classic", "--seed", SEED_CLEAR_OF_DRONES, "--record", "run.dash"
        self.finish(self.start(*arguments))
        recording = self.home / "run.dash"
        level = recording.read_text()
        recording.unlink()
        game = self.start(*arguments)
        start, gold = self.player(), [x for x, _ in find_gold(self.picture())]
        across = [x for x, _ in numbers(level, "coin")]
        scale = (max(gold) - min(gold)) / (max(across) - min(across) + 12)

        def in_arena(pixel: Point) -> Point:
            return 400 + (pixel[0] - start[0]) / scale, 300 + (pixel[1] - start[1]) / scale

        seen_before, dice = (0.0, 0.0), random.Random(1)

        def steer() -> bool:
            nonlocal seen_before
            picture = self.picture()
            glints = [in_arena(pixel) for pixel in find_gold(picture)]
            coins: list[Point] = [(x, y) for x, y in numbers(level, "coin")
                                  if any(math.dist((x, y), glint) < 15 for glint in glints)]
            if coins and (seen := find_player(picture)):
                key, pixels = next_leg(in_arena(seen), coins, numbers(level, "wall"))
                if math.dist(seen, seen_before) < 2:  # caught on a corner
                    key, pixels = dice.choice([*STEPS]), 10
                seen_before = seen
                self.xdotool("keydown", "--delay", "0", key, "sleep", f"{0.9 * pixels / SPEED}",
                             "keyup", key)
            return recording.exists()

        wait_for("the end of the game", steer, patience_seconds=300)
        printed, report = self.finish(game), self.verify(recording)
        self.assertEqual((report["result"], report["coins"]), ("won", "8/8"))
        self.assertEqual(printed, f"coins: 8/8, hearts: {report['hearts']}\n")

    def test_the_shortest_tap_moves_the_player(self) -> None:
        game = self.start_level("coin: 431 300\n")
        before = self.picture()[:HEIGHT // 20 * WIDTH * 4]
        self.xdotool("key", "--delay", "0", "Right")
        wait_for("the clock to start", lambda: not self.picture().startswith(before))
        self.assertIn("coins: 1/2", self.finish(game))
        self.assertEqual(self.recorded_keys(), ["R"])

    def test_wasd_keeps_its_place_on_another_layout(self) -> None:
        self.assertEqual(self.call("setxkbmap", "fr").returncode, 0)
        game = self.start_level()
        for code in KEY_CODES.values():
            self.hold_until_moved(code)
            self.xdotool("keyup", code)
            wait_for("a stop", self.is_standing)
        self.finish(game)
        self.assertEqual([keys for keys in self.recorded_keys() if len(keys) == 1], [*KEY_CODES])

    def is_standing(self) -> bool:
        before = self.player()
        time.sleep(0.1)
        return self.player() == before

    def test_a_stopped_process_resumes_without_a_jump(self) -> None:
        stalled_seconds = 1
        (self.home / "level.dash").write_text(FIELD + "wall: 600 100 1 400\n")
        game = self.start("play", "level.dash", "--record", "run.dash")
        began = time.monotonic()
        self.hold_until_moved("Right")
        game.send_signal(signal.SIGSTOP)
        time.sleep(stalled_seconds)
        game.send_signal(signal.SIGCONT)
        wait_for("the wall", lambda: self.player()[0] > WIDTH / 2 + 140 and self.is_standing())
        self.finish(game)
        report = self.verify("run.dash")
        self.assertLessEqual(float(report["player"].split()[0]), 600 - 16)
        self.assertLess(int(report["ticks"]) / 120, time.monotonic() - began - stalled_seconds / 2)

    def test_minimising_pauses_rests_the_processor_and_releases_the_keys(self) -> None:
        self.spawn("openbox")
        wait_for("the window manager", lambda: self.call("xdotool", "get_desktop").returncode == 0)
        game = self.start_level("rule: speed 60\n")
        self.hold_until_moved("Right")
        self.xdotool("windowminimize", "--sync", self.window, "keyup", "Right")
        self.assert_resting(game.pid)
        self.xdotool("windowactivate", "--sync", self.window)
        wait_for("the window", lambda: len(set(self.picture()[::97])) > 16)
        paused = self.still_picture()
        self.assert_resting(game.pid)
        self.xdotool("key", "Return")
        wait_for("play to resume", lambda: self.picture() != paused)
        self.hold_until_moved("Down")
        self.finish(game)
        self.assertEqual(self.recorded_keys(), ["R", "D"])

    def assert_resting(self, pid: int) -> None:
        """A loop that spins never gives up the processor, however loaded the machine is."""
        def used_seconds() -> float:
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

        def rests() -> bool:
            before = used_seconds()
            time.sleep(0.5)
            return used_seconds() - before < 0.025

        wait_for("the processor to rest", rests)

    def test_accents_in_paths_and_a_decimal_comma_change_nothing(self) -> None:
        screenshot = GAME, "screenshot", GAME.parent / "assets/levels/classic.dash", "-o"
        self.call(*screenshot, "plain.png")
        self.call("localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.home / "de_DE")
        data = self.home / "Zoë's données"
        self.env |= {"LOCPATH": str(self.home), "LC_ALL": "de_DE", "XDG_DATA_HOME": str(data)}
        if self.call("locale", "decimal_point").stdout != ",\n":
            self.skipTest("the locales package is missing")
        game = self.start_level()
        self.xdotool("key", "m")
        profile = data / "coindash/profile.txt"
        wait_for("the profile", profile.exists)
        self.finish(game)
        self.assertIn("muted: 1\n", profile.read_text())
        self.assertEqual(self.verify("run.dash")["player"], "400.00 300.00")
        self.call(*screenshot, "comma.png")
        self.assertEqual((self.home / "comma.png").read_bytes(),
                         (self.home / "plain.png").read_bytes())
