"""A site's other languages: a pack with Python's messages, and a script for each page."""

import hashlib
import html
import json
import re
from functools import cache

from ...locale import ENGLISH, Language
from ...locale.catalogue_files import forms_of, read_catalogue
from ...locale.language import message_key
from ...locale.selection import TEMPLATE, catalogues, language_in
from .contents import our_package
from .in_browser.lesson import LANGUAGE_FILE
from .packs import Pack, pack_of_files
from .page_data import TranslatedPage

FOLDER = "files/languages"


def other_languages() -> list[Language]:
    """Lists the languages besides English, less any whose catalogue is broken."""
    languages = [language_in(path, code) for code, path in catalogues().items()]
    return [language for language in languages if language is not ENGLISH]


def pack_name(language: Language) -> str:
    return f"words-{language.code}"


def pack_of(language: Language) -> Pack:
    wanted = _messages_used_in_the_browser()
    messages = {key: forms for key, forms in language.messages.items() if key in wanted}
    text = json.dumps(
        language._replace(messages=messages), ensure_ascii=False, separators=(",", ":")
    )
    files = {f"shutthebox/locale/{LANGUAGE_FILE.name}": text.encode()}
    return pack_of_files(pack_name(language), files)


def script_of(page: str, language: Language) -> tuple[str, bytes]:
    """Turns a translated page into the path and contents of a script for translation.js."""
    title = re.findall("<title>(.*?)</title>", page, re.DOTALL)[0]
    body = page.partition("<!--words-->")[2].rpartition("<!--/words-->")[0]
    translated = TranslatedPage(direction=language.direction, title=html.unescape(title), html=body)
    script = f"stbTranslate({json.dumps(translated, ensure_ascii=False)})".encode()
    return f"{FOLDER}/{language.code}-{hashlib.sha256(script).hexdigest()[:12]}.js", script


@cache
def _messages_used_in_the_browser() -> set[str]:
    """Lists the keys of the messages in the lessons, and in the modules that a site has."""
    sources = {path.removeprefix("shutthebox/") for path in our_package()}
    return {
        message_key(message.context or "", forms_of(message.id)[0])
        for message in read_catalogue(TEMPLATE)
        if any(file in sources or file.endswith(".ipynb") for file, _ in message.locations)
    }
