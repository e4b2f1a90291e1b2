"""The outputs of a lesson that the site only shows."""

import os
from concurrent.futures import ThreadPoolExecutor

from shutthebox.hosts.site.read_only import outputs_of
from tests.notebooks import write_notebook


def test_the_kernel_needs_no_port_that_another_program_could_take_first(tmp_path):
    cell = "import ipykernel\nprint(ipykernel.get_connection_info(unpack=True)['transport'])"
    transport = "tcp" if os.name == "nt" else "ipc"
    # The build also uses a thread. Playwright may have the main thread's event loop.
    with ThreadPoolExecutor() as pool:
        outputs = pool.submit(outputs_of, write_notebook(tmp_path / "mine.ipynb", cell)).result()
    assert outputs == [[f'<pre class="stb-printed">{transport}\n</pre>']]
