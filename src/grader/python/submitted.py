"""Reads the files that a student submitted on Gradescope, and finds the programs among them."""

from __future__ import annotations

import os
import posixpath
import re
from pathlib import Path

from launching import ANSWER, MAZE, decode
from marking import Json


def is_program(name: str) -> bool:
    return name.lower().endswith(".py")


def own_files(top: Path, rules: Json) -> list[Path]:
    """Returns the regular files under `top`, without virtual environments and what other tools leave behind."""
    paths: list[Path] = []
    for folder, folders, files in os.walk(top):
        is_environment = any(name in rules["environment_markers"] for name in folders + files)
        skipped = rules["environment_markers"] + rules["environment_folders"] if is_environment else []
        for names in (folders, files):
            names[:] = [name for name in names if name[0] != "." and name not in rules["clutter"]]
            names[:] = [name for name in names if name.lower() not in skipped]
        paths += [Path(folder, name) for name in files]
    return [path for path in paths if not path.is_symlink() and path.is_file()]


def in_portable_encoding(data: bytes) -> bytes:
    """Returns a source file in an encoding that both Pythons accept.

    Python 2 refuses an accented letter unless the encoding is declared, and a byte order mark declares it.
    """
    top = b"".join(data.split(b"\n")[:2]).lower()
    if data.isascii() or (re.search(rb"coding[:=]", top) and b"utf-8" not in top):
        return data
    return decode(data).encode("utf-8-sig")


class Submission:
    """A student's files, by their paths from the deepest folder that holds them all."""

    def __init__(self, top: Path, rules: Json) -> None:
        paths = own_files(top, rules)
        common = os.path.commonpath([path.parent for path in paths] or [top])
        self.files: dict[str, bytes] = {}
        # The files that did not fit within the limits.
        self.left_out: list[str] = []
        room = {True: rules["max_program_bytes"], False: rules["max_data_bytes"]}
        for path in sorted(paths, key=lambda path: (not is_program(path.name), len(path.parts), path.stat().st_size)):
            name, size = path.relative_to(common).as_posix(), path.stat().st_size
            if size > room[is_program(name)] or len(self.files) >= rules["max_files"]:
                self.left_out.append(name)
                continue
            room[is_program(name)] -= size
            self.files[name] = in_portable_encoding(path.read_bytes()) if is_program(name) else path.read_bytes()
        self.imports = {name: self.words_in_imports(name) for name in sorted(self.files) if is_program(name)}
        # The programs, starting with the one most likely to be the main program.
        self.programs = sorted(self.imports, key=self.rank)

    def words_in_imports(self, name: str) -> set[str]:
        lines = re.findall(r"(?:^|[\r\n:;])[ \t]*(?:import|from) ([^\r\n#;]*)", decode(self.files[name]))
        return set(re.findall(r"\w+", " ".join(lines)))

    def is_module(self, name: str) -> bool:
        stem = Path(name).stem
        return stem == "__init__" or any(stem in words for other, words in self.imports.items() if other != name)

    def rank(self, name: str) -> tuple[bool, bool, bool, int, int, int]:
        source = self.files[name]
        lacks_answer, lacks_maze = (file.encode() not in source for file in (ANSWER, MAZE))
        return lacks_answer, lacks_maze, self.is_module(name), name.count("/"), len(source), len(Path(name).name)

    def name_for_running(self, name: str) -> str:
        """Returns a file's name during a run. A program such as turtle.py must not hide Python's own module."""
        may_hide = name in self.imports and (len(self.programs) == 1 or Path(name).stem in self.imports[name])
        return name[: -len(".py")] + "-program.py" if may_hide else name

    def files_for_running(self, main: str) -> dict[str, bytes]:
        """Returns the files to run `main` with. A submitted maze or answer must not be mistaken for the run's own."""
        reserved = tuple(posixpath.join(posixpath.dirname(main), file, "").lower() for file in (MAZE, ANSWER))
        kept = [name for name in self.files if not (name.lower() + "/").startswith(reserved)]
        return {self.name_for_running(name): self.files[name] for name in kept}
