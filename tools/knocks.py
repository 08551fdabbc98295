"""Hard knocks for the real window. Run by scripts/knocks."""

import hashlib
import json
import os
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from desktop import BIN, EASY, ROOT, display, nonet, output, press, running, saved_state, stored, wait_for, window_of


def move_count(folder: Path) -> int:
    game = saved_state(folder)["game"]
    return len(game["moves"]) if game else -1


def start_game(folder: Path) -> None:
    with nonet(folder, EASY):
        wait_for(lambda: move_count(folder) == 0, "the game")


def kills(folder: Path) -> str:
    """Kills the program at random moments of play. Every key is one move, so the file shows what was lost."""
    rounds, dice = 200, random.Random(1)
    start_game(folder)
    oldest_loss = slowest_start = clock_lag = 0.0
    for _ in range(rounds):
        moves, clock, launched = move_count(folder), saved_state(folder)["clock"], time.monotonic()
        with nonet(folder):
            shown = time.monotonic()
            typed = []
            for _ in range(dice.randrange(1, 6)):
                press("ctrl+4")
                typed.append(time.monotonic())
                time.sleep(dice.random() ** 3 * 0.6)
            time.sleep(1.2 if dice.random() < 0.1 else 0)
            killed = time.monotonic()
        kept = move_count(folder) - moves
        assert 0 <= kept <= len(typed), "the game did not reopen as it was saved"
        oldest_loss = max([oldest_loss, *(killed - moment for moment in typed[kept:])])
        slowest_start = max(slowest_start, shown - launched)
        clock_lag = max(clock_lag, killed - shown - (saved_state(folder)["clock"] - clock) / 1000)
    assert not list(folder.glob("*.damaged-*")), "a kill damaged a file"
    report = f"oldest lost move {oldest_loss:.2f} s, clock {clock_lag:.2f} s behind, slowest start {slowest_start:.2f} s"
    assert oldest_loss <= 1 and clock_lag <= 1.05 and slowest_start < 3, report
    return f"{rounds} kills: {report}"


def is_whole(record: Path) -> bool:
    version, checksum, payload = [*stored(record), "", ""][:3]
    return hashlib.sha256((version + payload).encode()).hexdigest()[:32] == checksum


def records(folder: Path) -> str:
    """Kills the program while it writes each other kind of record. None may tear, and a second later it is on disk."""
    rounds, dice = 12, random.Random(1)
    solved = "483921657967345821251876493548132976729564138136798245372689514814253769695417382"
    picture = ROOT / "tests" / "fixtures" / "pictures" / "small.jpg"

    def relabelled(puzzle: str) -> str:
        return puzzle.translate(str.maketrans("123456789", "".join(dice.sample("123456789", 9))))

    def win(number: int) -> tuple[list[object], list[str]]:
        grid = relabelled(solved)
        return ["." + grid[1:]], ["h", grid[0]]

    # What to start with, which keys to press, and the records that must then change.
    scenes: dict[str, tuple[Callable[[int], tuple[list[object], list[str]]], list[str]]] = {
        "settings": (lambda number: ([], ["ctrl+minus" if stored_size() > 100 else "ctrl+plus"]), ["settings.ini"]),
        "entry": (lambda number: ([], ["ctrl+e", *["Right"] * 2 * number, str(1 + number % 9)]), ["draft.ini"]),
        "win": (win, ["results/*.ini", "finished/*/*.ini", "skill.ini"]),
        "put aside": (lambda number: ([], ["ctrl+f", "ctrl+n", "Return", "Return"]), ["games/*/*.ini", "pool.ini"]),
        "collection": (lambda number: ([relabelled(EASY) + "\n" + EASY], []), ["collections/*.ini", "collected/*.ini"]),
        "photo": (lambda number: ([picture], ["Return", "Return", "ctrl+f", "ctrl+a", "Delete"]), ["game.ini"]),
    }

    def stored_size() -> int:
        return int(saved_state(folder / "settings", "settings").get("textSize", 100))

    for name, (script, patterns) in scenes.items():
        own = folder / name
        start_game(own) if name == "put aside" else own.mkdir()
        for number in range(rounds):
            before = [{path: path.read_bytes() for path in own.glob(pattern)} for pattern in patterns]
            arguments, keys = script(number)
            patient = number % 4 == 0
            with nonet(own, *arguments):
                time.sleep(1.5 if name == "photo" else 0.4)
                for key in keys:
                    press(key)
                    time.sleep(0 if key == "Right" else 0.15)
                time.sleep(2 if patient else dice.random() * 0.5)
            assert all(map(is_whole, own.rglob("*.ini"))) and not list(own.rglob("*.damaged-*")), f"{name}: a record tore"
            for pattern, old in zip(patterns, before):
                now = {path: path.read_bytes() for path in own.glob(pattern)}
                assert len(now) >= len(old) and not (patient and now == old), f"{name}: {pattern} was lost"
    return f"{rounds} kills each in {', '.join(scenes)}: every record whole"


def read_only(folder: Path) -> str:
    start_game(folder)
    before = (folder / "game.ini").read_bytes()
    for path in [*folder.glob("*.ini"), folder]:
        path.chmod(0o555)
    # Root may write anywhere, unless it gives that right up.
    humbled = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    play_without_saving(folder, humbled)
    folder.chmod(0o755)
    assert (folder / "game.ini").read_bytes() == before
    return "nothing overwritten, play goes on"


def full_disk(folder: Path) -> str:
    """A limit on the size of files makes writes fail half-way, as a full disk does, and needs no mount."""
    start_game(folder)
    before = (folder / "game.ini").read_bytes()
    play_without_saving(folder, ["sh", "-c", 'trap "" XFSZ; exec prlimit --fsize=300 "$@"', "sh"])
    assert (folder / "game.ini").read_bytes() == before
    return "nothing overwritten, play goes on"


def play_without_saving(folder: Path, wrapper: list[str]) -> None:
    with running(*wrapper, BIN / "nonet", "--data-dir", folder) as process:
        wait_for(lambda: window_of(process), "the window")
        time.sleep(0.5)
        press("4")
        time.sleep(0.5)
        press("ctrl+c")
        time.sleep(0.2)
        assert output("xclip", "-o", "-selection", "clipboard") == "4" + EASY[1:]


def quitting(folder: Path) -> str:
    """Quits while the longest jobs run: rating a puzzle of nested nets, and searching a killer that says too little."""
    rows = [[f"R{row}C{column}" for column in range(1, 10)] for row in range(1, 10)]
    vague = {"givens": "." * 81, "cages": [{"sum": 21 + n % 3, "cells": row[n % 4 :][:5]} for n, row in enumerate(rows)]}
    inkala = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
    slowest = 0.0
    for puzzle in (inkala, json.dumps(vague)):
        with nonet(folder, puzzle) as process:
            time.sleep(0.2)
            press("ctrl+q")
            asked = time.monotonic()
            assert process.wait(10) == 0
            slowest = max(slowest, time.monotonic() - asked)
    assert slowest < 1, slowest
    return f"exits within {slowest:.2f} s"


def layouts(folder: Path) -> str:
    """Presses physical keys by their X key codes: 13 is the 4 of the top row, 84 the 5 of the keypad."""
    digit, corner, centre = "0:0///0/:{}///0/", "0:0///0/:0/{}//0/", "0:0///0/:0//{}/0/"
    start_game(folder)
    for layout in ("us", "de", "fr"):
        output("setxkbmap", layout)
        with nonet(folder):
            press("Num_Lock")
            shifted = digit if layout == "fr" else corner
            for keys, expected in (("13", digit.format(4)), ("50+13", shifted.format(4)), ("37+13", centre.format(4)),
                                   ("84", digit.format(5)), ("50+84", corner.format(5)), ("37+84", centre.format(5))):  # fmt: skip
                moves = move_count(folder)
                press(keys, "Delete")
                wait_for(lambda: move_count(folder) == moves + 2, f"{keys} on {layout}")
                assert saved_state(folder)["game"]["moves"][-2].split(" ")[1] == expected, (layout, keys)
            press("Num_Lock")
    output("setxkbmap", "us")
    return "digit row and keypad, plain, with Shift and with Ctrl, on us, de and fr"


def screen_reader(folder: Path) -> str:
    """Reads the running program through AT-SPI, as a screen reader does."""
    pyatspi = __import__("pyatspi")
    os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
    heard: list[str] = []

    def hear(event: Any) -> None:
        if event.type != "object:state-changed:showing":
            # A screen reader heeds a new name only where the focus is.
            if event.source.getRole() == pyatspi.ROLE_TABLE_CELL:
                heard.append(event.source.name)
        elif event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            heard.append(event.source[0].name)

    def listen_after(key: str) -> None:
        press(key)
        context = __import__("gi.repository.GLib").repository.GLib.MainContext.default()
        for _ in range(60):
            time.sleep(0.01)
            while context.iteration(False):
                pass

    for kind in ("state-changed:focused", "state-changed:showing", "property-change:accessible-name"):
        pyatspi.Registry.registerEventListener(hear, "object:" + kind)
    with nonet(folder, EASY):
        wait_for(lambda: pyatspi.Registry.getDesktop(0).childCount, "the accessibility bus")
        for key in ("Left", "Right", "4", "h", "k", "Escape", "t"):
            listen_after(key)
        application = pyatspi.Registry.getDesktop(0)[0]
        board = pyatspi.findDescendant(application, lambda part: part.name == "Sudoku board").queryTable()
        assert (board.nRows, board.nColumns) == (9, 9)
        assert board.getAccessibleAt(0, 2).name == "row 1, column 3, given 3"
    for words in ("row 1, column 9, empty", "row 1, column 1, entered 4", "only one place", "right so far", "Is there a cell"):
        assert any(words in name for name in heard), f"never heard {words!r} in {heard}"
    return "table, cursor, entry, hint, notice and trainer question are all announced"


def orca(folder: Path) -> str:
    """Runs Orca without a voice, and reads in its log what it would have said."""
    os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
    log = folder / "orca.log"
    with running("orca", "--user-prefs", folder, "--disable", "braille", "--debug-file", log) as reader:
        time.sleep(4)
        with nonet(folder, EASY):
            for key in ("Left", "Right", "4", "h", "k", "Escape", "t"):
                time.sleep(1.5)
                press(key)
            time.sleep(1.5)
        reader.terminate()
        reader.wait()
    said = [line.partition("SPEECH OUTPUT:")[2] for line in log.read_text().splitlines() if "SPEECH OUTPUT:" in line]
    for words in ("row 1, column 9, empty", "entered 4", "only one place", "Everything is right so far", "Is there a cell"):
        assert any(words in line for line in said), f"Orca never said {words!r} in {said}"
    return "Orca says the cursor's cell, an entry, a hint, a notice and the trainer's question"


KNOCKS: dict[str, Callable[[Path], str]] = {
    knock.__name__.replace("_", "-"): knock
    for knock in (kills, records, read_only, full_disk, quitting, layouts, screen_reader, orca)
}

if __name__ == "__main__":
    with display():
        for name in sys.argv[1:] or KNOCKS:
            data = Path(tempfile.mkdtemp())
            print(f"{name}: {KNOCKS[name](data)}", flush=True)
            shutil.rmtree(data)
