"""Made-up handwriting: the common ways to write each digit, as curves through points that are shaken each time."""

from typing import Any

import numpy as np

Array = Any

# A point is two characters, x and y, from 0 to 9 with y downwards. Commas part strokes; a corner starts a new one.
WAYS = {
    1: ["50 55 59", "50 55 59", "60 55 49", "32 50,50 55 59", "14 42 60,60 65 69", "32 50,50 55 59,29 59 89",
        "22 41 50,50 54 59,19 59 88", "05 33 60,60 55 59"],
    2: ["12 30 60 72 55 19,19 49 89", "11 40 71 64 19,19 58 98", "22 40 71 75 48 19 07 26 58 89", "10 50 62 36 18 39 88",
        "23 11 40 72 46 09,09 38 69 98", "11 50 71,71 45 19,19 59 99"],
    3: ["11 40 71 63 34,34 65 77 59 18", "10 40 80,80 52 34,34 74 87 59 18", "21 50 72 44,44 75 77 49 09",
        "12 30 60 62 34,34 64 86 68 39 17", "20 60 62 34,34 66 68 29"],
    4: ["60 33 06,06 46 96,60 65 69", "20 13 15,15 45 85,70 75 79", "40 23 06,06 46 96,63 56 59", "10 13 25 55 74,70 75 69",
        "30 14 16 46 95,54 57 59", "50 23 06 36 86,52 56 49", "69 65 60,60 33 05,05 45 95", "20 13 06,06 56 96,54 56 59"],
    5: ["20 22 14,14 43 75 77 49 18,20 50 80", "80 50 20,20 22 24,24 54 76 58 19", "30 22 24 54 76 69 39 17,31 60 90",
        "80 40 22 34 65 77 49 08", "21 24,24 43 75 68 39 18,21 51 90"],
    6: ["70 41 15 28 59 77 65 35 17", "50 23 17 39 78 76 55 37 39", "71 50 22 16 39 68 76 44 16", "60 33 16 28 58 86 65 26",
        "40 14 18 49 87 75 46 48"],
    7: ["10 40 80,80 55 39", "10 40 80,80 55 39,25 55 85", "12 10,10 40 80,80 64 59", "01 40 70,70 65 59,35 65 94",
        "11 31 60 71 55 49", "10 41 80,80 54 49,14 54 94", "00 40 80,80 44 29"],
    8: ["71 40 21 33 66 68 39 17 35 62 71", "40 21 23 44 63 61 40,44 16 28 49 78 76 44", "70 30 12 44 77 59 28 26 53 80",
        "61 40 22 44 67 49 18 35 72 60", "44 22 40 72 44 17 39 68 66 44"],
    9: ["71 40 12 24 54 71,71 75 69", "71 40 12 24 54 72,71 75 68 39 18", "70 30 12 34 63 70,70 65 49",
        "61 40 11 13 34 62,61 65 69", "72 50 21 23 44 73,72 76 58 29", "81 50 12 14 44 81,81 55 39"],
}
STEPS = np.linspace(0, 1, 40)[:, None]
# The weights of a Catmull-Rom curve.
BLEND = np.hstack([STEPS**power for power in range(4)]) @ np.array(
    [[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2


def made_up_digit(digit: int, random: Any) -> Array:
    """Points around the origin, one unit high."""
    way = WAYS[digit][random.integers(len(WAYS[digit]))]
    shaken = {point: np.array([int(point[0]), int(point[1])]) + random.normal(0, 0.33, 2)
              for point in sorted(set(way.replace(",", " ").split()))}
    curves = []
    for stroke in way.split(","):
        names = stroke.split()
        through = np.array([shaken[name] for name in [names[0], *names, names[-1]]])
        curves += [BLEND @ through[i : i + 4] for i in range(len(names) - 1)]
    points = np.vstack(curves) * [0.72, 1]
    low, high = points.min(0), points.max(0)
    return (points - (low + high) / 2) / (high[1] - low[1])
