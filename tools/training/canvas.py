"""A scrap of paper to draw on, in units of one cell, and the camera that spoils it."""

import math

import cv2
import numpy as np

from glyphs import FONT_HEIGHT, Array, Font, Random


def between(random: Random, low: float, high: float) -> float:
    """Even in ratio, so that small values are as well covered as large ones."""
    return math.exp(random.uniform(math.log(low), math.log(high)))


class Canvas:
    def __init__(self, random: Random, area: tuple[float, float, float, float], scale: float, slip: float) -> None:
        """`area` is left, top, width and height. `slip` is how far off the grid finder may be."""
        self.random = random
        self.scale = scale
        self.origin = np.array(area[:2]) + random.normal(0, slip, 2)
        self.ink = np.zeros((round(area[3] * scale), round(area[2] * scale)), np.float32)
        self.paper = np.ones_like(self.ink)

    def window(self, left: float, top: float, width: float, height: float) -> tuple[slice, slice]:
        x, y = round((left - self.origin[0]) * self.scale), round((top - self.origin[1]) * self.scale)
        right, bottom = x + max(1, round(width * self.scale)), y + max(1, round(height * self.scale))
        return slice(max(y, 0), max(bottom, 0)), slice(max(x, 0), max(right, 0))

    def bar(self, box: tuple[float, float, float, float], strength: float, dash: tuple[float, float] = (1, 1)) -> None:
        """`dash` is a period and the share of it that is inked."""
        part = self.ink[self.window(*box)]
        level = box[2] > box[3]
        along = np.arange(part.shape[int(level)]) / (dash[0] * self.scale) + self.random.random()
        pattern = (along % 1 <= dash[1]) * np.float32(strength)
        np.maximum(part, pattern[None, :] if level else pattern[:, None], out=part)

    def ring(self, radius: float, strength: float) -> None:
        x, y = (0.5 - self.origin) * self.scale
        cv2.circle(self.ink, (round(x), round(y)), round(radius * self.scale), strength, int(self.random.integers(1, 4)))

    def print(self, glyph: Array, at: tuple[float, float], size: tuple[float, float], strength: float) -> None:
        """`size` is how wide and high the font's own height becomes."""
        x_scale, y_scale = (each * self.scale / FONT_HEIGHT for each in size)
        if y_scale < 0.7:
            glyph = cv2.resize(np.pad(glyph, 4), None, fx=x_scale, fy=y_scale, interpolation=cv2.INTER_AREA)
            x_scale = y_scale = 1
        shape = np.array([[x_scale, self.random.normal(0, 0.02)], [self.random.normal(0, 0.02), y_scale]])
        shift = (np.array(at) - self.origin) * self.scale - shape @ (np.array(glyph.shape[::-1]) / 2)
        layer = cv2.warpAffine(glyph, np.column_stack([shape, shift]), self.ink.shape[::-1])
        np.maximum(self.ink, layer * strength, out=self.ink)

    def number(self, text: str, font: Font, corner: tuple[float, float], height: float, strength: float) -> None:
        """A cage's sum, for which the cage's outline mostly makes way."""
        stretch = self.random.uniform(0.85, 1.12)
        gap = height * self.random.uniform(0.03, 0.22)
        widths = [font[int(digit)].shape[1] / FONT_HEIGHT * height * stretch for digit in text]
        if self.random.random() < 0.5:
            widths = [max(width, 0.55 * height * stretch) for width in widths]
        if self.random.random() < 0.85:
            room = self.random.uniform(0, 0.05)
            left, top = (max(each - room, 0.015) for each in corner)
            self.ink[self.window(left, top, corner[0] - left + sum(widths) + gap + room, corner[1] - top + height + room)] = 0
        x = corner[0]
        for digit, width in zip(text, widths):
            self.print(font[int(digit)], (x + width / 2, corner[1] + height / 2), (height * stretch, height), strength)
            x += width + gap

    def write(self, path: Array, at: tuple[float, float], height: float, pen: float, strength: float) -> None:
        random = self.random
        path = path + 0.035 * np.sin(path @ random.normal(0, 3.5, (2, 2)) + random.uniform(0, 7, 2))
        turn = random.normal(0, 0.08)
        shape = np.array([[between(random, 0.75, 1.4), turn], [random.normal(-0.06, 0.14) - turn, 1]])
        x, y = np.rint((path @ shape * height + at - self.origin) * self.scale).astype(int).T
        seen = (x >= 0) & (y >= 0) & (x < self.ink.shape[1]) & (y < self.ink.shape[0])
        pressure = 1 - random.uniform(0, 0.3) * (1 + np.sin(path @ random.normal(0, 5, 2) + random.uniform(0, 7)))
        layer = np.zeros_like(self.ink)
        layer[y[seen], x[seen]] = pressure[seen]
        width = max(2, round(pen * self.scale))
        layer = cv2.blur(cv2.dilate(layer, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))), (2, 2))
        np.maximum(self.ink, layer * strength, out=self.ink)

    def lit(self) -> Array:
        random = self.random
        y, x = np.ogrid[: self.ink.shape[0], : self.ink.shape[1]]
        angle = random.uniform(0, 7)
        across = ((x - x.size / 2) * math.cos(angle) + (y - y.size / 2) * math.sin(angle)) / self.scale
        depth = random.uniform(0, 0.6 if random.random() < 0.2 else 0.1)
        return 1 - depth * np.clip(0.5 + (across + random.normal(0, 0.3)) / between(random, 0.04, 1.5), 0, 1)

    def photograph(self, side: int, fewest_pixels: float, worst_blur: float) -> Array:
        """What the network is shown: see `inkOf` in core/photo/patches.cpp, which must do the same."""
        random = self.random
        screen = random.random() < 0.2
        contrast = random.uniform(0.55, 1) if screen else random.uniform(0.25, 0.9)
        picture = self.paper * (1 - contrast * np.minimum(self.ink, 1 / contrast))
        blur = 0.004 if screen else between(random, 0.005, worst_blur)
        if not screen:
            picture = (picture * self.lit() * random.uniform(0.4, 0.95)).astype(np.float32)
            if random.random() < 0.2:
                shake = np.zeros((15, 15), np.float32)
                x, y = np.rint(random.uniform(-1, 1, 2) * worst_blur * self.scale).astype(int).tolist()
                cv2.line(shake, (7 - x, 7 - y), (7 + x, 7 + y), 1)
                picture = cv2.filter2D(picture, -1, shake / shake.sum())
        picture = cv2.GaussianBlur(picture, (0, 0), blur * self.scale, sigmaY=blur * self.scale * between(random, 0.8, 1.25))
        shrink = min(1, between(random, fewest_pixels, 110) / self.scale)
        picture = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        if not screen:
            grain = cv2.GaussianBlur(random.standard_normal(picture.shape, np.float32), (0, 0), random.uniform(0.3, 1.1))
            picture += grain * contrast * picture.mean() * between(random, 0.01, 0.13)
            if random.random() < 0.3:
                mottle = cv2.resize(random.standard_normal((9, 9), np.float32), picture.shape[::-1], interpolation=cv2.INTER_CUBIC)
                picture *= 1 + mottle * contrast * random.uniform(0, 0.05)
            if random.random() < 0.4:
                picture += random.uniform(0, 1.2) * (picture - cv2.GaussianBlur(picture, (0, 0), 1.5))
        grey = np.clip(picture * 255, 0, 255).astype(np.uint8)
        if random.random() < 0.4:
            grey = cv2.imdecode(cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(35, 95))])[1], 0)
        grey = cv2.resize(grey, (side, side), interpolation=cv2.INTER_AREA if min(grey.shape) > side else cv2.INTER_LINEAR)
        paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((side // 2 + 1,) * 2, np.uint8)).astype(np.float32)
        full_ink = contrast * math.erf(0.03 / math.hypot(blur, 0.4 / (shrink * self.scale))) * math.exp(random.normal(0, 0.22))
        return np.clip((paper - grey) / (paper + 8) / full_ink, 0, 2)
