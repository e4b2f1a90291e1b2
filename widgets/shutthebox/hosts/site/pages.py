"""Makes a site's pages and downloads, each under its path."""

import gzip
import json
from base64 import b64encode
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from ...lesson.gallery.html import gallery_html
from ...lesson.gallery.lessons import PRACTICE, Lesson
from ...locale import ENGLISH, Language, translate_view
from ...locale.selection import usual_code
from ...printing.errors import PrintError
from ...printing.printables import PAPERS, Printable, printables
from ...runtime.frames import translate_frame
from ...runtime.library import built
from ...runtime.links import binder_link
from ...runtime.sources import LessonSource
from ..documents import about_printables, about_the_notes, render, why_not_printed_in
from ..own_worksheets import own_printables
from ..prose import own_language, prose_of
from .addresses import (
    HOME,
    LICENCES,
    PRINTABLES,
    PUPILS_HOME,
    OneFileAddresses,
    SiteAddresses,
    notebook_path,
    notes_path,
    page_path,
)
from .downloads import Files
from .lessons import ReadyLesson
from .licences import licences
from .own_links import OwnLinks
from .packs import FOR_EVERY_PAGE, Pack
from .page_data import LOADING_WORDS, OFFLINE_WORDS, PageTranslations, SiteLesson
from .translations import pack_name, pack_of
from .trial import Trial


class SitePage(NamedTuple):
    template: str
    values: dict[str, Any]
    # The languages that outrank the browser's own: the lesson's, and then the site's.
    usual_codes: list[str]

    def html(self, language: Language, translations: PageTranslations | None = None) -> str:
        return render(self.template, language, translations=translations, **self.values)


@dataclass(frozen=True)
class Site:
    """Everything that goes into one build."""

    ready: list[ReadyLesson]
    links: OwnLinks
    # The Class work page, which is also in `ready`, and the lessons whose hand-ins it can mark.
    class_work: Lesson | None
    to_mark: list[LessonSource]
    packs: list[Pack]
    # The languages besides English, and the one that `--lang` chose.
    languages: list[Language]
    usual_language: Language
    for_teachers: bool
    is_one_file: bool
    # Binder's address for the repository, and the notebooks' folder in that. Empty if none.
    binder: str
    folder_on_binder: str
    # A random token, which tells one build from another.
    version: str

    @property
    def lessons(self) -> list[Lesson]:
        return [ready.lesson for ready in self.ready if ready.lesson is not self.class_work]

    @cached_property
    def printables(self) -> list[Printable]:
        names = [lesson.name for lesson in self.lessons]
        own = [
            printable
            for ready in self.ready
            if ready.lesson.has_own_worksheet and ready.trial and ready.trial.questions
            for printable in own_printables(ready.lesson, ready.trial.questions)
            if _can_be_printed(printable)
        ]
        return [
            printable
            for printable in (*own, *printables())
            if printable.group in names and (self.for_teachers or not printable.has_answers)
        ]

    @cached_property
    def language_packs(self) -> dict[str, Pack]:
        return {language.code: pack_of(language) for language in self.languages}

    def printable_files(self, wanted: Language) -> Files:
        language = _printed_in(wanted)
        return {
            f"printables/{printable.file_name(paper, language)}": printable.make(paper, language)
            for printable in self.printables
            for paper in PAPERS
        }

    @cached_property
    def downloads(self) -> Files:
        """The printables in one language, the files that lessons link to, and the notebooks."""
        # The one file has room for the printables in just one language.
        files = self.printable_files(self.usual_language if self.is_one_file else ENGLISH)
        for ready in self.ready:
            files |= self.links.files_for(" ".join([*ready.prose, ready.notes or ""]))
        read_only = [lesson for lesson in self.lessons if lesson.shows_code]
        return files | {
            notebook_path(lesson): _without_outputs(lesson.path) for lesson in read_only
        }

    def pages(self, language: Language) -> dict[str, SitePage]:
        to, from_a_folder = self._addresses(""), self._addresses("../")
        printed = {printable.group for printable in self.printables}
        listed = [replace(one, asks_questions=one.name in printed) for one in self.lessons]
        gallery = gallery_html(listed, to, language)
        pages = {HOME: self._page("site-home.html", to, gallery=gallery, words=OFFLINE_WORDS)}
        if self.for_teachers:
            # This site's printables have the answers.
            for_pupils = replace(from_a_folder, for_pupils=True, links_to_printables=False)
            gallery = gallery_html(listed, for_pupils, language)
            pages[PUPILS_HOME] = self._page("home.html", for_pupils, gallery=gallery)
        for ready in self.ready:
            pages[page_path(ready.lesson)] = self._lesson_page(ready, language)
            if ready.notes is not None:
                about = about_the_notes(ready.lesson, language)
                about["notes"] = self.links.redirected(about["notes"], from_a_folder)
                pages[notes_path(ready.lesson)] = self._page("notes.html", from_a_folder, **about)
        if self.printables:
            wanted = self.usual_language if self.is_one_file else language
            about = about_printables(self.printables, _printed_in(wanted))
            about["why_not"] = why_not_printed_in(wanted)
            pages[PRINTABLES] = self._page("printables.html", from_a_folder, **about)
        pages[LICENCES] = self._page("site-licences.html", from_a_folder, licences=licences())
        return pages

    def _addresses(self, up: str) -> SiteAddresses:
        """Gives the addresses for a page, where `up` leads from its folder to the site's top."""
        for_pupils, class_work = not self.for_teachers, self.class_work
        if self.is_one_file:
            return OneFileAddresses(
                "", for_pupils=for_pupils, class_work_page=class_work, downloads=self.downloads
            )
        return SiteAddresses(up, for_pupils=for_pupils, class_work_page=class_work)

    def _page(self, template: str, to: SiteAddresses, **values: Any) -> SitePage:
        shared = {"site": self, "to": to, "licences": LICENCES, "built": built}
        lesson_language = [values["lesson"].language] if "lesson" in values else []
        return SitePage(template, shared | values, [*lesson_language, usual_code()])

    def _lesson_page(self, ready: ReadyLesson, language: Language) -> SitePage:
        lesson, to = ready.lesson, self._addresses("")
        notebook = f"lab/tree/{quote(self.folder_on_binder + lesson.path.name)}"
        translated = zip(ready.cells, prose_of(ready.cells, lesson, language), strict=True)
        prose = [
            self.links.redirected(html, to) if cell.on_page else "" for cell, html in translated
        ]
        # A browser with no JavaScript is only ever shown the English.
        pictures = ready.trial.pictures if ready.trial and language is ENGLISH else []
        return self._page(
            "site-lesson.html",
            to,
            lesson=lesson,
            home=to.of(
                PUPILS_HOME if self.for_teachers and lesson is not self.class_work else HOME
            ),
            practice=next((to.page(one) for one in self.lessons if one.path.name == PRACTICE), ""),
            own_language=own_language(lesson, language),
            cells=list(zip(ready.cells, prose, ready.outputs, strict=True)),
            stills=[picture and picture["still"] for picture in pictures],
            about=self._data_for_script(ready, ready.trial, language) if ready.trial else None,
            binder=binder_link(self.binder, notebook) if self.binder else "",
        )

    def _data_for_script(self, ready: ReadyLesson, trial: Trial, language: Language) -> SiteLesson:
        code = [(cell.source if cell.kind == "code" else "", cell.on_page) for cell in ready.cells]
        python: dict[str, object] = {
            "name": ready.lesson.path.name,
            "cells": code,
            "prepared": trial.prepared,
            "images": trial.images,
        }
        needs_first = trial.needs_first
        if ready.lesson is self.class_work:
            images = {one.lesson.name: one.trial.images for one in self.ready if one.trial}
            # The author's folder has no place in a published page.
            python["lessons"] = [
                source._replace(folder=".", images=images.get(source.name, ())).to_json()
                for source in self.to_mark
            ]
            # Marking a hand-in runs its lesson's cells, so this page needs every lesson's packs.
            trials = [other.trial for other in self.ready if other.trial]
            needs_first = sorted({"maths"}.union(*(other.needs_first for other in trials)))
        frames = [
            picture and translate_frame(picture["frame"], language) for picture in trial.pictures
        ]
        packs = self.packs
        if language is not ENGLISH:
            packs = [*packs, self.language_packs[language.code]]
            needs_first = [*needs_first, pack_name(language)]
        return {
            "address": self._addresses("").page(ready.lesson),
            "is_one_file": self.is_one_file,
            "pictures": b64encode(gzip.compress(json.dumps(frames).encode(), mtime=0)).decode(),
            "usual_link": trial.usual_link,
            "python": json.dumps(python),
            "packs": {pack.name: {"path": pack.path, "bytes": len(pack.data)} for pack in packs},
            "first_packs": FOR_EVERY_PAGE + needs_first,
            "uses_maths": trial.uses_maths,
            "worker": built("site-worker.js"),
            "words": translate_view(LOADING_WORDS, language),
        }


def _without_outputs(path: Path) -> bytes:
    """Reads a notebook for pupils to download, less any saved outputs, which could give answers."""
    notebook = json.loads(path.read_text(encoding="utf-8"))
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def _can_be_printed(printable: Printable) -> bool:
    """A question may have a character that no font of ours has, which must not stop the build."""
    try:
        printable.make("a4")
    except PrintError as error:
        print(f"{printable.stem} is left out. {error}")
        return False
    return True


def _printed_in(wanted: Language) -> Language:
    """Falls back to English for a language that cannot be printed."""
    return ENGLISH if why_not_printed_in(wanted) else wanted
