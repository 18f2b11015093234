import os
import shutil
from pathlib import Path

import pytest

# `make test-editors` installs the editors and names their folder.
collect_ignore_glob = [] if "UNSUSPEND_EDITORS" in os.environ else ["test_*.py"]


@pytest.fixture
def shop(tmp_path):
    return Path(shutil.copy(Path(__file__).with_name("Shop.kt"), tmp_path))
