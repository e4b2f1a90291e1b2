"""A site's pages and downloads, each under its path."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import quote

from ...activities.shared.library import built
from ...gallery.catalogue import Lesson
from ...gallery.html import gallery_html
from ...page.links import binder_link
from ...page.sources import LessonSource
from ...printing.printables import PAPERS, Printable, printables
from ..documents import page_for_notes, printables_page, render
from . import words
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
from .reading import without_outputs
from .trial import Trial


@dataclass(frozen=True)
class Site:
    ready: list[ReadyLesson]
    links: OwnLinks
    # That page is among the ready ones, with the lessons whose files it can mark.
    class_work: Lesson | None
    to_mark: list[LessonSource]
    packs: list[Pack]
    for_pupils: bool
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
        return [one for one in ours if not (self.for_pupils and one.has_answers)]

    @cached_property
    def downloads(self) -> Files:
        files = {
            f"printables/{one.file_name(paper)}": one.make(paper)
            for one in self.printables
            for paper in PAPERS
        }
        for one in self.ready:
            files |= self.links.files_for(" ".join([*one.prose, one.notes or ""]))
        to_read = [lesson for lesson in self.lessons if lesson.shows_code]
        return files | {notebook_path(one): without_outputs(one.path) for one in to_read}

    def pages(self) -> dict[str, str]:
        gallery = gallery_html(self.lessons, self._addresses(""))
        pages = {HOME: self._render("site-home.html", gallery=gallery, words=words.GALLERY)}
        pages |= {page_path(one.lesson): self._lesson_page(one) for one in self.ready}
        from_a_folder = self._addresses("../")
        for one in self.ready:
            if one.notes is not None:
                notes = self.links.redirected(one.notes, from_a_folder)
                pages[notes_path(one.lesson)] = page_for_notes(one.lesson, notes, from_a_folder)
        if self.printables:
            pages[PRINTABLES] = printables_page(from_a_folder, self.printables)
        pages[LICENCES] = render("site-licences.html", licences=licences(), to=from_a_folder)
        return pages

    def _addresses(self, up: str) -> SiteAddresses:
        alike: dict[str, Any] = {"for_pupils": self.for_pupils, "class_work_page": self.class_work}
        if self.is_one_file:
            return OneFileAddresses("", downloads=self.downloads, **alike)
        return SiteAddresses(up, **alike)

    def _render(self, template: str, **values: Any) -> str:
        to = self._addresses("")
        return render(template, site=self, to=to, licences=LICENCES, built=built, **values)

    def _lesson_page(self, ready: ReadyLesson) -> str:
        lesson = ready.lesson
        notebook = f"lab/tree/{quote(self.folder_on_binder + lesson.path.name)}"
        prose = [self.links.redirected(words, self._addresses("")) for words in ready.prose]
        return self._render(
            "site-lesson.html",
            lesson=lesson,
            cells=zip(ready.cells, prose, ready.outputs, strict=True),
            pictures=ready.trial.pictures if ready.trial else [],
            about=self._for_its_script(ready, ready.trial) if ready.trial else None,
            binder=binder_link(self.binder, notebook) if self.binder else "",
        )

    def _for_its_script(self, ready: ReadyLesson, trial: Trial) -> dict[str, Any]:
        """The `SiteLesson` of browser/types.d.ts."""
        code = [(cell.source if cell.kind == "code" else "", cell.on_page) for cell in ready.cells]
        python: dict[str, Any] = {
            "name": ready.lesson.path.name,
            "cells": code,
            "prepared": trial.prepared,
        }
        needs_first = trial.needs_first
        if ready.lesson is self.class_work:
            python["lessons"] = self.to_mark
            needs_first = [pack.name for pack in self.packs if pack.name not in FOR_EVERY_PAGE]
        return {
            "address": self._addresses("").page(ready.lesson),
            "isOneFile": self.is_one_file,
            "pictures": [picture and picture["frame"] for picture in trial.pictures],
            "usualLink": trial.usual_link,
            "python": json.dumps(python),
            "packs": {one.name: {"path": one.path, "bytes": len(one.data)} for one in self.packs},
            "firstPacks": FOR_EVERY_PAGE + needs_first,
            "usesMaths": trial.uses_maths,
            "worker": built("site-worker.js"),
            "words": words.LESSON,
        }
