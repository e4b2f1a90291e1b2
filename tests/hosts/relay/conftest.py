import sys

import pytest

from scripts.binder import TOKEN, like_binder
from scripts.hosted_class import HostedTeacher


@pytest.fixture
def binder(tmp_path):
    with like_binder(sys.executable, tmp_path) as server:
        yield server


@pytest.fixture
def teacher(binder):
    """She has not started a class yet."""
    teacher = HostedTeacher(f"{binder.url}/user/x/", TOKEN)
    yield teacher
    teacher.drop()
