#!/usr/bin/env python3
"""No false statement may get a tick, and no true one an error or a doubt: statements.py SURELY [COUNT [SEED]]"""
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from statement_kinds import pairs

PER_PAGE = 20


def verdicts(surely, statements):
    """Each stands under its own heading, so that its definitions end with it."""
    with tempfile.TemporaryDirectory() as folder:
        content = Path(folder, "content")
        content.mkdir()
        for first in range(0, len(statements), PER_PAGE):
            (content / f"{first}.md").write_text("".join(
                f"## Part\n\n{statement}\n\n" for statement in statements[first:first + PER_PAGE]))
        run = subprocess.run([surely, "check", "--format", "json", folder], stdout=subprocess.PIPE, text=True)
    assert 0 <= run.returncode <= 3, run.returncode
    evidence = json.loads(run.stdout)
    found = ["quiet"] * len(statements)
    errors = [problem for problem in evidence["problems"] if problem["severity"] == "error"]
    ticks = [check for check in evidence["checks"] if check["result"] == "pass"]
    for verdict, entries in ("tick", ticks), ("doubt", evidence["doubts"]), ("error", errors):
        for entry in entries:
            found[int(Path(entry["file"]).stem) + entry["line"] // 4] = verdict
    return found


def demanded(statement):
    end = statement.rindex("$") + 1
    return statement if statement[end:].startswith("{") else statement[:end] + "{.check}" + statement[end:]


def main(surely, count=10000, seed=1):
    kinds, true, false = zip(*pairs(int(count), int(seed)))
    wrong = 0
    for title, statements, forbidden in [("true", true, ("error", "doubt")), ("false", false, ("tick",)),
                                         ("false, with .check", [*map(demanded, false)], ("tick", "quiet"))]:
        found = verdicts(surely, statements)
        print(f"{len(statements)} {title}: {dict(Counter(found))}")
        print("  quiet:", dict(Counter(kind for kind, verdict in zip(kinds, found) if verdict == "quiet")))
        for statement, verdict in sorted(set(zip(statements, found))):
            if verdict in forbidden:
                wrong += 1
                print(f"  WRONG: {verdict} for {statement}")
    return wrong > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
