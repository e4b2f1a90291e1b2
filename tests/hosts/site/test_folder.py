"""A site replaces only what it wrote before, whole or not at all."""

import shutil
from pathlib import Path

import pytest

from shutthebox.cli import main
from shutthebox.hosts.ports import StartError
from shutthebox.hosts.site.folder import ONE_FILE_STARTS, replace_contents

OLD = {"index.html": b"old", "files/a.pack": b"a"}
NEW = {"index.html": b"new", "files/b.pack": b"b", "play.html": b"play"}
ONE = {"shutthebox.html": ONE_FILE_STARTS + b"one"}
RECORD = ".shutthebox-site.json"


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != RECORD]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_each_kind_of_site_replaces_each_other(tmp_path):
    for files in (OLD, NEW, ONE, ONE, OLD, ONE):
        replace_contents(tmp_path, files)
        assert contents(tmp_path) == files
    assert [path.name for path in tmp_path.iterdir()] == ["shutthebox.html"]


def test_a_site_with_a_version_1_record_is_replaced(tmp_path):
    (tmp_path / "files").mkdir()
    for name, data in OLD.items():
        (tmp_path / name).write_bytes(data)
    shutil.copy(Path(__file__).parents[2] / "samples/site-record-v1.json", tmp_path / RECORD)
    (tmp_path / "files" / ".DS_Store").write_bytes(b"litter")
    replace_contents(tmp_path, NEW)
    assert contents(tmp_path) == NEW


@pytest.mark.parametrize(
    "name", ["marks.xlsx", "files/photo.png", ".git/HEAD", "index.html", "shutthebox.html"]
)
def test_a_folder_with_anything_else_is_refused_and_untouched(tmp_path, name):
    replace_contents(tmp_path, OLD)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"the teacher's own")
    with pytest.raises(StartError, match=f"such as {name}"):
        replace_contents(tmp_path, NEW)
    assert contents(tmp_path) == OLD | {name: b"the teacher's own"}


@pytest.mark.parametrize("record", ["", "{", "[]", '{"format": "other"}'])
def test_a_damaged_record_vouches_for_nothing(tmp_path, record):
    replace_contents(tmp_path, OLD)
    (tmp_path / RECORD).write_text(record)
    with pytest.raises(StartError, match="did not write"):
        replace_contents(tmp_path, NEW)
    assert contents(tmp_path) == OLD


@pytest.mark.parametrize(
    ("step", "count"),
    [*(("write_bytes", count) for count in range(4)), *(("rename", count) for count in range(7))],
)
def test_a_failure_at_any_step_leaves_the_old_site_whole(tmp_path, monkeypatch, step, count):
    replace_contents(tmp_path, OLD)
    real, calls = getattr(Path, step), []

    def failing(path, argument):
        calls.append(path)
        if len(calls) == count + 1:
            raise OSError(28, "No space left on device")
        return real(path, argument)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises(OSError, match="No space"):
        replace_contents(tmp_path, NEW)
    assert contents(tmp_path) == OLD
    replace_contents(tmp_path, NEW)
    assert contents(tmp_path) == NEW


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["."], "such as marks.xlsx"),
        (["marks.xlsx"], "is a file"),
        (["site", "--from", "missing"], "missing"),
        (["site", "--from", "."], "no notebooks"),
        (["site", "--repo", "not an address"], "not an address"),
    ],
)
def test_the_command_refuses_before_it_fetches(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHUTTHEBOX_CACHE", "cache")
    (tmp_path / "marks.xlsx").write_bytes(b"marks")
    assert main(["site", *arguments]) != 0
    assert cause in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["marks.xlsx"]


@pytest.mark.parametrize(
    ("flags", "for_teachers"), [([], False), (["--pupils-only"], False), (["--for-teachers"], True)]
)
def test_a_site_is_for_pupils_unless_the_command_says_otherwise(monkeypatch, flags, for_teachers):
    builds = []
    monkeypatch.setattr("shutthebox.hosts.site.build.build_site", builds.append)
    assert main(["site", "site", *flags]) == 0
    assert [options.for_teachers for options in builds] == [for_teachers]


def test_a_site_cannot_be_for_both(capsys):
    with pytest.raises(SystemExit):
        main(["site", "site", "--pupils-only", "--for-teachers"])
    assert "not allowed with" in capsys.readouterr().err
