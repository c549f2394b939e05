"""Finds the player and the coins on the screen, and a way round Classic's walls."""

import re
from collections import deque

from desktop import HEIGHT, WIDTH

Point = tuple[float, float]
Cell = tuple[int, int]

CELL = 10
CLEARANCE = 22  # half of the player, and a little
LANES = (120, 480)  # the drones keep above and below these
STEPS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}

# Colours that nothing else in the arena has, as ranges of blue, green and red.
SKIN = range(0xf0, 0x100), range(0xd8, 0xf8), range(0x40, 0xc0)
GOLD = range(0x70), range(0x90, 0xe8), range(0xe0, 0x100)


def find_colour(colour: tuple[range, ...], picture: bytes) -> list[Point]:
    """The middle of each run of it on the screen, but not in the strips at top and bottom."""
    strip, matches = HEIGHT // 16 * WIDTH, -1
    for channel, values in enumerate(colour):  # whole channels at once, for speed
        table = bytes(value in values for value in range(256))
        matches &= int.from_bytes(picture[channel::4].translate(table), "big")
    flags = matches.to_bytes(WIDTH * HEIGHT, "big")
    runs = re.compile(b"\x01\x01+").finditer(flags, strip, len(flags) - strip)
    return [((run.start() + run.end()) // 2 % WIDTH, run.start() // WIDTH) for run in runs]


def find_gold(picture: bytes) -> list[Point]:
    return find_colour(GOLD, picture)


def find_player(picture: bytes) -> Point | None:
    if not (skin := find_colour(SKIN, picture)):
        return None
    columns, rows = zip(*skin)
    return (min(columns) + max(columns)) / 2, (min(rows) + max(rows)) / 2


def numbers(level: str, key: str) -> list[list[int]]:
    """Those of each line of a .dash file that has this key."""
    return [[int(word) for word in words.split()]
            for words in re.findall(rf"^{key}: ([\d ]+)", level, re.MULTILINE)]


def next_leg(start: Point, goals: list[Point], walls: list[list[int]]) -> tuple[str, int]:
    """The key to hold, and for how many pixels, on the shortest way to the nearest goal."""
    def is_free(cell: Cell) -> bool:
        x, y = cell[0] * CELL, cell[1] * CELL
        return 0 < x < 800 and LANES[0] <= y <= LANES[1] and not any(
            left - CLEARANCE < x < left + width + CLEARANCE
            and top - CLEARANCE < y < top + height + CLEARANCE
            for left, top, width, height in walls)

    first = round(start[0] / CELL), round(start[1] / CELL)
    ways: dict[Cell, list[str]] = {first: []}
    queue = deque([first])
    while queue:
        cell = queue.popleft()
        way = ways[cell]
        if way and any(max(abs(cell[0] * CELL - x), abs(cell[1] * CELL - y)) <= CELL
                       for x, y in goals):
            straight = next((i for i, key in enumerate(way) if key != way[0]), len(way))
            return way[0], straight * CELL
        for key, (dx, dy) in STEPS.items():
            step = cell[0] + dx, cell[1] + dy
            if step not in ways and is_free(step):
                ways[step] = [*way, key]
                queue.append(step)
    return ("Down" if start[1] < 300 else "Up"), CELL  # it has strayed into a lane
