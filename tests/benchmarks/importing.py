"""How long a table takes to open in each format and size, against `numpy.loadtxt` on the plain CSV.

Run: python -m tests.benchmarks.importing
"""

import sys
import tempfile
import threading
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np
import xlsxwriter
from scipy.io import savemat

from engine.display import Display
from engine.files.opening import open_file
from engine.files.scene_file import save_scene
from engine.scene import Scene

SIZES = (70, 2000, 20_000, 200_000)
SWITCH_SECONDS = 0.0005  # As in the window.
ARFF = "@relation r\n@attribute a real\n@attribute b real\n@attribute c {no,yes}\n@data\n"
TEXTS = {
    "CSV": ("a,b,c\n", "{x},{y},{sign}\n"),
    "CSV, word labels, CRLF": ("a,b,c\r\n", "{x},{y},{word}\r\n"),
    "CSV, quoted labels": ('"a","b","c"\n', '{x},{y},"{word}"\n'),
    "CSV, some NA": ("a,b,c\n", "{x_or_na},{y},{sign}\n"),
    "CSV, lines quoted whole": ('"a,b,c"\n', '"{x},{y},{word}"\n'),
    "Tabs": ("", "{x}\t{y}\t{sign}\n"),
    "Spaces": ("", "{x}  {y} {sign}\n"),
    "Semicolons, decimal commas": ("a;b;c\n", "{x};{y};{word}\n"),
    "LIBSVM": ("", "{sign} 1:{x} 2:{y}\n"),
    "ARFF": (ARFF, "{x},{y},{word}\n"),
}


def write_files(folder, size):
    rng = np.random.default_rng(0)
    points, signs = rng.normal(size=(size, 2)).round(6), rng.choice([-1, 1], size)
    rows = [
        {"x": x, "y": y, "sign": sign, "word": "yes" if sign > 0 else "no"}
        | {"x_or_na": x if i % 500 else "NA"}
        for i, ((x, y), sign) in enumerate(zip(points.tolist(), signs.tolist(), strict=True))
    ]
    paths = {
        name: folder / str(i) for i, name in enumerate([*TEXTS, "Scene", "npz", "mat", "xlsx"])
    }
    for name, (head, line) in TEXTS.items():
        text = head + "".join(map(line.format_map, rows))
        paths[name].write_bytes((text.replace(".", ",") if ";" in line else text).encode())
    save_scene(paths["Scene"], Scene.of(points, signs), Display())
    with paths["npz"].open("wb") as file:
        np.savez(file, X=points, y=signs)
    savemat(paths["mat"], {"X": points, "y": signs}, appendmat=False, do_compression=True)
    with xlsxwriter.Workbook(paths["xlsx"], {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        for i, row in enumerate(rows):
            sheet.write_row(i, 0, [row["x"], row["y"], row["sign"]])
    return paths


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def longest_hold(work):
    """The most processor time that passes while a second thread waits for its turn."""
    worker = threading.Thread(target=work)
    longest, last = 0.0, time.process_time()
    worker.start()
    while worker.is_alive():
        time.sleep(0.001)
        now = time.process_time()
        longest, last = max(longest, now - last), now
    return longest


def measure(path, plain, repeats):
    """In turns, so that a busy machine slows both alike."""
    ours, theirs = partial(open_file, path), partial(np.loadtxt, plain, delimiter=",", skiprows=1)
    best, reference = np.min([(seconds(ours), seconds(theirs)) for _ in range(repeats)], axis=0)
    return best, reference


def main():
    sys.setswitchinterval(SWITCH_SECONDS)
    cells = defaultdict(list)
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            paths = write_files(Path(folder), size)
            for name, path in paths.items():
                best, reference = measure(path, paths["CSV"], repeats=1 if name == "xlsx" else 3)
                cells[name].append(f"{best * 1000:.0f} ms")
                if size == SIZES[-1]:
                    hold = longest_hold(partial(open_file, path))
                    cells[name] += [f"{best / reference:.1f}×", f"{hold * 1000:.0f} ms"]
    titles = ["Format", *(f"{size:,} rows" for size in SIZES), "Against loadtxt", "Longest hold"]
    for row in (titles, ["---"] * len(titles), *([name, *own] for name, own in cells.items())):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
