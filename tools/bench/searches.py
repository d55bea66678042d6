#!/usr/bin/env python3
"""Time game searches beside other solvers, and print table rows: searches.py SURELY

Each peer is a ready binary that a variable names: OBSEQUI, SEGCLOBBER, MCGS, and SURELY_RELEASE
for a build of commit ebb4f96. A row whose peer is missing says so. Times are processor seconds,
and Surely's include starting up and filling its tables. The run fails if two answers differ.
A peer is stopped after PEER_SECONDS, and its time is then a lower bound.
"""
from __future__ import annotations

import os
import random
import re
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

UNDECIDED = 3
QUICK_RUNS = 5
PEER_SECONDS = 45
LARGE_SECONDS = 120
AUTHORS_SITE = Path(__file__).parent / "lua-cram"


@dataclass
class Result:
    answer: str | None  # None if a limit was reached
    seconds: float
    elapsed: float = 0


def limit_processor_time() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (PEER_SECONDS, PEER_SECONDS))


def limit_elapsed_time() -> None:
    signal.alarm(LARGE_SECONDS)


def keep_to_one_core() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def run(command: list[str], text: str = "", folder: Path | None = None,
        prepare: Callable[[], None] | None = limit_processor_time) -> Result:
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as output:
        source.write(text)
        source.seek(0)
        start = time.monotonic()
        process = subprocess.Popen(command, stdin=source, stdout=output, stderr=subprocess.DEVNULL, cwd=folder,
                                   preexec_fn=prepare)
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.monotonic() - start
        output.seek(0)
        answer = output.read().strip()
    code, seconds = os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime
    is_stopped = code == -signal.SIGALRM or (code == -signal.SIGKILL and seconds > PEER_SECONDS - 1)
    if code not in (0, UNDECIDED) and not is_stopped:
        sys.exit(f"failed: {' '.join(command)}")
    return Result(answer if code == 0 else None, seconds, elapsed)


def evaluate(surely: str, expression: str, *flags: str, runs: int = 1,
             prepare: Callable[[], None] | None = None) -> Result:
    results = [run([surely, "eval", *flags, expression], folder=AUTHORS_SITE, prepare=prepare) for _ in range(runs)]
    return min(results, key=lambda result: result.seconds)


def found(pattern: str, result: Result) -> list[str]:
    matches = re.findall(pattern, result.answer or "", re.MULTILINE)
    if not matches:
        sys.exit(f"a peer's output has no {pattern}")
    return matches


def outcome(left_wins_first: bool, right_wins_first: bool) -> str:
    return '"' + "PRLN"[2 * left_wins_first + right_wins_first] + '"'


def obsequi(program: str, rows: int, columns: int) -> Result:
    """A square is the same for both players, so it is solved once."""
    starts = "V" if rows == columns else "VH"
    runs = [run([program], f"solve rows {rows} cols {columns} bits 24 {start}\n") for start in starts]
    seconds = sum(result.seconds for result in runs)
    if any(result.answer is None for result in runs):
        return Result(None, seconds)
    wins = [found(r"winner (\w)", result)[-1] == start for result, start in zip(runs, starts)]
    return Result(outcome(wins[0], wins[-1]), seconds)


def segclobber(program: str, strips: list[str], starts: str) -> Result:
    """Its database is made beforehand, and is not counted."""
    boards = [strip.replace("x", "B").replace("o", "W") for strip in strips]
    questions = [(board, start) for board in boards for start in starts]
    result = run([program, "--persist"], "".join(f"{board} {start}\n" for board, start in questions),
                 Path(program).parent)
    if result.answer is None:
        return result
    wins = [winner == start for winner, (_, start) in zip(found(r"^([BW])\b", result), questions)]
    outcomes = [outcome(wins[i], wins[i + len(starts) - 1]) for i in range(0, len(wins), len(starts))]
    return Result("[" + ", ".join(outcomes) + "]", result.seconds)


def mcgs(program: str, case: str, read: Callable[[str], str]) -> Result:
    """The time is the one that it reports, which leaves out seconds of starting up."""
    result = run([program, "--no-use-db", case])
    if result.answer is None:
        return Result(None, result.seconds - run([program, "--no-use-db", "[clobber] XO {B}"]).seconds)
    return Result(read(found(r"Got: (\w+)", result)[0]), float(found(r"Time \(ms\): ([\d.]+)", result)[0]) / 1000)


def row(work: str, ours: Result, baseline: str, ratio: str, target: str, met: str) -> None:
    taken = f"{ours.seconds:.3g} s" if ours.answer else f"undecided after {ours.seconds:.3g} s"
    print(f"| {work} | {taken} | {baseline} | {ratio} | {target} | {met} |", flush=True)


def compare(work: str, ours: Result, variable: str, peer: Callable[[str], Result], target: float = 1) -> None:
    goal = "faster" if target == 1 else f"{target:g}×"
    program = os.environ.get(variable)
    if not program:
        row(work, ours, f"not run: {variable} is not set", "–", goal, "–")
        return
    theirs = peer(str(Path(program).resolve()))
    if ours.answer and theirs.answer and ours.answer != theirs.answer:
        sys.exit(f"{work}: Surely gives {ours.answer}, and {variable} gives {theirs.answer}")
    ratio = theirs.seconds / ours.seconds
    stopped, over = ("", "") if theirs.answer else ("stopped after ", "over ")
    miss = "unknown" if ours.answer and not theirs.answer else "no"
    row(work, ours, f"{stopped}{theirs.seconds:.3g} s", f"{over}{ratio:.2f}× as fast" if ours.answer else "–", goal,
        "yes" if ours.answer and ratio >= target else miss)


def alone(work: str, ours: Result, target: str, is_met: bool) -> None:
    row(work, ours, "none", "–", target, "yes" if is_met else "no")


def against_obsequi(surely: str, rows: int, columns: int) -> None:
    compare(f"Domineering {rows}×{columns}, against Obsequi",
            evaluate(surely, f"outcome(domineering({rows}, {columns}))"),
            "OBSEQUI", lambda program: obsequi(program, rows, columns))


def against_segclobber(surely: str, work: str, strips: list[str], starts: str) -> None:
    quoted = ", ".join(f'"{strip}"' for strip in strips)
    compare(f"Clobber, {work}, against SEGClobber", evaluate(surely, f"[outcome(clobber(s)) for s in [{quoted}]]"),
            "SEGCLOBBER", lambda program: segclobber(program, strips, starts))


def cram_against_mcgs(surely: str, rows: int, columns: int) -> None:
    case = f"[impartial domineering] {'|'.join(['.' * columns] * rows)} {{N}}"
    compare(f"The Grundy value of {rows}×{columns} Cram, against MCGS",
            evaluate(surely, f"grundy(cram({rows}, {columns}))"),
            "MCGS", lambda program: mcgs(program, case, str))


def clobber_against_mcgs(surely: str, rows: int, columns: int) -> None:
    """The board is its own negative, so it is solved for one player."""
    board = "|".join("".join("xo"[(r + c) % 2] for c in range(columns)) for r in range(rows))
    case = f"[clobber] {board.upper()} {{B}}"
    compare(f"Clobber {rows}×{columns}, against MCGS", evaluate(surely, f'outcome(clobber("{board}"))'),
            "MCGS", lambda program: mcgs(program, case, lambda got: outcome(got == "Win", got == "Win")))


def against_release(surely: str, work: str, expression: str, target: float) -> None:
    compare(f"{work}, against commit ebb4f96", evaluate(surely, expression, runs=QUICK_RUNS),
            "SURELY_RELEASE", lambda program: evaluate(program, expression, runs=QUICK_RUNS), target)


def on_two_cores(surely: str) -> None:
    """These two rows are in elapsed time."""
    search = "outcome(domineering(7, 9))"
    shared, single = evaluate(surely, search), evaluate(surely, search, prepare=keep_to_one_core)
    if shared.answer != single.answer:
        sys.exit(f"{search} is {shared.answer}, but {single.answer} on one core")
    row("Domineering 7×9 in elapsed time, against one core", Result(shared.answer, shared.elapsed),
        f"{single.elapsed:.3g} s", f"{single.elapsed / shared.elapsed:.2f}× as fast", "none", "–")
    large = evaluate(surely, "outcome(domineering(9, 9))", "--limit", "steps=40G", "--limit", "memory=5G",
                     prepare=limit_elapsed_time)
    alone("Domineering 9×9 in elapsed time, with raised limits", Result(large.answer, large.elapsed),
          f"{LARGE_SECONDS} s", large.answer == '"N"')


def main(surely: str) -> None:
    for rows, columns in (8, 8), (7, 9), (4, 13):
        against_obsequi(surely, rows, columns)
    on_two_cores(surely)

    against_segclobber(surely, "`xo` 30 times", ["xo" * 30], "B")
    dice = random.Random(1)
    strips = ["".join(dice.choices("xo", k=50)) for _ in range(50)]
    against_segclobber(surely, "50 random strips of 50", strips, "BW")
    clobber_against_mcgs(surely, 4, 6)
    cram_against_mcgs(surely, 5, 5)
    cram_against_mcgs(surely, 4, 7)

    against_release(surely, "The value of 4×6 Domineering", "value(domineering(4, 6))", 3)
    against_release(surely, "The value of 2×16 Domineering", "value(domineering(2, 16))", 3)
    against_release(surely, "Cram 4×5 in plain Lua", "grundy(luacram(repeat(repeat(0, 5), 4)))", 10)

    quotient = evaluate(surely, 'order(misere_quotient(octal("0.07"), 33))')
    alone("The quotient of Dawson's Kayles to heap 33", quotient, "order 638", quotient.answer == "638")


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).resolve()))
