"""Other browsers, displays and the built program. `.ci/run --devices` runs these tests."""

import pytest

from tests.desktop.virtual_display import virtual_display
from tests.web.conftest import dead_url, pyodide_files, site  # noqa: F401


@pytest.fixture
def display():
    with virtual_display() as name:
        yield name
