#!/usr/bin/env python3
"""Compare the number of each label with pdflatex's, and draw a picture: papers.py SURELY"""
from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PICTURE = r"""\documentclass{article}\usepackage{tikz}\begin{document}
\begin{tikzpicture}\immediate\write18{touch %s}\draw (0,0) circle (1) node {$1+1=2$};\end{tikzpicture}
\end{document}"""


def pages_of(surely: Path, paper: Path, *flags: str) -> str:
    subprocess.run([surely, "build", *flags, paper], check=True, stdout=subprocess.DEVNULL)
    return "".join(page.read_text() for page in (paper.parent / "site").rglob("*.html"))


def compare(surely: Path, original: Path, folder: Path) -> bool:
    paper = Path(shutil.copytree(original.parent, folder)) / original.name
    subprocess.run(["pdflatex", "-halt-on-error", "-interaction=batchmode", paper.name], cwd=folder, check=True,
                   stdout=subprocess.DEVNULL)
    labels = re.findall(r"\\newlabel\{(.*?)\}\{\{\{?(.*?)\}", paper.with_suffix(".aux").read_text())
    references = "".join(f" @@{name}=\\ref{{{name}}}@@" for name, _ in labels)
    paper.write_text(paper.read_text().replace("\\end{document}", references + "\\end{document}"))
    ours = dict(re.findall(r"@@([\w:-]+)=(.*?)@@", re.sub(r"<[^>]*>", "", pages_of(surely, paper))))
    wrong = [f"{name} is {ours.get(name)}, not {number}" for name, number in labels if ours.get(name) != number]
    print(f"{original.name}: {len(labels)} labels", *wrong, sep="\n  ")
    return bool(labels) and not wrong


def draws(surely: Path, folder: Path) -> bool:
    folder.mkdir()
    (folder / "paper.tex").write_text(PICTURE % (folder / "escaped"))
    pages = pages_of(surely, folder / "paper.tex", "--tikz")
    drawings = list((folder / "site/images").glob("*.svg"))
    is_drawn = len(drawings) == 1 and drawings[0].name in pages and "<path" in drawings[0].read_text()
    print("a TikZ picture:", "drawn" if is_drawn else "not drawn")
    return is_drawn and not (folder / "escaped").exists()


def main() -> None:
    surely = Path(sys.argv[1]).resolve()
    papers = [ROOT / "paper/main.tex", *sorted((ROOT / "tests/oracle/papers").glob("*.tex"))]
    with tempfile.TemporaryDirectory() as name:
        results = [compare(surely, paper, Path(name) / paper.stem) for paper in papers]
        results.append(draws(surely, Path(name) / "picture"))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
