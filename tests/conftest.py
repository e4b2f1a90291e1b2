import pytest
from hypothesis import settings

from tests.sites import REPOSITORY, built

settings.register_profile("repeatable", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("repeatable")


def pytest_collection_modifyitems(items):
    """The longest go first, so that the run does not end with one core waiting on them."""
    items.sort(key=lambda item: item.get_closest_marker("install") is None)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The shipped lessons as a site, two folders down, so that it is served under a prefix."""
    folder = tmp_path_factory.mktemp("host") / "our school" / "maths"
    return built(folder, "--for-teachers", "--repo", REPOSITORY)


@pytest.fixture(scope="session")
def one_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("memory stick")
    return built(folder, "--for-teachers", "--one-file") / "shutthebox.html"
