"""Labelled pictures of a cell, of the corner in which a cage has its sum, and of the line between two cells."""

from dataclasses import dataclass

import cv2
import numpy as np

from canvas import Canvas, between
from glyphs import Array, Glyphs, Random

# The classes of a cell: blank, printed 1 to 9, handwritten 1 to 9, and a digit turned left once, twice and thrice.
WRITTEN = 9
TURNED = 18
Sample = tuple[Array, int]


@dataclass
class CageStyle:
    inset: float
    width: float
    strength: float
    dash: tuple[float, float]


def cage_style(random: Random) -> CageStyle:
    dash = (1.0, 1.0) if random.random() < 0.15 else (between(random, 0.04, 0.25), random.uniform(0.35, 0.75))
    return CageStyle(random.uniform(0.04, 0.15), between(random, 0.01, 0.035), random.uniform(0.35, 1.1), dash)


def draw_grid(canvas: Canvas, thickest: float) -> None:
    random = canvas.random
    thin, faint = between(random, 0.008, 0.04), random.uniform(0.08, 1.1)
    thick, dark = random.uniform(0.03, thickest), random.uniform(0.6, 1.3)
    for at in (0, 1):
        for level in (False, True):
            width, strength = (thick, dark) if random.random() < 0.33 else (thin, faint)
            if random.random() < 0.97:
                canvas.bar((-1, at - width / 2, 3, width) if level else (at - width / 2, -1, width, 3), strength)
    if random.random() < 0.3:
        tint = random.uniform(0.6, 1)
        for x, y in np.argwhere(random.random((3, 3)) < 0.4) - 1:
            canvas.paper[canvas.window(x, y, 1, 1)] = tint


def draw_cage(canvas: Canvas, x: int, y: int, walls: Array, style: CageStyle) -> None:
    """`walls` says whether the cage ends at the left, top, right and bottom of the cell."""
    # Where the cage goes on, its outline either runs through or turns just beyond the cell.
    reach = [style.inset if wall else -style.inset * canvas.random.integers(2) for wall in walls]
    left, top, right, bottom = x + reach[0], y + reach[1], x + 1 - reach[2], y + 1 - reach[3]
    half = style.width / 2
    sides = [(left - half, top, style.width, bottom - top), (left, top - half, right - left, style.width),
             (right - half, top, style.width, bottom - top), (left, bottom - half, right - left, style.width)]
    for wall, side in zip(walls, sides):
        if wall:
            canvas.bar(side, style.strength, style.dash)
    for a, b in [(0, 1), (2, 1), (0, 3), (2, 3)]:
        if not walls[a] and not walls[b] and canvas.random.random() < 0.7:
            at_x, at_y = x + (1 - style.inset if a == 2 else style.inset), y + (1 - style.inset if b == 3 else style.inset)
            canvas.bar((at_x if a == 2 else x, at_y - half, style.inset, style.width), style.strength, style.dash)
            canvas.bar((at_x - half, at_y if b == 3 else y, style.width, style.inset), style.strength, style.dash)


def draw_sum(canvas: Canvas, glyphs: Glyphs, x: int, y: int, total: int) -> None:
    random = canvas.random
    corner = (x + random.uniform(0.02, 0.15), y + random.uniform(0.02, 0.14))
    canvas.number(str(total), glyphs.font(random), corner, between(random, 0.12, 0.29), random.uniform(0.65, 1.3))


def draw_notes(canvas: Canvas, glyphs: Glyphs, x: int, y: int, top: float) -> None:
    """Pencil marks, which begin no higher than `top`."""
    random = canvas.random
    if random.random() < 0.4:
        font, strength = glyphs.font(random), random.uniform(0.35, 1.1)
        pitch = (1 - top) * random.uniform(0.26, 0.32)
        height = pitch * random.uniform(0.5, 0.85)
        digits = np.flatnonzero(random.random(9) < random.uniform(0.1, 0.7))
        in_a_row = random.random() < 0.2
        # A lone note in the middle looks like small print. Only the rest of the grid can tell them apart.
        if len(digits) == 1 and (in_a_row or digits[0] == 4):
            return
        for index, digit in enumerate(digits):
            column, row = ((index - (len(digits) - 1) / 2) * 0.6, 0) if in_a_row else (digit % 3 - 1, digit // 3 - 1)
            if abs(column) < 1.4:
                at = (x + 0.5 + column * pitch, y + (1 + top) / 2 + row * pitch)
                canvas.print(font[digit + 1], at, (height, height), strength)
        return
    count = random.choice([1, 2, 2, 2, 3, 4])
    height, pen, strength = random.uniform(0.16, 0.4 if count == 1 else 0.48), between(random, 0.02, 0.05), random.uniform(0.25, 1.1)
    at_y = top + height / 2 + random.uniform(0.03, 0.12) if random.random() < 0.75 else 0.93 - height / 2
    at_x, step = random.uniform(0.13, 0.28), height * random.uniform(0.6, 1)
    mirrored = random.random() < 0.25
    for _ in range(count):
        if at_x < 0.92:
            at = (x + (1 - at_x if mirrored else at_x), y + at_y + random.normal(0, 0.02))
            canvas.write(glyphs.handwritten(int(random.integers(1, 10)), random), at, height, pen, strength)
        at_x += step


def draw_digit(canvas: Canvas, glyphs: Glyphs, x: int, y: int, label: int, small: bool = False) -> None:
    random = canvas.random
    if label > WRITTEN:
        height = random.triangular(0.36, 0.66, 0.95)
        spread = 0.04 if height < 0.48 else 0.07
        at = (x + random.normal(0.5, spread * 1.2), y + random.normal(0.52, spread))
        path = glyphs.handwritten(label - WRITTEN, random)
        pen = between(random, 0.025, 0.085)
        canvas.write(path, at, height, pen, between(random, max(0.32, 0.016 / pen), 1.3))
    elif label:
        glyph = glyphs.font(random)[label]
        if random.random() < 0.25:
            glyph = cv2.dilate(np.pad(glyph, 3), np.ones((int(random.integers(2, 5)),) * 2))
        height, spread = random.triangular(0.34, 0.56, 0.84), 0.07 if random.random() < 0.2 else 0.025
        if small:
            height, spread = random.uniform(0.21, 0.38), 0.03
        at = (x + random.normal(0.5, spread), y + random.normal(0.5, spread))
        canvas.print(glyph, at, (height * between(random, 0.8, 1.22), height), random.uniform(0.55, 1.2))


def draw_ghost(canvas: Canvas, glyphs: Glyphs) -> None:
    """A digit that was rubbed out, or print that shows through from the back."""
    random = canvas.random
    digit = int(random.integers(1, 10))
    if random.random() < 0.5:
        at = (random.normal(0.5, 0.12), random.normal(0.45, 0.12))
        canvas.write(glyphs.handwritten(digit, random), at, random.uniform(0.3, 0.8), 0.05, random.uniform(0.03, 0.15))
    else:
        glyph = cv2.blur(np.pad(glyphs.font(random)[digit][:, ::-1], 4), (5, 5))
        height = random.uniform(0.3, 1.1)
        canvas.print(glyph, (random.random(), random.random()), (height, height), random.uniform(0.03, 0.22))


def draw_clutter(canvas: Canvas) -> None:
    """Specks, creases, an app's cursor, and the circles and diagonals of other rules."""
    random = canvas.random
    kind, strength = random.random(), random.uniform(0.15, 0.9)
    if kind < 0.25:
        canvas.ring(random.uniform(0.38, 0.48), strength)
    elif kind < 0.35:
        width = random.uniform(0.04, 0.11)
        for box in [(0, 0, 1, width), (0, 0, width, 1), (0, 1 - width, 1, width), (1 - width, 0, width, 1)]:
            canvas.bar(box, strength)
    elif kind < 0.6:
        for _ in range(random.integers(1, 4)):
            canvas.bar((random.random(), random.random(), random.uniform(0.02, 0.08), random.uniform(0.02, 0.08)), strength)
    else:
        angle = random.choice([0.785, 2.356]) if kind < 0.8 else random.uniform(0, 3.2)
        line = np.linspace(-1, 1, 300)[:, None] * [np.cos(angle), np.sin(angle)]
        canvas.write(line, (random.normal(0.5, 0.1), 0.5), 1, between(random, 0.02, 0.06), strength * (1 if kind < 0.8 else 0.3))


def cell(glyphs: Glyphs, random: Random) -> Sample:
    canvas = Canvas(random, (-0.05, -0.05, 1.1, 1.1), 72, 0.05 if random.random() < 0.15 else 0.02)
    kind = random.random()
    label = 0 if kind < 0.23 else int(random.integers(1, 10)) + (WRITTEN if kind > 0.6 else 0)
    draw_grid(canvas, 0.13)
    caged = random.random() < 0.14
    if caged:
        draw_cage(canvas, 0, 0, random.random(4) < 0.65, cage_style(random))
        if random.random() < 0.6:
            draw_sum(canvas, glyphs, 0, 0, int(random.integers(3, 40)))
    if random.random() < (0.55 if label == 0 else 0.03 if label > WRITTEN else 0):
        draw_notes(canvas, glyphs, 0, 0, 0.2 * caged)
    if label > WRITTEN and random.random() < 0.12:
        at = (random.uniform(0.12, 0.25), random.uniform(0.15, 0.25))
        canvas.write(glyphs.handwritten(int(random.integers(1, 10)), random), at, random.uniform(0.18, 0.35), 0.03, 0.6)
    for _ in range(random.choice([0, 0, 0, 1, 2])):
        draw_ghost(canvas, glyphs)
    if random.random() < 0.1:
        draw_clutter(canvas)
    if random.random() < 0.08:
        x, y = [(0, 1), (0, -1), (1, 0), (-1, 0)][random.integers(4)]
        draw_digit(canvas, glyphs, x, y, WRITTEN + int(random.integers(1, 10)))
    small = label <= WRITTEN and random.random() < 0.16
    draw_digit(canvas, glyphs, 0, 0, label, small)
    picture = canvas.photograph(40, *((36, 0.02) if small else (18, 0.07) if label <= WRITTEN else (22, 0.045)))
    if random.random() < (0.03 if label > WRITTEN else 0.14):
        turns = int(random.integers(1, 4))
        if label == 0:
            return np.rot90(picture, turns), 0
        # Upside down, these still are digits, and must not be taught as anything else.
        if turns != 2 or (label - 1) % 9 + 1 not in (1, 6, 8, 9):
            return np.rot90(picture, turns), TURNED + turns
    return picture, label


def corner(glyphs: Glyphs, random: Random) -> Sample:
    canvas = Canvas(random, (-0.08, -0.08, 0.68, 0.68), 130, 0.015)
    total = 0 if random.random() < 0.2 else int(random.integers(1, 46 if random.random() < 0.6 else 25))
    draw_grid(canvas, 0.09)
    if random.random() < 0.88:
        style = cage_style(random)
        walls = random.random(4) < 0.6
        walls[:2] |= total > 0
        draw_cage(canvas, 0, 0, walls, style)
        draw_cage(canvas, -1, 0, [False, random.random() < 0.6, walls[0], False], style)
        draw_cage(canvas, 0, -1, [random.random() < 0.6, False, False, walls[1]], style)
    if total:
        draw_sum(canvas, glyphs, 0, 0, total)
    if random.random() < (0.3 if total else 0.55):
        draw_digit(canvas, glyphs, 0, 0, int(random.integers(1, 19)))
    elif random.random() < 0.2:
        draw_notes(canvas, glyphs, 0, 0, 0.33)
    return canvas.photograph(48, 42, 0.018), total


def edge(glyphs: Glyphs, random: Random) -> Sample:
    level = bool(random.random() < 0.5)
    canvas = Canvas(random, (0.1, -0.3, 0.8, 0.6) if level else (-0.3, 0.1, 0.6, 0.8), 100, 0.018)
    draw_grid(canvas, 0.14)
    wall = bool(random.random() < 0.42)
    caged, style = wall or random.random() < 0.5, cage_style(random)
    for index, (x, y) in enumerate([(0, 0), (0, -1) if level else (-1, 0)]):
        walls = random.random(4) < 0.6
        walls[2 * index + level] = wall
        if caged and (index == 0 or random.random() < 0.93):
            draw_cage(canvas, x, y, walls, style)
            if walls[0] and walls[1] and random.random() < 0.8:
                draw_sum(canvas, glyphs, x, y, int(random.integers(3, 40)))
        if random.random() < 0.5:
            draw_digit(canvas, glyphs, x, y, int(random.integers(1, 19)))
        elif random.random() < 0.4:
            draw_notes(canvas, glyphs, x, y, 0.2 * caged)
    picture = canvas.photograph(32, 34 if wall else 20, 0.022 if wall else 0.05)
    return (picture.T if level else picture)[:, :: random.choice([-1, 1])], int(wall)
