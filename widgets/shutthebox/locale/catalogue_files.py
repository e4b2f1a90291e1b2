"""Reads and validates a gettext catalogue, and turns it into a `Language`."""

import gettext
import io
import re
from contextlib import suppress
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from .language import COUNTS_WITH_A_KNOWN_FORM, ENGLISH, Language, message_key
from .messages import PLACEHOLDER
from .phrases import number

LARGEST_CATALOGUE = 5_000_000
_WITH_SEPARATORS = re.compile(r"\d+(?:[.,]\d+)+")


class CatalogueError(ValueError):
    """A catalogue cannot be used. The message names the file, and the line if there is one."""


def read_language(path: Path, code: str) -> Language:
    """Reads a catalogue's translations, and adds how its language writes numbers and lists."""
    catalogue = read_catalogue(path)
    messages = {}
    for message in catalogue:
        if message.id and is_translated(message):
            if problem := why_wrong(message):
                raise CatalogueError(f"{path.name}, line {message.lineno}: {problem}")
            key = message_key(message.context or "", forms_of(message.id)[0])
            messages[key] = forms_of(message.string)
    return _untranslated_language(code)._replace(
        plural_forms=_plural_forms(catalogue, path), messages=messages
    )


def for_region(language: Language, code: str) -> Language:
    """Gives a language a region's separators, even in the numbers that its translations hold."""
    local = _untranslated_language(code)
    regional = language._replace(
        code=code,
        name=local.name,
        decimal_separator=local.decimal_separator,
        thousands_separator=local.thousands_separator,
    )

    def rewritten(english: str, translation: str) -> str:
        # Only the English can tell a number from a list, such as "1,3,5".
        numbers = {
            number.write(language, figures): number.write(regional, figures)
            for figures in _WITH_SEPARATORS.findall(english)
        }
        return _WITH_SEPARATORS.sub(lambda found: numbers.get(found[0], found[0]), translation)

    messages = {
        key: [rewritten(key, form) for form in forms] for key, forms in language.messages.items()
    }
    return regional._replace(messages=messages)


def read_catalogue(path: Path) -> Catalog:
    """Parses a .po file, turning every fault into a `CatalogueError`."""
    try:
        if path.stat().st_size > LARGEST_CATALOGUE:
            raise CatalogueError(f"{path.name} is over {LARGEST_CATALOGUE // 10**6} MB.")
        text = path.read_text(encoding="utf-8-sig")
        _check_quotes(text, path)
        return read_po(io.StringIO(text), abort_invalid=True)
    except OSError as error:
        raise CatalogueError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise CatalogueError(f"{path.name}, line {line}: Save the file as UTF-8.") from None
    except PoFileError as error:
        cause = str(error).removesuffix(f" on {error.lineno}")
        raise CatalogueError(f"{path.name}, line {error.lineno + 1}: {cause}.") from None
    except CatalogueError:
        raise
    except (ValueError, LookupError) as error:
        raise CatalogueError(f"{path.name}, line 1: Its header is wrong ({error}).") from None


def name_of(code: str) -> str:
    """Returns a language's name in that language, such as "Español"."""
    locale = _locale_for(code)
    name = (locale.display_name if locale else None) or code
    return name[:1].upper() + name[1:]


def _check_quotes(text: str, path: Path) -> None:
    """Refuses a line that lacks a quotation mark. Babel would silently drop a letter from it."""
    for line_number, line in enumerate(text.split("\n"), start=1):
        found = re.match(r'\s*(?:msg[a-z_]+(?:\[\d+\])?\s|(?="))(.*)', line)
        if found and not re.fullmatch(r'"(?:[^"\\]|\\.)*"', found[1].strip()):
            problem = 'Put one " at each end of the words, and write any between them as \\".'
            raise CatalogueError(f"{path.name}, line {line_number}: {problem}")


def _plural_forms(catalogue: Catalog, path: Path) -> list[int]:
    """Evaluates the catalogue's Plural-Forms for each count, so that a `Language` is plain data."""
    with suppress(ValueError, ZeroDivisionError):
        form_for = gettext.c2py(catalogue.plural_expr)
        forms = [form_for(count) for count in range(COUNTS_WITH_A_KNOWN_FORM)]
        if set(forms) <= set(range(catalogue.num_plurals)):
            return forms
    raise CatalogueError(f"{path.name}, line 1: The header's Plural-Forms cannot be followed.")


def _locale_for(code: str) -> Locale | None:
    for spelling in (code, code.partition("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(spelling, sep="-")
    return None


def _untranslated_language(code: str) -> Language:
    """Returns a `Language` with no translations, from Babel's locale data.

    Numerals are always 0 to 9. A language that Babel does not know is formatted as English is.
    """
    locale = _locale_for(code)
    if locale is None:
        return ENGLISH._replace(code=code, name=code)
    lists = {"and": locale.list_patterns["standard"], "or": locale.list_patterns["or"]}
    return Language(
        code=code,
        name=name_of(code),
        direction=locale.text_direction,
        decimal_separator=get_decimal_symbol(locale),
        thousands_separator=get_group_symbol(locale),
        percent_pattern=format_percent(0.07, locale=locale).replace("7", "{0}"),
        list_patterns={
            joiner: [patterns.get(part, "{0}, {1}") for part in ("2", "start", "middle", "end")]
            for joiner, patterns in lists.items()
        },
    )


def forms_of(words: object) -> list[str]:
    """Lists a message's plural forms. Babel gives a lone string for a message that has none."""
    return list(map(str, words)) if isinstance(words, list | tuple) else [str(words or "")]


def is_translated(message: Message) -> bool:
    """Whether a message has a usable translation. As in gettext, a fuzzy one is not used."""
    return all(forms_of(message.string)) and not message.fuzzy


def why_wrong(message: Message) -> str:
    """Says which placeholder a translation lacks or adds. Empty if they match the English."""
    wanted = set(PLACEHOLDER.findall(" ".join(forms_of(message.id))))
    # A plural form may leave the count out, as Arabic says "two cards" in one word.
    optional = {"count"} if message.pluralizable else set()
    for form in forms_of(message.string):
        given = set(PLACEHOLDER.findall(form))
        if unknown := sorted(given - wanted):
            return f"The translation has {{{unknown[0]}}}, but the English does not."
        if missing := sorted(wanted - optional - given):
            return f"The translation must have {{{missing[0]}}}, as the English does."
    return ""
