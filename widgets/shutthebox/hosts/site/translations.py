"""A site's other languages: a pack of words for Python, and a script of words for each page."""

import gzip
import hashlib
import html
import json
import re
from functools import cache

from ...locale import ENGLISH, Language
from ...locale.catalogue_files import forms_of, read_catalogue
from ...locale.language import message_key
from ...locale.selection import TEMPLATE, catalogues, language_in
from .contents import our_own
from .in_browser.lesson import LANGUAGE_FILE
from .packs import Pack, joined_files

FOLDER = "files/languages"


def other_languages() -> list[Language]:
    """A broken catalogue is left out."""
    languages = map(language_in, catalogues().values())
    return [language for language in languages if language is not ENGLISH]


def pack_name(language: Language) -> str:
    return f"words-{language.code}"


def pack_of(language: Language) -> Pack:
    wanted = _said_in_the_browser()
    messages = {key: forms for key, forms in language.messages.items() if key in wanted}
    text = json.dumps(
        language._replace(messages=messages), ensure_ascii=False, separators=(",", ":")
    )
    files = {f"shutthebox/locale/{LANGUAGE_FILE.name}": text.encode()}
    return Pack(pack_name(language), gzip.compress(joined_files(files), mtime=0))


def script_of(page: str, language: Language) -> tuple[str, bytes]:
    """The path and the contents of what translation.js loads, given the page in that language."""
    title = re.findall("<title>(.*?)</title>", page, re.DOTALL)[0]
    words = page.partition("<!--words-->")[2].rpartition("<!--/words-->")[0]
    told = {"direction": language.direction, "title": html.unescape(title), "html": words}
    script = f"stbTranslate({json.dumps(told, ensure_ascii=False)})".encode()
    return f"{FOLDER}/{language.code}-{hashlib.sha256(script).hexdigest()[:12]}.js", script


@cache
def _said_in_the_browser() -> set[str]:
    """Not the notes, the printables or the class server's pages."""
    sources = {path.removeprefix("shutthebox/") for path in our_own()}
    return {
        message_key(message.context or "", forms_of(message.id)[0])
        for message in read_catalogue(TEMPLATE)
        if any(file in sources or file.endswith(".ipynb") for file, _ in message.locations)
    }
