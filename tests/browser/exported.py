"""A notebook run and exported by nbconvert, as a teacher would, and then opened offline."""

import json
import subprocess
import sys

from playwright.sync_api import expect

WIDGET = "application/vnd.jupyter.widget-view+json"


def assert_exported_as_pictures(notebook, folder, browser, python=sys.executable):
    convert = [python, "-m", "nbconvert", "--output-dir", folder, "--log-level=ERROR"]
    run = [*convert, "--to=html", "--execute", notebook]
    subprocess.run(run, check=True, timeout=300)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((folder / f"{notebook.stem}.html").as_uri())
        views = page.locator(f"script[type='{WIDGET}']").all_text_contents()
        state = page.locator("script[type$='widget-state+json']").all_text_contents()
        models = json.loads(state[0])["state"] if state else {}
        ours = [one for one in views if "_frame" in models[json.loads(one)["model_id"]]["state"]]
        expect(page.locator(".stb-stand-in img:visible")).to_have_count(len(ours))
        for image in page.locator(".stb-stand-in img").all():
            assert image.evaluate("(image) => image.naturalHeight > 80 && image.alt.length > 20")
        expect(page.locator("button, input, select")).to_have_count(0)
        expect(page.locator(".stb-what-to-install:visible")).to_have_count(0)
        return page.locator(".stb-stand-in img").evaluate_all("(all) => all.map((one) => one.alt)")
