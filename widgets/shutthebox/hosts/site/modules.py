"""Which of Python's modules a site has, and when each is fetched."""


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def is_among(module: str, names: tuple[str, ...]) -> bool:
    """A package's name stands for all that is in it."""
    return any(module == name or module.startswith(f"{name}.") for name in names)


# Inside Pyodide's runtime, so they need no file.
BUILT_IN = _names("""
    _collections_abc _sitebuiltins abc array atexit binascii builtins cmath codecs errno gc
    genericpath io itertools math ntpath os posixpath site stat sys time unicodedata zipimport zlib
""")

# The standard library, as far as Pyodide, our own code and ipywidgets import it.
_FOR_EVERY_PAGE = _names("""
    __future__ _ast_unparse _colorize _compat_pickle _opcode_metadata _py_warnings _pylong _pyodide
    _ssl _weakrefset annotationlib ast base64 bisect bz2 codeop collections compression contextlib
    contextvars copy copyreg csv dataclasses datetime decimal difflib dis email.__init__
    email._encoded_words email._parseaddr email._policybase email.base64mime email.charset
    email.encoders email.errors email.feedparser email.header email.iterators email.message
    email.parser email.quoprimime email.utils encodings.__init__ encodings.aliases encodings.ascii
    encodings.cp1252 encodings.cp437 encodings.latin_1 encodings.unicode_escape encodings.utf_16
    encodings.utf_16_be encodings.utf_16_le encodings.utf_32 encodings.utf_32_be
    encodings.utf_32_le encodings.utf_8 encodings.utf_8_sig enum fnmatch fractions functools glob
    gzip hashlib heapq hmac html http.__init__ http.client importlib inspect ipaddress json keyword
    linecache locale logging lzma mimetypes numbers opcode operator pathlib pickle pyodide queue
    quopri random re reprlib secrets selectors shutil signal socket ssl statistics string struct
    subprocess tempfile textwrap threading token tokenize traceback types typing urllib.__init__
    urllib.error urllib.parse urllib.request urllib.response uuid warnings weakref xml.__init__
    xml.sax zipfile
""")
_BUT_NOT = _names("""
    html.parser importlib.resources json.tool logging.config logging.handlers pyodide.console
    pyodide.http
""")
# What NumPy adds to that.
_FOR_MATHS = _names("""
    _strptime _sysconfigdata__emscripten_wasm32-emscripten calendar ctypes platform sysconfig
""")
# What chardet and openpyxl add to those.
_FOR_SHEETS = _names("encodings importlib.resources xml.etree xml.parsers")

# Parts of the wheels, and of our own package, that no page imports.
LEFT_OUT = _names("""
    anywidget._cellmagic chardet.__main__ chardet.cli numpy._core._multiarray_tests
    numpy._core._rational_tests numpy._core._umath_tests numpy._core.include numpy._core.lib
    numpy._pyinstaller numpy.conftest numpy.f2py numpy.fft numpy.linalg.lapack_lite
    numpy.polynomial numpy.random._examples numpy.random.lib numpy.testing segno.cli segno.helpers
    shutthebox.__main__ shutthebox.teacher.grid.presenter
    shutthebox.teacher.class_work.folders shutthebox.teacher.live_class
    shutthebox.teacher.desk shutthebox.teacher.projector shutthebox.teacher.class_results.live
    shutthebox.teacher.steering shutthebox.teacher.who_needs_me
    shutthebox.cli shutthebox.lesson.gallery shutthebox.hosts.classroom shutthebox.hosts.jupyter
    shutthebox.locale.catalogue_files shutthebox.locale.catalogue_updates shutthebox.locale.html
    shutthebox.locale.paragraphs shutthebox.teacher.sheets.headings
    shutthebox.lessons shutthebox.printing shutthebox.teacher.store shutthebox.server
    traitlets.config
""")
# Pyodide has these, but they cannot work in a browser's worker.
OF_NO_USE = _names("""
    asyncio concurrent ftplib getpass http multiprocessing smtplib socket ssl subprocess
    urllib.request webbrowser
""")


def pack_with(standard_module: str) -> str:
    if is_among(standard_module, _FOR_EVERY_PAGE) and not is_among(standard_module, _BUT_NOT):
        return "python"
    if is_among(standard_module, _FOR_SHEETS):
        return "sheets"
    # The "library" pack is only for a teacher's own notebook that imports more.
    return "maths" if is_among(standard_module, _FOR_MATHS) else "library"
