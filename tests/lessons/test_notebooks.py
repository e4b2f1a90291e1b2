import nbformat
import pytest
from nbclient import NotebookClient

from shutthebox.gallery.catalogue import shipped_lessons
from shutthebox.hosts.jupyter.kernel_spec import ThisPython
from shutthebox.printing.worksheets import WORKSHEETS
from tests.lessons.reading import LESSONS, WITH_ACTIVITIES, WITH_NOTES


@pytest.mark.parametrize("name", [*LESSONS, "index"])
def test_every_cell_runs_twice_and_shows_something(name):
    notebook = nbformat.read(shipped_lessons() / f"{name}.ipynb", 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert all(not cell.outputs and len(cell.source.splitlines()) <= 16 for cell in code)
    notebook.cells = [nbformat.v4.new_code_cell(cell.source) for cell in code for _ in range(2)]
    client = NotebookClient(notebook, resources={"metadata": {"path": shipped_lessons()}})
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager = ThisPython()
    client.execute(cleanup_kc=True)
    for cell in notebook.cells:
        assert [output.output_type for output in cell.outputs] in (
            ["execute_result"],
            ["display_data"],
        )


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
