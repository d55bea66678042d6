#!/usr/bin/env python3
"""Compares Surely's MathML with KaTeX's and Pandoc's: compare.py SURELY

Each formula of formulas.txt is set as a display by all three, and must match at least one peer,
except for the few known differences that end the file.

Two formulas match when they show the same characters in the same fonts, in the same tree of
scripts, limits, fractions, roots, accents, phantoms, enclosures and table cells, with the same
column alignment. These are ignored, since the peers differ on them too:

- spaces, colours, sizes, stretching and rules, and rows that only group;
- whether a character is in <mi>, <mn>, <mo> or <mtext>, and how characters are split among them;
- whether a font is an attribute, a class or a Unicode mathematical letter;
- which of several look-alike characters is used (SAME, below);
- empty cells at the end of a row.
"""
from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
import unicodedata
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

HERE = Path(__file__).parent
KNOWN_DIFFERENCES = 4  # the last formulas of the file
SAME = {character: group[0] for group in
        ["|∣", "‖∥", "ˆ^\u0302", "˜~\u0303", "ˇ\u030c", "¯ˉ‾\u0304\u0305\u0332_", "´ˊ\u0301", "`ˋ\u0300",
         "→\u20d7", "⟂⊥", "∖\\"] for character in group}
FONTS = {"BOLD ITALIC": "bold-italic", "BOLD": "bold", "ITALIC": "italic", "SCRIPT": "script",
         "FRAKTUR": "fraktur", "BLACK-LETTER": "fraktur", "DOUBLE-STRUCK": "double-struck",
         "SANS-SERIF": "sans-serif", "MONOSPACE": "monospace", "PLANCK CONSTANT": "italic"}
CLASSES = {"bold": "bold", "italic": "italic", "sans": "sans-serif", "mono": "monospace"}
ENCLOSURES = {"boxed": "box", "cancel": "updiagonalstrike", "bcancel": "downdiagonalstrike",
              "xcancel": "updiagonalstrike downdiagonalstrike"}
STRUCTURES = {"msub", "msup", "msubsup", "munder", "mover", "munderover", "mfrac", "mroot"}


def character_shape(character: str, font: str) -> str:
    plain = unicodedata.normalize("NFKC", character)
    if plain != character and len(plain) == 1 and plain.isalnum() and ord(character) > 0x2000:
        name = unicodedata.name(character)
        font, character = next((FONTS[key] for key in FONTS if key in name), font), plain
    has_font = character.isalnum() and font != "normal" and not (character.isdigit() and font == "italic")
    return SAME.get(character, character) + (f":{font}" if has_font and character not in SAME else "")


def token_shape(token: Element) -> list[str]:
    text = "".join(token.itertext())
    is_letter = token.tag == "mi" and re.fullmatch("[A-Za-zΑ-ωϵϑϰϕϱϖ]", text)
    font = token.get("mathvariant") or CLASSES.get(token.get("class", "")) or ("italic" if is_letter else "normal")
    return [character_shape(character, font) for character in unicodedata.normalize("NFC", text)
            if not character.isspace() and unicodedata.category(character) != "Cf"]


def row_shape(row: Element, alignments: list[str]) -> str:
    cells = []
    for index, cell in enumerate(row):
        written = cell.get("columnalign") or cell.get("class") or alignments[min(index, len(alignments) - 1)]
        content = " ".join(children_shape(cell))
        cells.append(f"{written[0]}({content})" if content else "()")
    while cells and cells[-1] == "()":
        cells.pop()
    return f"row({' '.join(cells)})"


def children_shape(element: Element) -> list[str]:
    return [part for child in element for part in shape(child)]


def shape(element: Element) -> list[str]:
    """The element as a list of characters and structures."""
    tag = element.tag
    if tag in ("mi", "mn", "mo", "mtext") and all(child.tag == "span" for child in element):
        return token_shape(element)
    if tag in STRUCTURES:
        parts = [shape(child) for child in element]
        # A script on the last of a row's characters looks the same as one on the row.
        before = parts[0][:-1] if tag.startswith("ms") else []
        parts[0] = parts[0][len(before):]
        rule = "-bare" if re.fullmatch(r"0(\.0*)?[a-z]*", element.get("linethickness", "1")) else ""
        return [*before, f"{tag}{rule}({', '.join(' '.join(part) for part in parts)})"]
    if tag == "mtable":
        alignments = element.get("columnalign", "center").split()
        return [f"table({' '.join(row_shape(row, alignments) for row in element)})"]
    enclosure = element.get("notation") or ENCLOSURES.get(element.get("class", ""))
    if enclosure or tag in ("msqrt", "mphantom"):
        return [f"{enclosure or tag}({' '.join(children_shape(element))})"]
    return [] if tag == "annotation" else children_shape(element)


def shape_of(markup: str | None) -> str | None:
    found = re.search(r"<math.*</math>", markup or "", re.S)
    if not found:
        return None
    return " ".join(shape(ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", found[0]))))


def run(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, text=True, check=True, capture_output=True).stdout


def as_page(formulas: list[str]) -> str:
    return "".join(f"NEXTFORMULA\n\n$${formula}$$\n\n" for formula in formulas)


def from_surely(surely: str, formulas: list[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder)
        (site / "content").mkdir()
        (site / "content/index.md").write_text("# Formulas\n\n" + as_page(formulas), encoding="utf-8")
        run([surely, "build", folder, "--no-cache"])
        page = (site / "site/index.html").read_text(encoding="utf-8")
    return re.findall(r'<math [^>]*display="block".*?</math>', page, re.S)


def main(surely: str) -> int:
    lines = (HERE / "formulas.txt").read_text(encoding="utf-8").splitlines()
    formulas = [line for line in lines if line and not line.startswith("%")]
    ours = from_surely(surely, formulas)
    katex = json.loads(run(["node", str(HERE / "katex.js")], json.dumps(formulas)))
    pandoc = run(["pandoc", "--mathml"], as_page(formulas)).split("NEXTFORMULA")[1:]
    with_katex = with_pandoc = matched = unexpected = 0
    for formula, *markups in zip(formulas, ours, katex, pandoc, strict=True):
        mine, first, second = map(shape_of, markups)
        with_katex += mine == first
        with_pandoc += mine == second
        matched += mine in (first, second)
        if mine not in (first, second) and formula not in formulas[-KNOWN_DIFFERENCES:]:
            unexpected += 1
            print(f"{formula}\n  Surely: {mine}\n  KaTeX:  {first}\n  Pandoc: {second}")
    print(f"{matched} of {len(formulas)} formulas match: {with_katex} KaTeX, {with_pandoc} Pandoc")
    return 1 if unexpected else 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1]))
