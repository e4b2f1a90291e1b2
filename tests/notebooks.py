"""Notebooks as a teacher might write them."""

import nbformat


def write_notebook(path, *cells):
    """A cell is code, unless it is already a cell."""
    made = [nbformat.v4.new_code_cell(one) if isinstance(one, str) else one for one in cells]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=made, metadata=kernel), path)
    return path


def words(text, **more):
    return nbformat.v4.new_markdown_cell(text, **more)
