"""The shapes of digits: printed ones from Debian's fonts, and handwritten ones as the points that a pen passes."""

import re
import subprocess
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from strokes import made_up_digit

Array = Any
Random = Any
Font = list[Array]  # The digits 0 to 9, cropped, as ink from 0 to 1.

# Packages without their "fonts-", and how often each is drawn. Papers mostly use relatives of Helvetica and Times.
PRINT_PACKAGES = {
    "liberation2": 5, "urw-base35": 6, "texgyre": 6, "freefont-ttf": 3, "dejavu-core": 2, "dejavu-extra": 1,
    "roboto-unhinted": 3, "open-sans": 3, "lato": 2, "inter": 2, "crosextra-carlito": 2, "crosextra-caladea": 2,
    "cantarell": 1, "league-spartan": 1, "linuxlibertine": 1, "sil-charis": 2, "sil-gentium": 1, "oxygen": 1,
    "paratype": 3, "quicksand": 1, "clear-sans": 1, "cabin": 1, "go": 1, "karla": 1, "comfortaa": 1, "oldstandard": 1,
    "firacode": 1, "b612": 1, "manrope": 1, "vollkorn": 1, "adf-gillius": 1, "adf-universalis": 1, "adf-berenis": 1,
}
HAND_PACKAGES = ["dkg-handwriting", "breip", "humor-sans", "bwht", "rufscript", "sjfonts", "kristi", "tomsontalks"]
UNUSUAL = re.compile(r"D050000L|Symbol|Z003|chorus|math|_I\.|_K\.|hairline|thin", re.IGNORECASE)
SLANTED = re.compile(r"ital|obli|BI\.|RI\.|-I\.|ZI\.|56F|76F", re.IGNORECASE)
FONT_HEIGHT = 64


def cropped(ink: Array) -> Array:
    x, y, width, height = cv2.boundingRect((ink > 0.3).astype(np.uint8))
    return ink[y : y + height, x : x + width]


def font_files(package: str) -> list[str]:
    listed = subprocess.run(["dpkg", "-L", f"fonts-{package}"], capture_output=True, text=True, check=True).stdout
    return sorted(name for name in listed.splitlines() if name.endswith((".ttf", ".otf")) and not UNUSUAL.search(name))


def rendered(file: str) -> Font:
    face = ImageFont.truetype(file, 90)
    digits = []
    for digit in "0123456789":
        sheet = Image.new("L", (160, 160))
        ImageDraw.Draw(sheet).text((30, 10), digit, fill=255, font=face)
        digits.append(cropped(np.asarray(sheet, np.float32) / 255))
    if not all(digit.size for digit in digits) or np.array_equal(digits[1], digits[2]):
        return []
    scale = FONT_HEIGHT / digits[8].shape[0]
    return [cv2.resize(digit, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) for digit in digits]


def thinned(mask: Array) -> Array:
    """Zhang and Suen's thinning, so that any digit can be written again with any pen."""
    mask = np.pad(mask, 1).astype(np.uint8)
    for turn in range(24):
        ring = [mask[1 + y :, 1 + x :][: mask.shape[0] - 2, : mask.shape[1] - 2]
                for y, x in [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]]
        count = sum(ring)
        changes = sum((ring[i] < ring[(i + 1) % 8]).astype(np.uint8) for i in range(8))
        north, east, south, west = ring[::2]
        inside = north * west * (east + south) if turn % 2 else east * south * (north + west)
        mask[1:-1, 1:-1][(count >= 2) & (count <= 6) & (changes == 1) & (inside == 0)] = 0
    return mask


def pen_path(ink: Array) -> Array:
    """Points around the origin, one unit high."""
    ink = cropped(ink)
    scale = FONT_HEIGHT / ink.shape[0]
    smooth = cv2.GaussianBlur(np.pad(cv2.resize(ink, None, fx=scale, fy=scale), 6), (0, 0), 1.5)
    points = np.argwhere(thinned(smooth > 0.42 * smooth.max()))[:, ::-1].astype(np.float32)
    low, high = points.min(0), points.max(0)
    return (points - (low + high) / 2) / max(high[1] - low[1], FONT_HEIGHT / 2)


def digit_of_tile(tile: Array, digit: int) -> Array:
    """The largest blot of a tile. Some sheets stretch each digit to a square, which is undone."""
    ink = cv2.resize(tile, (96, 96), interpolation=cv2.INTER_CUBIC)
    ink = np.clip(ink - np.percentile(ink, 20), 0, None)
    ink /= max(ink.max(), 1e-3)
    _, blots, sizes, _ = cv2.connectedComponentsWithStats(cv2.dilate((ink > 0.35).astype(np.uint8), np.ones((7, 7))))
    ink = cropped(ink * (blots == 1 + sizes[1:, cv2.CC_STAT_AREA].argmax()))
    if min(ink.shape) > 88:
        ink = cv2.resize(ink, None, fx=0.35 if digit == 1 else 0.65, fy=1)
    return ink


def sheet_paths(sheet: Path) -> dict[int, list[Array]]:
    """NAME.png holds square tiles, 50 a row, light on black. NAME.txt has a digit for each."""
    tiles = cv2.imread(str(sheet), cv2.IMREAD_GRAYSCALE).astype(np.float32) / 255
    side = tiles.shape[1] // 50
    paths: dict[int, list[Array]] = {digit: [] for digit in range(1, 10)}
    for index, label in enumerate("".join(sheet.with_suffix(".txt").read_text().split())):
        row, column = divmod(index, 50)
        ink = digit_of_tile(tiles[row * side :, column * side :][:side, :side], int(label))
        # A blot of solid ink has no path worth learning.
        if ink.shape[0] > 24 and (label == "1" or (ink > 0.5).mean() < 0.68) and (ink > 0.5).mean() * ink.shape[1] < 60:
            paths[int(label)].append(pen_path(ink))
    return paths


class Glyphs:
    def __init__(self, handwriting: Path) -> None:
        self.fonts: list[Font] = []
        weights: list[float] = []
        for package, share in PRINT_PACKAGES.items():
            found = [(font, 0.12 if SLANTED.search(file) else 1) for file in font_files(package) if (font := rendered(file))]
            self.fonts += [font for font, _ in found]
            weights += [share * weight / sum(each for _, each in found) for _, weight in found]
        self.thresholds = np.cumsum(weights) / sum(weights)
        self.sheets = [sheet_paths(sheet) for sheet in sorted(handwriting.glob("*.png"))]
        hands = [font for package in HAND_PACKAGES for file in font_files(package) if (font := rendered(file))]
        self.hand_fonts = {digit: [pen_path(font[digit]) for font in hands] for digit in range(1, 10)}

    def font(self, random: Random) -> Font:
        return self.fonts[int(np.searchsorted(self.thresholds[:-1], random.random()))]

    def handwritten(self, digit: int, random: Random) -> Array:
        source = random.random()
        if source < 0.4:
            return made_up_digit(digit, random)
        paths = (self.hand_fonts if source < 0.46 else self.sheets[random.integers(len(self.sheets))])[digit]
        return paths[random.integers(len(paths))]
