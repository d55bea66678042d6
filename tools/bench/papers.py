#!/usr/bin/env python3
"""Build a generated LaTeX paper with Surely and with plasTeX, and print table rows: papers.py BUILD"""
from __future__ import annotations

import os
import sys
import tempfile
from pathlib import Path

from sites import Cost, Job, run_cold, seconds_until_served

CHAPTERS = 10
MACROS = 2000
PREAMBLE = r"""\documentclass{report}
\usepackage{amsmath,amsthm}
\newtheorem{theorem}{Theorem}[chapter]
\newcommand{\tri}[1]{\frac{#1(#1+1)}{2}}
\newcommand{\term}[1]{\emph{#1}}
\title{Sums}
\begin{document}
\maketitle
"""
SECTION = r"""\section{The sum to %(n)d}\label{s%(n)d}
A \term{triangular number} counts the dots in a triangle. Each row of it has one dot more than the
row above, so two such triangles make a rectangle, and $2T_n = n(n+1)$ for every $n \ge 1$.
\begin{theorem}\label{t%(n)d}
The first %(n)d whole numbers add up to
\begin{equation}\label{e%(n)d} \sum_{k=1}^{%(n)d} k = %(sum)d. \end{equation}
\end{theorem}
\begin{proof}
Put $n = %(n)d$ in $\tri{n}$, as in Theorem~\ref{t%(last)d}, to get \eqref{e%(n)d}.
\begin{itemize}
\item The rows of one triangle grow as those of the other shrink.
\item So each row of the rectangle has the same length, $n + 1$.
\end{itemize}
\end{proof}
\begin{tabular}{lr} Rows & Dots \\ \hline $n$ & $\tri{n}$ \\ $n+1$ & $\tri{n} + n + 1$ \end{tabular}

"""


def write_paper(folder: Path, chapters: int) -> Path:
    parts = [PREAMBLE]
    for n in range(1, 30 * chapters + 1):
        if n % 30 == 1:
            parts.append("\\chapter{From %d}\n" % n)
        size = n % 97 + 1
        section = SECTION % {"n": size, "sum": size * (size + 1) // 2, "last": size}
        for kind in "ste":
            section = section.replace("{%s%d}" % (kind, size), "{%s%d}" % (kind, n))
        parts.append(section)
    folder.mkdir()
    (folder / "notes.tex").write_text("\\chapter{Notes}\n")
    (folder / "paper.tex").write_text("".join(parts) + "\\input{notes}\\end{document}\n")
    return folder / "paper.tex"


def write_site(folder: Path, macros: int) -> Path:
    """Pages that each use one of the site's macros."""
    names = ["m" + "".join(chr(ord("a") + int(digit)) for digit in str(n)) for n in range(macros)]
    (folder / "content").mkdir(parents=True)
    (folder / "surely.yaml").write_text("macros:\n" + "".join(f"  {name}: x + 1\n" for name in names))
    for n in range(MACROS):
        (folder / "content" / f"p{n}.md").write_text(f"Take $\\{names[n % macros]}$ and $1 + 1 = 2$.\n" * 20)
    return folder


def best(job: Job, scrap: Path) -> Cost:
    return min((run_cold(job, scrap) for _ in range(job.runs)), key=lambda cost: cost.seconds)


def row(work: str, ours: str, baseline: str, ratio: float, target: str, is_met: bool) -> None:
    print(f"| {work} | {ours} | {baseline} | {ratio:.1f}× | {target} | {'yes' if is_met else 'no'} |")


def main() -> None:
    surely = Path(sys.argv[1]).resolve() / "surely"
    with tempfile.TemporaryDirectory() as name:
        scrap = Path(name)
        os.chdir(scrap)
        small, large = write_paper(scrap / "small", CHAPTERS), write_paper(scrap / "large", 10 * CHAPTERS)
        one, ten = (best(Job([surely, "build", "--no-cache", paper], [paper.parent / "site"]), scrap)
                    for paper in (small, large))
        peer = best(Job(["plastex", "--imager=none", "--vector-imager=none", "-d", "peer", small], [], 1), scrap)
        edit = seconds_until_served(surely, large, large.parent / "notes.tex", "notes.html")
        few, many = (best(Job([surely, "build", site], [site / "site", site / ".surely-cache"]), scrap)
                     for site in (write_site(scrap / "few", 1), write_site(scrap / "many", MACROS)))
    faster, longer, larger = peer.seconds / one.seconds, ten.seconds / one.seconds, ten.megabytes / one.megabytes
    row("A paper of 300 theorems", f"{one.seconds:.2f} s", f"plasTeX {peer.seconds:.1f} s", faster, "≥ 50×",
        faster >= 50)
    row("Ten times the paper, time", f"{ten.seconds:.2f} s", f"{one.seconds:.2f} s", longer, "≤ 11×", longer <= 11)
    row("Ten times the paper, memory", f"{ten.megabytes:.0f} MB", f"{one.megabytes:.0f} MB", larger, "≤ 11×",
        larger <= 11)
    row("One edit to that paper until it is served, against a cold build", f"{edit:.2f} s", f"{ten.seconds:.2f} s",
        ten.seconds / edit, "≥ 3×", ten.seconds / edit >= 3)
    row(f"{MACROS:,} pages with {MACROS:,} macros, against one macro", f"{many.seconds:.2f} s", f"{few.seconds:.2f} s",
        many.seconds / few.seconds, "≤ 1.5×", many.seconds / few.seconds <= 1.5)


if __name__ == "__main__":
    main()
