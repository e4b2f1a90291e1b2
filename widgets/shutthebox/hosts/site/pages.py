"""A site's pages and downloads, each under its path."""

import gzip
import json
from base64 import b64encode
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from ...lesson.gallery.catalogue import Lesson
from ...lesson.gallery.html import gallery_html
from ...locale import ENGLISH, Language, translate_view
from ...locale.selection import usual_code
from ...printing.printables import PAPERS, Printable, printables
from ...runtime.frames import translate_frame
from ...runtime.library import built
from ...runtime.links import binder_link
from ...runtime.sources import LessonSource
from ..documents import about_printables, about_the_notes, render, why_not_printed_in
from ..prose import own_language, prose_of
from . import page_data
from .addresses import (
    HOME,
    LICENCES,
    PRINTABLES,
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
from .read_only import without_outputs
from .translations import pack_name, pack_of
from .trial import Trial


class SitePage(NamedTuple):
    template: str
    values: dict[str, Any]
    # The languages that it takes before the browser's.
    usual_codes: list[str]

    def html(self, language: Language, translations: object = None) -> str:
        return render(self.template, language, translations=translations, **self.values)


@dataclass(frozen=True)
class Site:
    ready: list[ReadyLesson]
    links: OwnLinks
    # That page is among the ready ones, with the lessons whose files it can mark.
    class_work: Lesson | None
    to_mark: list[LessonSource]
    packs: list[Pack]
    # Those besides English, and the one that `--lang` chose.
    languages: list[Language]
    usual_language: Language
    for_teachers: bool
    is_one_file: bool
    # Binder's address for the repository, and the notebooks' folder in that. Empty if none.
    binder: str
    folder_on_binder: str
    # Tells one build from another.
    version: str

    @property
    def lessons(self) -> list[Lesson]:
        return [one.lesson for one in self.ready if one.lesson is not self.class_work]

    @cached_property
    def printables(self) -> list[Printable]:
        names = [lesson.name for lesson in self.lessons]
        ours = [one for one in printables() if one.group in names]
        return [one for one in ours if self.for_teachers or not one.has_answers]

    @cached_property
    def language_packs(self) -> dict[str, Pack]:
        return {language.code: pack_of(language) for language in self.languages}

    def printed(self, wanted: Language) -> Files:
        language = _printed_in(wanted)
        return {
            f"printables/{one.file_name(paper, language)}": one.make(paper, language)
            for one in self.printables
            for paper in PAPERS
        }

    @cached_property
    def downloads(self) -> Files:
        """The one file has room for the printables in just one language."""
        files = self.printed(self.usual_language if self.is_one_file else ENGLISH)
        for one in self.ready:
            files |= self.links.files_for(" ".join([*one.prose, one.notes or ""]))
        to_read = [lesson for lesson in self.lessons if lesson.shows_code]
        return files | {notebook_path(one): without_outputs(one.path) for one in to_read}

    def pages(self, language: Language) -> dict[str, SitePage]:
        to, from_a_folder = self._addresses(""), self._addresses("../")
        gallery = gallery_html(self.lessons, to, language)
        pages = {HOME: self._page("site-home.html", to, gallery=gallery, words=page_data.GALLERY)}
        pages |= {page_path(one.lesson): self._lesson_page(one, language) for one in self.ready}
        for one in self.ready:
            if one.notes is not None:
                about = about_the_notes(one.lesson, language)
                about["notes"] = self.links.redirected(about["notes"], from_a_folder)
                pages[notes_path(one.lesson)] = self._page("notes.html", from_a_folder, **about)
        if self.printables:
            wanted = self.usual_language if self.is_one_file else language
            about = about_printables(self.printables, _printed_in(wanted))
            about["why_not"] = why_not_printed_in(wanted)
            pages[PRINTABLES] = self._page("printables.html", from_a_folder, **about)
        pages[LICENCES] = self._page("site-licences.html", from_a_folder, licences=licences())
        return pages

    def _addresses(self, up: str) -> SiteAddresses:
        alike: dict[str, Any] = {
            "for_pupils": not self.for_teachers,
            "class_work_page": self.class_work,
        }
        if self.is_one_file:
            return OneFileAddresses("", downloads=self.downloads, **alike)
        return SiteAddresses(up, **alike)

    def _page(self, template: str, to: SiteAddresses, **values: Any) -> SitePage:
        shared = {"site": self, "to": to, "licences": LICENCES, "built": built}
        lessons_own = [values["lesson"].language] if "lesson" in values else []
        return SitePage(template, shared | values, [*lessons_own, usual_code()])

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
            own_language=own_language(lesson, language),
            cells=list(zip(ready.cells, prose, ready.outputs, strict=True)),
            stills=[picture and picture["still"] for picture in pictures],
            about=self._for_its_script(ready, ready.trial, language) if ready.trial else None,
            binder=binder_link(self.binder, notebook) if self.binder else "",
        )

    def _for_its_script(
        self, ready: ReadyLesson, trial: Trial, language: Language
    ) -> dict[str, Any]:
        """The `SiteLesson` of browser/types.d.ts."""
        code = [(cell.source if cell.kind == "code" else "", cell.on_page) for cell in ready.cells]
        python: dict[str, Any] = {
            "name": ready.lesson.path.name,
            "cells": code,
            "prepared": trial.prepared,
        }
        needs_first = trial.needs_first
        if ready.lesson is self.class_work:
            python["lessons"] = [one.to_json() for one in self.to_mark]
            trials = [one.trial for one in self.ready if one.trial]
            needs_first = sorted({"maths"}.union(*(one.needs_first for one in trials)))
        frames = [one and translate_frame(one["frame"], language) for one in trial.pictures]
        packs = self.packs
        if language is not ENGLISH:
            packs = [*packs, self.language_packs[language.code]]
            needs_first = [*needs_first, pack_name(language)]
        return {
            "address": self._addresses("").page(ready.lesson),
            "isOneFile": self.is_one_file,
            "pictures": b64encode(gzip.compress(json.dumps(frames).encode(), mtime=0)).decode(),
            "usualLink": trial.usual_link,
            "python": json.dumps(python),
            "packs": {one.name: {"path": one.path, "bytes": len(one.data)} for one in packs},
            "firstPacks": FOR_EVERY_PAGE + needs_first,
            "usesMaths": trial.uses_maths,
            "worker": built("site-worker.js"),
            "words": translate_view(page_data.LESSON, language),
        }


def _printed_in(wanted: Language) -> Language:
    return ENGLISH if why_not_printed_in(wanted) else wanted
