"""Writes a site into its folder. It replaces only an earlier site, and wholly or not at all."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from ...engine.errors import GameError
from ...engine.saving import pack, parse, unpacking
from ..ports import StartError
from .downloads import Files

# The record has the hash of each file written. The one file has none, and is known by its start.
RECORD, KIND, VERSION = ".shutthebox-site.json", "site", 1
ONE_FILE = "shutthebox.html"
ONE_FILE_STARTS = b'<!DOCTYPE html>\n<html lang="en-GB" data-made-by="shutthebox">'
STAGING = ".shutthebox-building"
# macOS and Windows leave these in any folder that someone has looked at.
SYSTEM_FILES = (".DS_Store", "Thumbs.db", "desktop.ini")
# How many of the folder's other files a refusal names.
MOST_NAMED = 3


def check_replaceable(folder: Path) -> None:
    """Raises `StartError` unless the folder is new, empty, or an unchanged earlier site."""
    if folder.exists() and not folder.is_dir():
        raise StartError(f"{folder} is a file. Give a folder for the site.")
    if not folder.exists():
        return
    written, others = _record_in(folder), []
    for path in _all_in(folder):
        name = path.relative_to(folder).as_posix()
        if not _is_ours(path, name, written):
            others.append(f"{name} (changed since it was written)" if name in written else name)
        if len(others) == MOST_NAMED:
            break
    if others:
        raise StartError(
            f"{folder} holds files that shutthebox did not write, such as {', '.join(others)}. "
            "Nothing was changed. Give a new or empty folder, or move those out of it."
        )


def replace_contents(folder: Path, files: Files) -> None:
    """Swaps the folder's contents for the files. The folder stays, as a server may be in it."""
    check_replaceable(folder)
    if list(files) != [ONE_FILE]:
        hashes = {name: _hash(data) for name, data in files.items()}
        files = {RECORD: json.dumps(pack(KIND, VERSION, {"files": hashes})).encode()} | files
    staging = folder / STAGING
    shutil.rmtree(staging, ignore_errors=True)
    new, old = staging / "new", staging / "old"
    try:
        old.mkdir(parents=True)
        for name, data in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(data)
        leaving = [(path, old / path.name) for path in folder.iterdir() if path != staging]
        _move_all(leaving + [(path, folder / path.name) for path in sorted(new.iterdir())])
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Makes every move, or undoes those that it has made."""
    made = []
    try:
        for source, target in moves:
            source.rename(target)
            made.append((source, target))
    except BaseException:
        for source, target in reversed(made):
            target.rename(source)
        raise


def _all_in(folder: Path) -> Iterator[Path]:
    """Lists every file, link and empty folder, at any depth."""
    for path in sorted(folder.iterdir()):
        if path.name in (STAGING, *SYSTEM_FILES):
            continue
        if path.is_dir() and not path.is_symlink() and any(path.iterdir()):
            yield from _all_in(path)
        else:
            yield path


def _is_ours(path: Path, name: str, written: dict[str, str]) -> bool:
    if path.is_symlink():
        return False
    if path.is_dir():
        return any(file.startswith(f"{name}/") for file in written)
    if name in written:
        return _hash(path.read_bytes()) == written[name]
    if name == ONE_FILE:
        return path.read_bytes().startswith(ONE_FILE_STARTS)
    return name == RECORD and bool(written)


def _record_in(folder: Path) -> dict[str, str]:
    try:
        with unpacking(
            parse((folder / RECORD).read_text(encoding="utf-8")), KIND, VERSION
        ) as saved:
            return dict(saved["files"])
    except (OSError, ValueError, GameError):
        return {}


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
