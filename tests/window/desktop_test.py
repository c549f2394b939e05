"""The window under a real window manager, and a real layout with its keys swapped."""

import subprocess

from desktop import GAME, HEIGHT, WIDTH, DesktopTest, wait_for

CAPS_LOCK_POSITION = "66"


class WindowManagerTest(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        self.spawn("openbox")
        wait_for("the window manager", lambda: self.call("xdotool", "get_desktop").returncode == 0)

    def open(self, *arguments: str) -> subprocess.Popen[str]:
        """Starts the game at a size of its own choosing."""
        game = self.spawn(GAME, *arguments)
        self.window = wait_for("the window", lambda: self.call(
            "xdotool", "search", "--onlyvisible", "--name", "^Coin Dash$").stdout.strip())
        wait_for("the first picture", lambda: len(set(self.picture()[::97])) > 16)
        self.xdotool("windowactivate", "--sync", self.window)
        return game

    def geometry(self) -> tuple[int, ...]:
        """The left, top, width and height of what is inside the frame."""
        lines = self.call("xwininfo", "-id", self.window).stdout.splitlines()
        values = dict(line.strip().split(":", 1) for line in lines if ":" in line)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(values[name]) for name in names)

    def set_state(self, change: str) -> None:
        self.assertEqual(self.call("wmctrl", "-ir", self.window, "-b", change).returncode, 0)

    def wait_for_fullscreen(self, wanted: bool) -> None:
        wait_for(f"fullscreen to be {wanted}",
                 lambda: (self.geometry() == (0, 0, WIDTH, HEIGHT)) == wanted)
        self.still_picture()

    def wait_for_motion(self) -> None:
        pictures: set[int] = set()

        def many_seen() -> bool:
            pictures.add(hash(self.picture()))
            return len(pictures) > 20
        wait_for("a moving picture", many_seen)

    def test_the_window_fits_a_small_screen_and_opens_where_it_was_left(self) -> None:
        game = self.open("lab")
        left, top, width, height = self.geometry()
        self.assertTrue(0 <= left <= WIDTH - width and 20 <= top <= HEIGHT - height)
        self.xdotool("windowsize", "--sync", self.window, "500", "300",
                     "windowmove", "--sync", self.window, "100", "80")
        self.still_picture()
        left_at = self.geometry()
        self.finish(game)
        for _ in range(2):
            game = self.open("lab")
            self.still_picture()
            self.assertEqual(self.geometry(), left_at)
            self.finish(game)

    def test_a_maximised_window_comes_back_maximised(self) -> None:
        game = self.open("lab")
        usual = self.geometry()
        self.set_state("add,maximized_vert,maximized_horz")
        wait_for("the full width", lambda: self.geometry()[2] == WIDTH)
        self.still_picture()
        self.finish(game)
        self.open("lab")
        wait_for("the full width again", lambda: self.geometry()[2] == WIDTH)
        self.set_state("remove,maximized_vert,maximized_horz")
        wait_for("the usual size", lambda: self.geometry()[2:] == usual[2:])

    def test_one_f11_undoes_what_the_window_manager_did(self) -> None:
        self.open("lab")
        usual = self.geometry()
        self.set_state("add,fullscreen")
        self.wait_for_fullscreen(True)
        self.xdotool("key", "F11")
        self.wait_for_fullscreen(False)
        self.assertEqual(self.geometry()[2:], usual[2:])
        self.xdotool("key", "F11")
        self.wait_for_fullscreen(True)
        self.set_state("remove,fullscreen")
        self.wait_for_fullscreen(False)
        self.xdotool("key", "F11")
        self.wait_for_fullscreen(True)

    def test_a_game_that_starts_in_fullscreen_stays_there_until_f11(self) -> None:
        self.open("lab", "--fullscreen")
        self.still_picture()
        self.assertEqual(self.geometry(), (0, 0, WIDTH, HEIGHT))
        self.xdotool("key", "F11")
        self.wait_for_fullscreen(False)

    def test_the_compositor_is_not_asked_to_stand_aside(self) -> None:
        self.open("lab")
        properties = self.call("xprop", "-id", self.window).stdout
        self.assertIn("Coin Dash", properties)
        self.assertNotIn("_NET_WM_BYPASS_COMPOSITOR", properties)

    def test_play_does_not_open_paused_under_opengl(self) -> None:
        self.env["SDL_RENDER_DRIVER"] = "opengl"
        # Mesa leaks, and is unloaded before the leak checker could tell it by name.
        self.env["LSAN_OPTIONS"] = "detect_leaks=0"
        game = self.open("play", "classic")
        self.wait_for_motion()
        self.finish(game)

    def test_escape_goes_back_from_the_caps_lock_key(self) -> None:
        self.xdotool("key", "shift")  # the test keyboard takes a layout only once it has been used
        self.assertEqual(self.call("setxkbmap", "-option", "caps:swapescape").returncode, 0)
        self.open("lab")
        self.still_picture()
        self.xdotool("key", CAPS_LOCK_POSITION)
        self.wait_for_motion()  # of the title

    def test_a_bad_file_from_a_file_manager_opens_the_game_to_say_so(self) -> None:
        (self.home / "bad.dash").write_text("coindash: 1\nnonsense\n")
        game = self.open("open", "bad.dash")
        white = bytes((0xff, 0xf4, 0xee))  # the notice's long border, which nothing else there has
        wait_for("the notice", lambda: any((white + spare) * 200 in self.picture()
                                           for spare in (b"\0", b"\xff")))
        self.finish(game)
