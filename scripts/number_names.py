#!/usr/bin/env python3
"""Writes data/numbers/names.tsv from the spell-out rules of Unicode CLDR.

    npm pack cldr-rbnf@48.2.0 && python3 scripts/number_names.py cldr-rbnf-48.2.0.tgz /usr/share/hunspell

Only names that are one word of letters are kept, in capitals. Each must be in its language's Hunspell
dictionary, so this needs `hunspell` and a folder with the dictionaries that LANGUAGES names.
"""

import json
import re
import subprocess
import sys
import tarfile
import unicodedata
from pathlib import Path
from typing import NamedTuple


class Language(NamedTuple):
    name: str
    dictionary: str


LANGUAGES = {
    "ca": Language("Catalan", "ca"),
    "cs": Language("Czech", "cs_CZ"),
    "da": Language("Danish", "da_DK"),
    "de": Language("German", "de_DE"),
    "el": Language("Greek", "el_GR"),
    "en": Language("English", "en_GB"),
    "eo": Language("Esperanto", "eo"),
    "es": Language("Spanish", "es_ES"),
    "fr": Language("French", "fr_FR"),
    "hr": Language("Croatian", "hr_HR"),
    "hu": Language("Hungarian", "hu_HU"),
    "id": Language("Indonesian", "id_ID"),
    "it": Language("Italian", "it_IT"),
    "nl": Language("Dutch", "nl"),
    "no": Language("Norwegian", "nb_NO"),
    "pl": Language("Polish", "pl_PL"),
    "pt": Language("Portuguese", "pt_BR"),
    "ro": Language("Romanian", "ro_RO"),
    "ru": Language("Russian", "ru_RU"),
    "sv": Language("Swedish", "sv_SE"),
    "sw": Language("Swahili", "sw_TZ"),
    "tr": Language("Turkish", "tr_TR"),
    "uk": Language("Ukrainian", "uk_UA"),
}
# Where CLDR and the dictionary disagree: a part of a name, and what takes its place.
CORRECTIONS = {
    "da": {f"{n}hundrede": f"{n} hundrede" for n in ("to", "tre", "fire", "fem", "seks", "syv", "otte", "ni")},
    "el": {"εννενήντα": "ενενήντα"},
    "hr": {"šeststo": "šesto"},
    "no": {"eén": "een", "ién": "ien"},
    "ro": {"șasesprezece": "șaisprezece", "șasezeci": "șaizeci", "patrusprezece": "paisprezece"},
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


def corrected(word: str, language: str) -> str:
    word = word.replace("\N{SOFT HYPHEN}", "")
    for wrong, right in CORRECTIONS.get(language, {}).items():
        word = word.replace(wrong, right)
    return word


def is_one_word(name: str) -> bool:
    """Unicode counts the Ukrainian apostrophe as a letter, but a solver would not give it a digit."""
    return all(unicodedata.category(char) in ("Ll", "Lu") for char in name)


def misspelt(words: list[str], dictionary: Path) -> list[str]:
    command = ["hunspell", "-i", "utf-8", "-L", "-d", str(dictionary)]
    lines = "".join(f"{word}\n" for word in words)
    return subprocess.run(command, input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.split()


def capitals(word: str, language: str) -> str:
    """The word as that language prints it in capitals."""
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
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    folder = Path(__file__).parent.parent / "data" / "numbers"
    with tarfile.open(sys.argv[1]) as package:
        version = json.loads(member(package, "package.json"))["version"]
        lines = [f"# Written by scripts/number_names.py from Unicode CLDR {version}."]
        for code, language in LANGUAGES.items():
            rules = json.loads(member(package, f"rbnf/{code}.json"))
            sets: RuleSets = rules["rbnf"]["rbnf"]["SpelloutRules"]
            names = {number: corrected(spell(sets, "%spellout-numbering", number), code) for number in NUMBERS}
            names = {number: name for number, name in names.items() if is_one_word(name)}
            if unknown := misspelt(list(names.values()), Path(sys.argv[2], language.dictionary)):
                sys.exit(f"the {language.name} dictionary lacks {', '.join(unknown)}: add to CORRECTIONS")
            pairs = " ".join(f"{number}={capitals(name, code)}" for number, name in names.items())
            lines.append(f"{code}\t{language.name}\t{pairs}")
        (folder / "LICENSE").write_bytes(member(package, "LICENSE"))
    (folder / "names.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
