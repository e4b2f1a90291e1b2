import re
from base64 import b64decode
from xml.etree import ElementTree

import nbformat
import pytest
from jupyter_client import KernelManager
from nbclient import NotebookClient

from shutthebox.hosts.jupyter.kernels import CLIENT_CLASS, ThisPython
from shutthebox.lesson.gallery.lessons import shipped_lessons
from shutthebox.printing.worksheets import WORKSHEETS
from tests.lessons.reading import LESSONS, WITH_ACTIVITIES, WITH_NOTES

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(scope="module")
def kernel():
    manager = KernelManager(kernel_spec_manager=ThisPython(), client_class=CLIENT_CLASS)
    manager.start_kernel(cwd=shipped_lessons())
    yield manager
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("name", [*LESSONS, "index", "class-work"])
def test_every_cell_runs_twice_and_shows_something(kernel, name):
    notebook = nbformat.read(shipped_lessons() / f"{name}.ipynb", 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert all(not cell.outputs and len(cell.source.splitlines()) <= 16 for cell in code)
    twice = [nbformat.v4.new_code_cell(cell.source) for cell in code for _ in range(2)]
    # So that no lesson can lean on the names that another left.
    notebook.cells = [nbformat.v4.new_code_cell("%reset -f"), *twice]
    client = NotebookClient(notebook, km=kernel)
    client.execute()
    client.kc.stop_channels()
    for cell in notebook.cells[1:]:
        shown = [one.output_type for one in cell.outputs if "stb-stand-in" not in str(one)]
        assert shown in (["execute_result"], ["display_data"])
        assert_each_widget_has_a_still_picture(cell.outputs)


def assert_each_widget_has_a_still_picture(outputs):
    """An exported notebook has only the picture. test_export.py looks at some in a browser."""
    html = "".join(output.data.get("text/html", "") for output in outputs)
    pictures = re.findall(r'stb-stand-in stb-for-.*?base64,(.*?)" alt="(.*?)"', html)
    assert len(pictures) == sum(WIDGET in output.data for output in outputs)
    for svg, description in pictures:
        assert float(ElementTree.fromstring(b64decode(svg)).get("height")) > 80
        assert len(description) > 20


@pytest.mark.parametrize("name", LESSONS)
def test_each_is_described_and_leads_back_to_the_index(name):
    lesson = LESSONS[name]
    assert all([lesson.picture, lesson.question, lesson.ages, lesson.topic])
    assert "(index.ipynb)" in lesson.path.read_text("utf-8")


def test_each_lesson_has_notes_and_a_worksheet():
    assert all(LESSONS[name].notes for name in WITH_NOTES)
    assert {name: make().title for name, make in WORKSHEETS.items()} == {
        name: LESSONS[name].title for name in WITH_ACTIVITIES
    }
