"""Fetches and caches the pinned packages, by the user's pip and npm settings, checking hashes."""

import hashlib
import os
import re
import shutil
import ssl
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path

import truststore
from platformdirs import user_cache_path

from ..ports import StartError
from .pins import PLATFORM, PYTHON_VERSION, Pin

# Each file's contents, by its path.
Files = dict[str, bytes]

TIMEOUT_SECONDS = 60
NEEDS_A_NETWORK = "The first build needs the internet. Later ones do not."
# For failures that a working network can have: how urllib, pip or npm words each, and our advice.
OTHER_CAUSES = {
    r"certificate|_CERT_": (
        "The server was reached, but its certificate is not trusted. Check this computer's date. "
        "If your network inspects secure traffic, install its certificate, or use another network."
    ),
    r"HTTP [Ee]rror \d{3}|code E\d{3}": (
        "The server, or a filter on the way to it, refused. "
        "Check your pip and npm settings, or use another network."
    ),
    r"No space left": "The disk is full. Make some room, or set SHUTTHEBOX_CACHE to another disk.",
}


def cache_folder() -> Path:
    chosen = os.environ.get("SHUTTHEBOX_CACHE")
    folder = Path(chosen).expanduser() if chosen else user_cache_path("shutthebox", False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def wheel_files(pin: Pin) -> Files:
    with zipfile.ZipFile(_cached(pin, ".whl", _fetch_wheel)) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}


def npm_files(pin: Pin) -> Files:
    with tarfile.open(_cached(pin, ".tgz", _fetch_npm_package)) as package:
        return {
            member.name.removeprefix("package/"): contents.read()
            for member in package
            if (contents := package.extractfile(member))
        }


def _cached(pin: Pin, suffix: str, fetch: Callable[[Pin, Path], None]) -> Path:
    cached = cache_folder() / f"{pin.name}-{pin.version}{suffix}"
    if cached.is_file() and _has_pinned_hash(cached, pin):
        return cached
    print(f"Fetching {pin.name} {pin.version}...", end=" ", flush=True)
    with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
        try:
            fetch(pin, Path(scratch))
        except (OSError, HTTPException, ValueError) as error:
            print(flush=True)
            raise StartError(f"Could not fetch {pin.name}: {error}\n{_advice(error)}") from None
        fetched = next(Path(scratch).glob(f"*{suffix}"))
        print(f"{fetched.stat().st_size / 1e6:.2f} MB", flush=True)
        if not _has_pinned_hash(fetched, pin):
            raise StartError(
                f"The file that came as {pin.name} {pin.version} has the wrong hash, so it was "
                "not used. Try again, and then check your pip and npm settings."
            )
        fetched.replace(cached)
    return cached


def _advice(error: Exception) -> str:
    causes = (advice for regex, advice in OTHER_CAUSES.items() if re.search(regex, str(error)))
    return next(causes, NEEDS_A_NETWORK)


def _has_pinned_hash(path: Path, pin: Pin) -> bool:
    return hashlib.sha256(path.read_bytes()).hexdigest() == pin.sha256


def _fetch_wheel(pin: Pin, folder: Path) -> None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--no-input"]
    command += ["--only-binary=:all:", f"--platform={PLATFORM}"]
    command += [f"--python-version={PYTHON_VERSION}", f"--dest={folder}"]
    _run([*command, f"{pin.name}=={pin.version}"], folder)


def _fetch_npm_package(pin: Pin, folder: Path) -> None:
    if npm := shutil.which("npm"):
        _run([npm, "pack", "--loglevel=error", f"{pin.name}@{pin.version}"], folder)
        return
    name = f"{pin.name}-{pin.version}.tgz"
    address = f"{_npm_registry().rstrip('/')}/{pin.name}/-/{name}"
    # python.org's Python for macOS starts with no certificates, so use the system's.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urllib.request.urlopen(address, timeout=TIMEOUT_SECONDS, context=context) as response:
        (folder / name).write_bytes(response.read())


def _npm_registry() -> str:
    """Finds the registry that npm would use, on a computer that has its settings but not npm."""
    settings = {name.lower(): value for name, value in os.environ.items()}
    if chosen := settings.get("npm_config_registry"):
        return chosen
    npmrc = Path(settings.get("npm_config_userconfig", "~/.npmrc")).expanduser()
    text = npmrc.read_text(encoding="utf-8") if npmrc.is_file() else ""
    if found := re.findall(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", text, re.MULTILINE):
        return str(found[-1])
    from jupyter_builder.constants import JPBLD_NPM_URL

    return JPBLD_NPM_URL


def _run(command: list[str], folder: Path) -> None:
    process = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if process.returncode:
        raise OSError("\n".join(process.stderr.strip().splitlines()[-4:]))
