#!/usr/bin/env python3
"""Writes data/numbers/names.tsv from the spell-out rules of Unicode CLDR.

    npm pack cldr-rbnf@48.2.0 && python3 scripts/number_names.py cldr-rbnf-48.2.0.tgz

Only names that are one word are kept, in capitals.
"""

import json
import re
import sys
import tarfile
import unicodedata
from pathlib import Path

LANGUAGES = {
    "ca": "Catalan",
    "cs": "Czech",
    "da": "Danish",
    "de": "German",
    "el": "Greek",
    "en": "English",
    "eo": "Esperanto",
    "es": "Spanish",
    "fr": "French",
    "hr": "Croatian",
    "hu": "Hungarian",
    "id": "Indonesian",
    "it": "Italian",
    "nl": "Dutch",
    "no": "Norwegian",
    "pl": "Polish",
    "pt": "Portuguese",
    "ro": "Romanian",
    "ru": "Russian",
    "sv": "Swedish",
    "sw": "Swahili",
    "tr": "Turkish",
    "uk": "Ukrainian",
}
NUMBERS = [*range(100), *range(100, 1001, 100)]
SUBSTITUTION = re.compile(r"([←→=])([^←→=]*)\1")
PLURAL = re.compile(r"\$\(cardinal,.*?\)\$")

RuleSets = dict[str, list[list[str]]]


def spell(sets: RuleSets, name: str, number: int) -> str:
    """Applies a rule set to a whole number, as UTS #35 part 3 lays down."""
    rules = [
        (int(key.partition("/")[0]), int(key.partition("/")[2] or 10), body)
        for key, body in sets[name]
        if re.fullmatch(r"\d+(/\d+)?", key)
    ]
    index = max(at for at, rule in enumerate(rules) if rule[0] <= number)
    start, radix, body = rules[index]
    divisor = 1
    while divisor * radix <= start:
        divisor *= radix
    if "→" in body and number % divisor == 0 and start % divisor != 0:
        body = rules[index - 1][2]

    def optional(match: re.Match[str]) -> str:
        present, _, absent = match[1].partition("|")
        return present if number % divisor else absent

    def substitute(match: re.Match[str]) -> str:
        part = {"←": number // divisor, "→": number % divisor, "=": number}[match[1]]
        return spell(sets, match[2] or name, part)

    body = re.sub(r"\[(.*?)\]", optional, body.removesuffix(";").removeprefix("'"))
    # A plural follows a count and a space, so such a name is dropped whatever its form.
    return SUBSTITUTION.sub(substitute, PLURAL.sub(" ", body))


def capitals(word: str, language: str) -> str:
    """The word as that language prints it in capitals."""
    word = word.replace("\N{SOFT HYPHEN}", "")
    if language == "tr":
        word = word.replace("i", "İ")
    if language == "el":
        word = unicodedata.normalize("NFD", word).replace("\N{COMBINING ACUTE ACCENT}", "")
    return unicodedata.normalize("NFC", word.upper())


def member(package: tarfile.TarFile, path: str) -> bytes:
    file = package.extractfile(f"package/{path}")
    if file is None:
        sys.exit(f"{path} is not a file of the package")
    return file.read()


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(__file__).parent.parent / "data" / "numbers"
    with tarfile.open(sys.argv[1]) as package:
        version = json.loads(member(package, "package.json"))["version"]
        lines = [f"# Written by scripts/number_names.py from Unicode CLDR {version}."]
        for code, language in LANGUAGES.items():
            rules = json.loads(member(package, f"rbnf/{code}.json"))
            sets: RuleSets = rules["rbnf"]["rbnf"]["SpelloutRules"]
            names = {number: capitals(spell(sets, "%spellout-numbering", number), code) for number in NUMBERS}
            kept = [f"{n}={name}" for n, name in names.items() if name.isalpha()]
            lines.append(f"{code}\t{language}\t{' '.join(kept)}")
        (folder / "LICENSE").write_bytes(member(package, "LICENSE"))
    (folder / "names.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
