"""translations.py LOCALE_FOLDER SCRIPT SEEN UNSEEN splits a language's real strings between two files.

SEEN gets every tenth string, to bake from. UNSEEN gets the stretches of the other strings that are in one script,
since HarfBuzz alone can judge only those. SCRIPT is the first word of its letters' Unicode names. Latin is decomposed.
"""

import re
import struct
import sys
import unicodedata
from pathlib import Path


def read_translations(path: Path) -> list[str]:
    """Gives the translations in a .mo file. Python's gettext has no public way to list them."""
    data = path.read_bytes()
    order = "<" if data[0] == 0xDE else ">"
    count, _, table = struct.unpack_from(order + "3I", data, 8)
    # The first entry is the file's header.
    entries = (struct.unpack_from(order + "2I", data, table + 8 * index) for index in range(1, count))
    return [form for size, at in entries for form in data[at:at + size].decode().split("\0")]


def main() -> None:
    folder, script, seen_path, unseen_path = sys.argv[1:]
    strings = sorted({text for path in Path(folder).glob("*/*.mo") for text in read_translations(path)})
    if script == "LATIN":
        strings = [unicodedata.normalize("NFD", text) for text in strings]
    prefixes = (script, "COMBINING") if script == "LATIN" else (script,)
    own = "".join(
        c
        for c in map(chr, range(0x2000))
        if unicodedata.name(c, "").startswith(prefixes) and unicodedata.category(c)[0] in "LM"
    )
    letters = "".join(c for c in own if unicodedata.category(c) == "Lo" or script == "LATIN" and c.isalpha())
    stretch = re.compile(f"[{letters}](?:[{own} \u200c\u200d]*[{own}])?")
    seen = "\n".join(strings[::10])
    unseen = {part for text in strings for part in stretch.findall(text)} - set(stretch.findall(seen))
    Path(seen_path).write_text(seen + "\n", encoding="utf-8")
    Path(unseen_path).write_text("\n".join(sorted(unseen)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
