"""`shutthebox site`: builds a site from a folder of notebooks."""

import secrets
from pathlib import Path
from typing import NamedTuple

from ...lesson.gallery.lessons import (
    CLASS_WORK,
    INDEX_NOTEBOOK,
    lessons_in,
    read_lesson,
    shipped_lessons,
)
from ...locale.selection import language_for, usual_code
from ...teacher.class_work.folders import sources_of
from ..ports import StartError
from .folder import ONE_FILE, check_replaceable, replace_contents
from .formats import as_a_folder, as_one_file
from .lessons import ready_lessons
from .own_links import OwnLinks
from .packs import FOR_EVERY_PAGE, make_packs
from .pages import Site
from .translations import other_languages

FOR_PUPILS = (
    "The teacher notes, the answers and Class work are left out. "
    "To have them yourself, build into another folder with --one-file --for-teachers."
)
FOR_TEACHERS = "It has the teacher notes, the answers and Class work, so do not give it to pupils."


class SiteOptions(NamedTuple):
    # Where the site is written.
    folder: Path
    notebooks: Path
    one_file: bool
    # Whether to include the teacher notes, the answers and Class work.
    for_teachers: bool
    # Binder's address for the repository. Empty if there is none.
    binder: str


def build_site(options: SiteOptions) -> None:
    try:
        check_replaceable(options.folder)
        site = _site_for(options)
        replace_contents(
            options.folder, as_one_file(site) if options.one_file else as_a_folder(site)
        )
    except OSError as error:
        where = error.filename or options.folder
        raise StartError(f"Cannot use {where}: {error.strerror}. Nothing was changed.") from None
    if options.one_file:
        path = options.folder / ONE_FILE
        print(f"Wrote {path} ({path.stat().st_size / 1e6:.0f} MB). Open it in a browser to play.")
    else:
        print(f"Wrote the site to {options.folder}. Copy all that is in it to any web host.")
        print(
            f'To try it here: python -m http.server --bind 127.0.0.1 --directory "{options.folder}"'
        )
    print(FOR_TEACHERS if options.for_teachers else FOR_PUPILS)


def _site_for(options: SiteOptions) -> Site:
    lessons = lessons_in(options.notebooks)
    if not lessons:
        raise StartError(f"There are no notebooks in {options.notebooks}.")
    index = options.notebooks / f"{INDEX_NOTEBOOK}.ipynb"
    if index.is_file() and b"Gallery" not in index.read_bytes():
        print(f"{index.name} is left out, as the gallery has that name. Rename it to publish it.")
    links = OwnLinks(options.notebooks, lessons, options.for_teachers)
    # Class work would show the answers to any pupil who gave it a file.
    to_mark = sources_of(lessons) if options.for_teachers else []
    name_is_free = all(lesson.path.name != CLASS_WORK for lesson in lessons)
    class_work = read_lesson(shipped_lessons() / CLASS_WORK) if to_mark and name_is_free else None
    ready = ready_lessons([*lessons, class_work] if class_work else lessons, links)
    extra_packs = {name for lesson in ready if lesson.trial for name in lesson.trial.needs_first}
    return Site(
        ready=ready,
        links=links,
        class_work=class_work,
        to_mark=to_mark,
        # Any board can be given a coach, which needs NumPy, and any chart can be given a sheet.
        packs=make_packs([*FOR_EVERY_PAGE, *sorted(extra_packs | {"maths", "sheets"})]),
        languages=other_languages(),
        usual_language=language_for(usual_code()),
        for_teachers=options.for_teachers,
        is_one_file=options.one_file,
        binder=options.binder,
        folder_on_binder=_path_in_repository(options.notebooks),
        version=secrets.token_hex(6),
    )


def _path_in_repository(notebooks: Path) -> str:
    """The folder's path in its git repository, with a final slash, or "" if it is the top."""
    if notebooks != shipped_lessons():
        for folder in (notebooks, *notebooks.parents):
            if (folder / ".git").exists():
                return "".join(f"{part}/" for part in notebooks.relative_to(folder).parts)
    return "lessons/"
