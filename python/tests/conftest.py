import shutil
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parents[2]
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A scratch folder with the examples, as the working directory."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    return tmp_path
