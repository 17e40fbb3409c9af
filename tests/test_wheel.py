"""What `pip install` puts on a player's computer."""

import re
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from gridcade.games import GAME_IDS

ROOT = Path(__file__).parents[1]
CATALOGUES = "|".join(("app", *GAME_IDS))
KINDS = {
    "code": r"(\w+/)*\w+\.py",
    "the mark of typed code": r"py\.typed",
    "art": r"assets/([\w-]+/)*\w[\w-]*\.svg",
    "tunes": r"assets/tunes/\w+\.txt",
    "catalogues": rf"assets/translations/zh/({CATALOGUES})\.mo",
    "levels": r"games/match3/(\w+/)*\w[\w-]*\.toml",
    "mazes": r"games/chomp/(\w+/\w+\.maze|rush/halves\.txt)",
    "the page": r"platforms/web/page/(scripts/)?\w[\w-]*\.(css|html|js|txt|webmanifest)",
    "the compiler of its Python": r"platforms/web/compile\.mjs",
}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("wheel"))
    (path,) = WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])
    with zipfile.ZipFile(path) as archive:
        yield archive


def test_it_holds_all_that_the_program_reads_and_nothing_else(wheel):
    names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    allowed = re.compile(f"gridcade/({'|'.join(KINDS.values())})")
    assert [name for name in names if not allowed.fullmatch(name)] == []
    source = (path for path in (ROOT / "src").rglob("*") if path.suffix not in (".po", ".pyc"))
    paths = {path.relative_to(ROOT / "src").as_posix() for path in source if path.is_file()}
    assert names == paths


def test_it_has_its_licence_and_pins_the_fonts_exactly(wheel):
    (metadata,) = (name for name in wheel.namelist() if name.endswith("/METADATA"))
    assert metadata.replace("METADATA", "licenses/LICENSE") in wheel.namelist()
    fonts = re.findall(r"Requires-Dist: (.*font.*)", wheel.read(metadata).decode())
    assert [bool(re.fullmatch(r"[\w-]+==[\d.]+", font)) for font in fonts] == [True, True]
