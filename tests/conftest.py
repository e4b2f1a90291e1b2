import pytest
from filelock import FileLock
from hypothesis import settings

from tests.sites import REPOSITORY, built

settings.register_profile("repeatable", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("repeatable")


def pytest_collection_modifyitems(items):
    """The longest go first, so that the run does not end with one core waiting on them."""
    items.sort(key=lambda item: item.get_closest_marker("install") is None)


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, worker_id):
    """Builds a site, unless another of this run's workers has done so."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def build(name, *options):
        folder = shared / name
        with FileLock(shared / f"{folder.name}.lock"):
            return folder if folder.exists() else built(folder, "--for-teachers", *options)

    return build


@pytest.fixture(scope="session")
def site_folder(built_once):
    """The shipped lessons as a site, two folders down, so that it is served under a prefix."""
    return built_once("host/our school/maths", "--repo", REPOSITORY)


@pytest.fixture(scope="session")
def one_file(built_once):
    return built_once("memory stick", "--one-file") / "shutthebox.html"
