"""The two formats of a site: a folder of files for a web host, or one file."""

import json
import re
from base64 import b64encode
from collections import defaultdict
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from ...locale import ENGLISH, say, translate, translate_view
from ...locale.selection import aliases
from ...runtime.library import built
from ..documents import render
from .addresses import HOME
from .downloads import Files
from .folder import ONE_FILE
from .page_data import NO_TRANSLATION, OfflineFiles, OneFilePages, PageTranslations
from .pages import Site
from .translations import script_of

T = TypeVar("T")

ICONS = Path(__file__).with_name("icons")
MANIFEST = {
    "name": say("Maths with dice games"),
    # Translators: The name under an icon on a tablet's home screen. Keep it very short.
    "short_name": say("Dice games"),
    "start_url": f"../{HOME}",
    "scope": "../",
    "display": "standalone",
    "background_color": "#fffdf8",
    "theme_color": "#17603f",
    "icons": [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
        for side in (192, 512)
    ],
}
# The one file's pages are cut here, round the large pieces that several of them share.
_BETWEEN_PIECES = re.compile(
    r'(?=<script|<style|"data:| download=|<details)|(?<=</script>)|(?<=</style>)'
)


def as_a_folder(site: Site) -> Files:
    files = {pack.path: pack.data for pack in site.packs}
    files |= {f"files/{icon.name}": icon.read_bytes() for icon in sorted(ICONS.glob("*.png"))}
    manifest = translate_view(MANIFEST, site.usual_language)
    files["files/manifest.json"] = json.dumps(manifest).encode()
    pages, by_language = _pages_and_translations(site)
    files |= site.downloads | pages

    to_cache: OfflineFiles = {
        "version": site.version,
        "paths": [quote(path) for path in files],
        "languages": _with_aliases({code: [*map(quote, own)] for code, own in by_language.items()}),
    }
    service_worker = f"const SITE = {json.dumps(to_cache)};\n{built('site-offline.js')}"
    files["offline.js"] = service_worker.encode()
    for own in by_language.values():
        files |= own
    # A sandboxed frame may not fetch a pack, but may load a script.
    for pack in [*site.packs, *site.language_packs.values()]:
        files[f"{pack.path}.js"] = b'document.currentScript.pack="%s"' % b64encode(pack.data)
    return files


def _with_aliases(by_code: dict[str, T]) -> dict[str, T]:
    """Adds the regions that another region serves, as a page's script knows only these codes."""
    return by_code | {alias: by_code[code] for alias, code in aliases(by_code).items()}


def _pages_and_translations(site: Site) -> tuple[Files, dict[str, Files]]:
    """Makes the English pages, and each other language's files by its code."""
    by_language: dict[str, Files] = {}
    scripts: dict[str, dict[str, str]] = defaultdict(dict)
    for language in site.languages:
        pack = site.language_packs[language.code]
        own = by_language[language.code] = {pack.path: pack.data} | site.printable_files(language)
        for path, page in site.pages(language).items():
            script_path, script = script_of(page.html(language), language)
            own[script_path] = script
            scripts[path][language.code] = "../" * path.count("/") + script_path
    apologies = {language.code: translate(NO_TRANSLATION, language) for language in site.languages}
    pages = {}
    for path, page in site.pages(ENGLISH).items():
        translations = PageTranslations(
            usual=page.usual_codes,
            scripts=_with_aliases(scripts[path]),
            apologies=_with_aliases(apologies),
        )
        pages[path] = page.html(ENGLISH, translations).encode()
    return pages, by_language


def as_one_file(site: Site) -> Files:
    """Makes the one file. Scripts, styles and downloads that pages share are stored just once."""
    indexes: dict[str, int] = {}
    pages: dict[str, dict[str, list[int]]] = defaultdict(dict)
    usual = {}
    for language in [ENGLISH, *site.languages]:
        for path, page in site.pages(language).items():
            name, pieces = path.removesuffix(".html"), _BETWEEN_PIECES.split(page.html(language))
            pages[language.code][name] = [
                indexes.setdefault(piece, len(indexes)) for piece in pieces
            ]
            usual[name] = page.usual_codes
    every_page = OneFilePages(pieces=list(indexes), pages=_with_aliases(pages), usual=usual)
    every_pack = [*site.packs, *site.language_packs.values()]
    html = render(
        "site-one-file.html",
        site.usual_language,
        pages=json.dumps(every_page, ensure_ascii=False).replace("<", "\\u003c"),
        packs={pack.name: b64encode(pack.data).decode() for pack in every_pack},
        built=built,
    )
    return {ONE_FILE: html.encode()}
