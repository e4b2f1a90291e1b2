"""The two ways to write a site out: as a folder of files for a web host, or as one file."""

import json
import re
from base64 import b64encode
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

from ...locale import ENGLISH, say, translate, translate_view
from ...runtime.library import built
from ..documents import render
from .addresses import HOME
from .downloads import Files
from .folder import ONE_FILE
from .page_data import NO_TRANSLATION
from .pages import Site
from .translations import script_of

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
_BETWEEN_PIECES = re.compile(
    r'(?=<script|<style|"data:| download=|<details)|(?<=</script>)|(?<=</style>)'
)


def as_a_folder(site: Site) -> Files:
    files = {pack.path: pack.data for pack in site.packs}
    files |= {f"files/{icon.name}": icon.read_bytes() for icon in sorted(ICONS.glob("*.png"))}
    files["files/manifest.json"] = json.dumps(
        translate_view(MANIFEST, site.usual_language)
    ).encode()
    pages, by_language = _pages_and_translations(site)
    files |= site.downloads | pages

    kept = {
        "version": site.version,
        "paths": [quote(path) for path in files],
        "languages": {code: [quote(path) for path in own] for code, own in by_language.items()},
    }
    files["offline.js"] = f"const SITE = {json.dumps(kept)};\n{built('site-offline.js')}".encode()
    for own in by_language.values():
        files |= own
    # A sandboxed frame may not fetch a pack, but may load a script.
    for pack in [*site.packs, *site.language_packs.values()]:
        files[f"{pack.path}.js"] = b'document.currentScript.pack="%s"' % b64encode(pack.data)
    return files


def _pages_and_translations(site: Site) -> tuple[Files, dict[str, Files]]:
    """The English pages, and each other language's files by its code."""
    by_language: dict[str, Files] = {}
    scripts: dict[str, dict[str, str]] = defaultdict(dict)
    for language in site.languages:
        pack = site.language_packs[language.code]
        own = by_language[language.code] = {pack.path: pack.data} | site.printed(language)
        for path, page in site.pages(language).items():
            script_path, script = script_of(page.html(language), language)
            own[script_path] = script
            scripts[path][language.code] = "../" * path.count("/") + script_path
    apologies = {one.code: translate(NO_TRANSLATION, one) for one in site.languages}
    pages = {}
    for path, page in site.pages(ENGLISH).items():
        translations = {"usual": page.usual_codes, "scripts": scripts[path], "apologies": apologies}
        pages[path] = page.html(ENGLISH, translations).encode()
    return pages, by_language


def as_one_file(site: Site) -> Files:
    """Its pages are mostly the same scripts, styles and downloads, so each is there just once."""
    places: dict[str, int] = {}
    pages: dict[str, dict[str, list[int]]] = defaultdict(dict)
    usual = {}
    for language in [ENGLISH, *site.languages]:
        for path, page in site.pages(language).items():
            name, pieces = path.removesuffix(".html"), _BETWEEN_PIECES.split(page.html(language))
            pages[language.code][name] = [places.setdefault(one, len(places)) for one in pieces]
            usual[name] = page.usual_codes
    told = json.dumps({"pieces": list(places), "pages": pages, "usual": usual}, ensure_ascii=False)
    every_pack = [*site.packs, *site.language_packs.values()]
    whole = render(
        "site-one-file.html",
        site.usual_language,
        pages=told.replace("<", "\\u003c"),
        packs={pack.name: b64encode(pack.data).decode() for pack in every_pack},
        built=built,
    )
    return {ONE_FILE: whole.encode()}
