"""Finds and starts Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# localhost counts as a secure context, and so hides what plain HTTP takes away in a classroom.
CLASSROOM_HOST = "laptop.test"


def find(playwright: Playwright, light: bool = False) -> str | None:
    names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
    if light:
        # The same engine, without the cost of a toolbar for every window.
        names.insert(0, "chromium-headless-shell")
    paths = (
        os.environ.get("CHROMIUM"),
        *map(shutil.which, names),
        playwright.chromium.executable_path,
    )
    return next((path for path in paths if path and Path(path).is_file()), None)


def launch(playwright: Playwright, light: bool = False) -> Browser:
    """`light` is for tests. Benchmarks and screenshots use the whole browser, as a pupil does."""
    # Every other name fails at once, so nothing that a page asks for can leave this computer.
    rules = f"MAP {CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    arguments = [f"--host-resolver-rules={rules}", "--disable-quic"]
    if light:
        # With no real GPU, Chromium imitates it, which is far slower than doing without.
        arguments.append("--disable-gpu")
    return playwright.chromium.launch(executable_path=find(playwright, light), args=arguments)


def install_from_debian() -> bool:
    # Ubuntu has apt too, but its "chromium" is a snap, which will not run in a container.
    release = Path("/etc/os-release")
    if not release.exists() or "ID=debian" not in release.read_text().splitlines():
        return False
    root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    steps = (["update", "-qq"], ["install", "-y", "-qq", "chromium", "chromium-headless-shell"])
    try:
        return all(subprocess.call([*root, "apt-get", *step]) == 0 for step in steps)
    except OSError:
        return False


def main() -> int:
    with sync_playwright() as playwright:
        if find(playwright):
            return 0
    print("Installing Chromium for the browser tests.", flush=True)
    if install_from_debian():
        return 0
    return subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__":
    sys.exit(main())
