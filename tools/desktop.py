"""A private X server with Nonet's real window on it, for the scripts that drive or measure it."""

import base64
import configparser
import contextlib
import json
import os
import subprocess
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BIN = ROOT / "build" / "release" / "bin"
EASY = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."

Process = subprocess.Popen[bytes]


def output(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def wait_for(condition: Callable[[], object], what: str, seconds: float = 10) -> object:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.005)
    return result


@contextlib.contextmanager
def running(*command: object, **options: Any) -> Iterator[Process]:
    quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([str(word) for word in command], **(quiet | options))
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def display(size: str = "1280x900") -> Iterator[None]:
    with running("Xvfb", "-displayfd", 1, "-noreset", "-screen", 0, f"{size}x24", stdout=subprocess.PIPE) as server:
        assert server.stdout
        os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        with running("openbox"):
            time.sleep(0.5)
            yield
        server.terminate()
        server.wait()


def window_of(process: Process) -> str:
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)]
    return subprocess.run(search, capture_output=True, text=True).stdout.partition("\n")[0]


def activate(window: str) -> bool:
    """One try. The window manager may not know a new window yet, and `--sync` would then wait 15 seconds or fail."""
    # A dialog of the same program will do.
    command = ["xdotool", "windowactivate", window, "getwindowpid", window, "getactivewindow", "getwindowpid"]
    owners = subprocess.run(command, capture_output=True, text=True).stdout.split() if window else []
    return len(owners) == 2 and owners[0] == owners[1]


@contextlib.contextmanager
def nonet(folder: Path, *arguments: object) -> Iterator[Process]:
    with running(BIN / "nonet", "--data-dir", folder, "--lang", "en", *arguments) as process:
        wait_for(lambda: activate(window_of(process)), "the window")
        yield process


def press(*keys: str) -> None:
    output("xdotool", "key", *keys)


def stored(path: Path) -> list[str]:
    ini = configparser.ConfigParser()
    ini.read(path)
    return ini.get("General", "data", fallback="").strip('"').split(":")


def saved_state(folder: Path, record: str = "game") -> Any:
    """One record as docs/saved-state.md describes it, with its clock brought up to date."""
    parts = stored(folder / f"{record}.ini")
    if len(parts) < 3:
        return {"game": None}
    state = json.loads(zlib.decompress(base64.b64decode(parts[2] + "==")[4:]))
    checksum, _, clock = stored(folder / "clock.ini")[-1].partition("/")
    if checksum == parts[1]:
        state["clock"] = max(state["clock"], int(clock))
    return state
