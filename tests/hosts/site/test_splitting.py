"""The modules here are written out by hand, from the WebAssembly specification."""

import pytest

from shutthebox.hosts.site.splitting import split_module

HEADER = b"\0asm\x01\0\0\0"
MEMORY = b"\x05\x03\x01\0\x01"
DATA_COUNT = b"\x0c\x01\x01"
NO_FUNCTIONS = b"\x0a\x01\0"


@pytest.mark.parametrize(
    ("size", "spelt"), [(127, b"\x7f"), (128, b"\x80\x01"), (624_485, b"\xe5\x8e\x26")]
)
def test_the_data_goes_into_a_module_of_its_own_and_all_else_stays(size, spelt):
    data = b"\x0b" + spelt + b"\x0b" * size
    name = b"\0\x02\x01x"
    halves = split_module(HEADER + MEMORY + DATA_COUNT + NO_FUNCTIONS + data + name)
    assert halves.code == HEADER + MEMORY + NO_FUNCTIONS + name
    assert halves.data == HEADER + b"\x02\x0f\x01\x03env\x06memory\x02\0\0" + data
