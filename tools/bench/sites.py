#!/usr/bin/env python3
"""Build one corpus with Surely and its peers, and print table rows: sites.py BUILD HUGO MDBOOK

Every build is cold: its output and cache are removed first. The quick builds take turns, and
each figure is the best of its runs. BENCH_PAGES and BENCH_RUNS change the size and the count.
SURELY_RELEASE names a build of commit ebb4f96 to compare with.
"""
from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import corpus

PAGES = int(os.environ.get("BENCH_PAGES", "10000"))
RUNS = int(os.environ.get("BENCH_RUNS", "3"))
EDITS = 9


@dataclass
class Cost:
    seconds: float
    megabytes: float


@dataclass
class Job:
    command: list[str | Path]
    products: list[Path]
    runs: int = RUNS


def run_cold(job: Job, scrap: Path) -> Cost:
    # Moved aside, not deleted: some file systems are slow to reuse what was freed a moment ago.
    for product in job.products:
        if product.exists():
            product.rename(Path(tempfile.mkdtemp(dir=scrap)) / "old")
    os.sync()
    start = time.perf_counter()
    process = subprocess.Popen(job.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"failed: {' '.join(map(str, job.command))}")
    return Cost(seconds, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10))


def measure(jobs: dict[str, Job], scrap: Path) -> dict[str, Cost]:
    costs: dict[str, list[Cost]] = {name: [] for name in jobs}
    for turn in range(RUNS):
        for name, job in jobs.items():
            if turn < job.runs:
                costs[name].append(run_cold(job, scrap))
    return {name: Cost(min(c.seconds for c in runs), min(c.megabytes for c in runs))
            for name, runs in costs.items()}


def seconds_until_served(surely: Path, site: Path, page: Path, url: str) -> float:
    """The median time from saving a file until the server gives its new text."""
    original = page.read_text()
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    times = []
    with subprocess.Popen([surely, "serve", site, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            for edit in range(EDITS):
                time.sleep(0.3)
                word = "Edited" + "x" * edit + "y"
                start = time.perf_counter()
                page.write_text(f"{original}\n{word}\n")
                while word.encode() not in browser.open(address + url).read():
                    if time.perf_counter() - start > 60:
                        sys.exit("the edit was never served")
                times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return sorted(times)[EDITS // 2]


def row(work: str, ours: str, theirs: str, ratio: str, target: str, is_met: bool | None) -> None:
    met = "–" if is_met is None else "yes" if is_met else "no"
    print(f"| {work} | {ours} | {theirs} | {ratio} | {target} | {met} |", flush=True)


def faster(work: str, ours: float, theirs: float, target: float | None) -> None:
    row(work, f"{ours:.3g} s", f"{theirs:.3g} s", f"{theirs / ours:.2f}× faster",
        f"{target:g}×" if target else "none", theirs / ours >= target if target else None)


def at_most(work: str, ours: float, theirs: float, unit: str, target: float) -> None:
    row(work, f"{ours:.3g} {unit}", f"{theirs:.3g} {unit}", f"{ours / theirs:.2f}× as much",
        f"at most {target:g}×", ours / theirs <= target)


def main(build: Path, hugo: str, mdbook: str, top: Path) -> None:
    surely, large, small = build / "surely", top / "large", top / "small"
    corpus.main(large, PAGES)
    corpus.main(small, PAGES // 10)

    def ours(folder: Path, *flags: str, program: str | Path = surely) -> Job:
        site = folder / "surely"
        return Job([program, "build", site, *flags], [site / "site", site / ".surely-cache"])

    def hugos(site: Path, runs: int) -> Job:
        return Job([hugo, "--quiet", "--source", site, "--cacheDir", site / "cache"],
                   [site / "public", site / "cache"], runs)

    release = os.environ.get("SURELY_RELEASE")
    cost = measure({
        "surely": ours(large),
        **({"release": ours(large, program=release)} if release else {}),
        "small": ours(small),
        "one": ours(large, "--jobs", "1"),
        "two": ours(large, "--jobs", "2"),
        "hugo-plain": hugos(large / "hugo-plain", RUNS),
        "hugo-math": hugos(large / "hugo-math", 1),
        "mdbook": Job([mdbook, "build", small / "mdbook"], [small / "mdbook/book"], 1),
    }, top)
    cold = cost["surely"]
    pages, fewer = f"{PAGES:,} pages", f"{PAGES // 10:,} pages"
    faster(f"{pages}, against Hugo with MathML", cold.seconds, cost["hugo-math"].seconds, 45)
    faster(f"{pages}, against Hugo with no mathematics", cold.seconds, cost["hugo-plain"].seconds, 2.5)
    at_most("Memory, against Hugo with no mathematics", cold.megabytes, cost["hugo-plain"].megabytes, "MB", 0.25)
    against_release = f"{pages}, against commit ebb4f96"
    if release:
        at_most(against_release, cold.seconds, cost["release"].seconds, "s", 1.1)
    else:
        row(against_release, f"{cold.seconds:.3g} s", "not run: SURELY_RELEASE is not set", "–", "at most 1.1×", None)
    at_most(f"Time, against {fewer}", cold.seconds, cost["small"].seconds, "s", 11)
    at_most(f"Memory, against {fewer}", cold.megabytes, cost["small"].megabytes, "MB", 11)
    faster("Two workers, against one", cost["two"].seconds, cost["one"].seconds, 1.7)
    edited = "chapter0000/page000007"
    faster("One edit until it is served, against a cold build",
           seconds_until_served(surely, large / "surely", large / "surely/content" / f"{edited}.md", f"{edited}.html"),
           cold.seconds, 20)
    faster(f"{fewer}, against mdBook with no mathematics", cost["small"].seconds, cost["mdbook"].seconds, None)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    folder = Path(tempfile.mkdtemp(prefix="surely-bench-"))
    try:
        main(Path(sys.argv[1]).resolve(), sys.argv[2], sys.argv[3], folder)
    finally:
        shutil.rmtree(folder)
