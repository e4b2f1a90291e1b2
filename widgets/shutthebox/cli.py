"""The `shutthebox` command. Each command imports what it needs, so that --help is instant."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib.metadata import version
from ipaddress import IPv4Address
from itertools import chain, product
from pathlib import Path
from urllib.parse import quote

from .engine.checks import check_known
from .engine.errors import GameError
from .hosts.classroom import MOST_PUPILS
from .hosts.jupyter.binder import launch_address
from .hosts.mistakes import report_mistakes
from .hosts.ports import StartError
from .lesson.gallery.lessons import find_lessons, lessons_in, shipped_lessons
from .locale import selection
from .runtime.links import binder_link

OWN_COPY = "~/shutthebox-lessons"
PRINTED = "printables"
# Any other option that comes first belongs to `serve`, the default command.
_GLOBAL_OPTIONS = ("-h", "--help", "--version")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _GLOBAL_OPTIONS):
        arguments.insert(0, "serve")
    options = _parser().parse_args(arguments)
    try:
        _choose_the_language(getattr(options, "lang", None))
        return options.run(options) or 0
    except (StartError, GameError) as error:
        print(f"shutthebox: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="shutthebox", description="Teach maths with dice games.")
    parser.add_argument("--version", action="version", version=version("shutthebox"))
    commands = parser.add_subparsers(title="commands", required=True)

    with_server = argparse.ArgumentParser(add_help=False)
    with_server.add_argument("--port", type=_port, help="listen on this port (0 for any free one)")
    with_server.add_argument("--no-browser", action="store_true", help="only print the address")

    with_language = argparse.ArgumentParser(add_help=False)
    with_language.add_argument(
        "--lang", metavar="LANGUAGE", help="a language's code, such as es, or your own .po file"
    )

    with_notebooks = argparse.ArgumentParser(add_help=False, parents=[with_server, with_language])
    with_notebooks.add_argument(
        "--traceback", action="store_true", help="print the traceback of a mistake in a notebook"
    )

    serve = commands.add_parser(
        "serve", parents=[with_notebooks], help="open the lessons (the default)"
    )
    serve.add_argument("folder", nargs="?", metavar="FOLDER", help="serve your own notebooks")
    serve.set_defaults(run=_serve)

    lab = commands.add_parser(
        "lab", parents=[with_server, with_language], help="edit the lessons in JupyterLab"
    )
    lab.add_argument(
        "folder", nargs="?", default=OWN_COPY, metavar="FOLDER", help=f"your copy ({OWN_COPY})"
    )
    lab.set_defaults(run=_lab)

    classroom = commands.add_parser(
        "class",
        parents=[with_notebooks],
        help="serve a lesson to pupils' devices, and see what they think",
        description="Serves a lesson to a class. Only this command listens on your network.",
    )
    classroom.add_argument(
        "lesson",
        nargs="?",
        metavar="LESSON",
        help="a lesson, such as play, or your notebook or folder (default: choose on the page)",
    )
    classroom.add_argument(
        "--pupils", type=_pupils, default=30, metavar="N", help="how many devices (default: 30)"
    )
    classroom.add_argument("--ip", type=_ip, help="this computer's address on the pupils' network")
    classroom.add_argument(
        "--new", action="store_true", help="start a new period, even if the last was cut short"
    )
    classroom.add_argument(
        "--data", metavar="FOLDER", help="keep results here, not in your data folder"
    )
    classroom.add_argument(
        "--kernels", action="store_true", help="give every page a kernel of its own"
    )
    classroom.set_defaults(run=_class)

    site = commands.add_parser(
        "site",
        parents=[with_language],
        help="write the lessons as plain files, for any web host",
        description="Writes files that play the lessons in a pupil's browser, with no server.",
    )
    site.add_argument("folder", metavar="FOLDER", help="a new folder, or an earlier site's")
    site.add_argument("--one-file", action="store_true", help="one HTML file, for a memory stick")
    readers = site.add_mutually_exclusive_group()
    readers.add_argument(
        "--for-teachers", action="store_true", help="include the notes, answers and Class work"
    )
    readers.add_argument("--pupils-only", action="store_true", help="leave them out (the default)")
    site.add_argument("--repo", metavar="URL", help="link the programming lessons to Binder")
    site.add_argument("--from", dest="notebooks", metavar="NOTEBOOKS", help="a folder of your own")
    site.set_defaults(run=_site)

    new = commands.add_parser("new", help="start a lesson of your own")
    new.add_argument("name", metavar="NAME", help="such as odd-and-even, for odd-and-even.ipynb")
    new.set_defaults(run=_new)

    checker = commands.add_parser(
        "check", help="run your lessons, and say where each can be taught"
    )
    checker.add_argument(
        "path", nargs="?", default=".", metavar="PATH", help="a notebook or folder"
    )
    checker.set_defaults(run=_check)

    printer = commands.add_parser(
        "print", parents=[with_language], help="save the cards, sheets and worksheets as files"
    )
    printer.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="a lesson, your notebook or folder, or such as: cards",
    )
    printer.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: both")
    printer.add_argument("--to", default=PRINTED, metavar="FOLDER", help=f"default: {PRINTED}")
    printer.set_defaults(run=_print)

    translate = commands.add_parser("translate", help="start a catalogue, or update your own")
    translate.add_argument("language", metavar="CODE", help="such as cy, which writes cy.po here")
    translate.set_defaults(run=_translate)

    links = commands.add_parser("links", help="print each lesson's Binder links")
    links.add_argument("repository", metavar="REPO_URL", help="the repository's public address")
    links.add_argument("--ref", help="a branch, tag or commit (default: the main branch)")
    links.set_defaults(run=_links)
    return parser


def _number(text: str, what: str, least: int, most: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 9 and least <= int(text) <= most):
        raise argparse.ArgumentTypeError(f"{what} is a number from {least} to {most}, not {text!r}")
    return int(text)


def _port(text: str) -> int:
    return _number(text, "a port", 0, 65535)


def _pupils(text: str) -> int:
    return _number(text, "a class's size", 1, MOST_PUPILS)


def _ip(text: str) -> str:
    try:
        return str(IPv4Address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"give an address like 192.168.1.20, not {text!r}"
        ) from None


def _choose_the_language(setting: str | None) -> None:
    """Puts `--lang` in the environment, so that kernels inherit it."""
    if setting is None:
        return
    if selection.is_a_file(setting):
        setting = str(Path(setting).expanduser().resolve())
    if problem := selection.why_not_a_language(setting):
        raise StartError(problem)
    os.environ[selection.SETTING] = setting
    # Reading the catalogue reports a broken one now, and not when the first pupil comes.
    selection.language_for(selection.usual_code())


def _notebooks_folder(given: str | None) -> Path:
    folder = Path(given).expanduser().resolve() if given else shipped_lessons()
    if folder.is_file():
        raise StartError(f"{folder} is a file. Give the folder that it is in: {folder.parent}")
    if not folder.is_dir():
        raise StartError(f"There is no folder called {folder}.")
    return folder


def _serve(options: argparse.Namespace) -> None:
    folder = _notebooks_folder(options.folder)
    from .hosts.jupyter.app import serve

    report_mistakes(options.traceback)
    serve(folder, options.port, not options.no_browser)


def _lab(options: argparse.Namespace) -> None:
    from .hosts.jupyter.lab import open_lab

    open_lab(Path(options.folder).expanduser().resolve(), options.port, not options.no_browser)


def _class(options: argparse.Namespace) -> None:
    lessons = [] if options.lesson is None else find_lessons(options.lesson)
    lesson = lessons[0] if len(lessons) == 1 else None
    if lesson and lesson.problem:
        raise StartError(f"{lesson.path}: {lesson.problem}")
    from platformdirs import user_data_path

    from .hosts.classroom.trial import trying
    from .teacher.store.database import FolderError

    report_mistakes(options.traceback)
    data = user_data_path("shutthebox", False)
    if options.data:
        data = Path(options.data).expanduser().resolve()
    # NumPy would otherwise start a thread for each core, in every process.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    no_trial = nullcontext(lambda: "you asked for --kernels" if options.kernels else "")
    # The trial runs while the server's own libraries load.
    with no_trial if options.kernels or not lesson else trying(lesson.path) as why_kernels:
        from .hosts.classroom.app import ClassOptions, run_class

        chosen = ClassOptions(
            lesson=lesson,
            folder=lessons[0].path.parent if len(lessons) > 1 else None,
            pupils=options.pupils,
            ip=options.ip,
            port=options.port,
            data=data,
            new=options.new,
            kernels=options.kernels,
            open_browser=not options.no_browser,
        )
        try:
            run_class(chosen, why_kernels)
        except FolderError as error:
            raise StartError(f"{error} You can choose another folder with --data.") from None


def _site(options: argparse.Namespace) -> None:
    notebooks = _notebooks_folder(options.notebooks)
    binder = "" if options.repo is None else launch_address(options.repo)
    from .hosts.site.build import SiteOptions, build_site

    folder = Path(options.folder).expanduser().resolve()
    build_site(SiteOptions(folder, notebooks, options.one_file, options.for_teachers, binder))


def _new(options: argparse.Namespace) -> None:
    from .lesson.starter import write_starter

    try:
        written = write_starter(options.name)
    except OSError as error:
        raise StartError(f"Cannot write {error.filename}: {error.strerror}.") from None
    print(f"Wrote {' and '.join(map(str, written))}.")
    print(f'To change it:  shutthebox lab "{written[0].parent}"')
    print(f'To check it:   shutthebox check "{written[0]}"')


def _check(options: argparse.Namespace) -> int:
    lessons = find_lessons(options.path)
    from .hosts.checking import check

    return 0 if check(lessons) else 1


def _print(options: argparse.Namespace) -> None:
    from .hosts.own_worksheets import own_printables
    from .printing.errors import PrintError
    from .printing.printables import PAPERS, printables

    every, language = printables(), selection.language_for(selection.usual_code())
    names = dict.fromkeys(name for each in every for name in (each.group, each.stem))
    wanted = [each for each in every if {each.group, each.stem} & set(options.names or names)]
    for name in options.names:
        if name in names:
            continue
        if not any(map(os.path.exists, map(os.path.expanduser, [name, f"{name}.ipynb"]))):
            check_known([name], names, "printable")
        lessons = find_lessons(name)
        asking = [lesson for lesson in lessons if lesson.asks_questions]
        if not asking:
            raise StartError(f"{name}: {lessons[0].problem or 'There are no questions to print.'}")
        wanted += chain.from_iterable(map(own_printables, asking))
    folder = Path(options.to).expanduser()
    not_made: dict[str, str] = {}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for printable, paper in product(wanted, [options.paper] if options.paper else PAPERS):
            path = folder / printable.file_name(paper, language)
            # The Word file is there to be edited, so it is never replaced.
            if printable.suffix == "docx" and path.exists():
                print(f"{path} (kept as it was)")
                continue
            try:
                path.write_bytes(printable.make(paper, language))
                print(path)
            except PrintError as error:
                not_made.setdefault(printable.group, f"{path.name}: {error}")
    except OSError as error:
        raise StartError(f"Cannot write {error.filename}: {error.strerror}.") from None
    if not_made:
        raise StartError("\n".join(not_made.values()))


def _translate(options: argparse.Namespace) -> None:
    from .locale.catalogue_files import CatalogueError
    from .locale.catalogue_updates import start_or_update

    path = Path(options.language).expanduser()
    if not selection.is_a_file(path.name):
        path = Path(f"{options.language.replace('-', '_')}.po")
    if not selection.CODE.fullmatch(path.stem):
        raise StartError(f"Give a language's code, such as cy or pt-BR, not {options.language!r}.")
    try:
        done, count = start_or_update(path)
    except CatalogueError as error:
        raise StartError(f"{error} The file was left as it is.") from None
    except OSError as error:
        raise StartError(f"Cannot write {path}: {error.strerror}.") from None
    print(f"{path} has {done:,} of its {count:,} messages translated.")
    print(f"Edit it with Poedit or any text editor. To try it: shutthebox --lang {path}")


def _links(options: argparse.Namespace) -> None:
    launch = launch_address(options.repository, options.ref)
    print(f"All the lessons\n  Page:     {binder_link(launch, 'shutthebox/')}")
    print(f"\nTeach a live class\n  Teacher:  {binder_link(launch, 'shutthebox/class')}")
    for lesson in lessons_in(shipped_lessons()):
        path = f"lessons/{quote(lesson.path.name)}"
        print(f"\n{lesson.title}")
        print(f"  Page:     {binder_link(launch, f'voila/render/{path}')}")
        print(f"  Notebook: {binder_link(launch, f'lab/tree/{path}')}")
