"""Build Gridcade as a program for this system, which needs no Python, and pack it as one file."""

import platform
import shutil
import sys
import tempfile
from pathlib import Path

import click
import PyInstaller.__main__

from gridcade import __version__
from gridcade.platforms.web.icons import render_icons

NAME = "Gridcade"
ROOT = Path(__file__).resolve().parents[1]
# With their files and their source, of which `gridcade web` makes the site.
WHOLE_PACKAGES = (
    "gridcade",
    "charset_normalizer",
    "font_fredoka_one",
    "pylopdf_fonts_zh_cn",
    "segno",
)
# Our libraries import these if they are installed, as they are for the tests.
LEFT_OUT = ("gymnasium", "IPython", "mypy", "numpy", "PIL", "pytest", "setuptools")


def build(folder: Path, scratch: Path) -> Path:
    """The program's folder, or on macOS its bundle."""
    icon = scratch / f"{NAME}.png"
    icon.write_bytes(render_icons()["icon-512.png"])
    PyInstaller.__main__.run(
        [
            str(ROOT / "tools" / "program_start.py"),
            f"--name={NAME}",
            f"--distpath={folder}",
            f"--workpath={scratch}",
            f"--specpath={scratch}",
            # The libraries' licences are among their metadata.
            "--recursive-copy-metadata=gridcade",
            *(f"--collect-all={package}" for package in WHOLE_PACKAGES),
            *(f"--exclude-module={module}" for module in LEFT_OUT),
            *(() if sys.platform == "linux" else (f"--icon={icon}", "--windowed")),
            "--noconfirm",
            "--log-level=WARN",
        ]
    )
    if sys.platform == "darwin":
        return folder / f"{NAME}.app"
    shutil.copyfile(ROOT / "LICENSE", folder / NAME / "LICENSE.txt")
    if sys.platform == "linux":
        # A Linux program holds no icon, so a launcher needs this one.
        shutil.copy(icon, folder / NAME)
        # A newer system's graphics driver needs that system's own.
        for library in ("libstdc++.so.6", "libgcc_s.so.1"):
            (folder / NAME / "_internal" / library).unlink(missing_ok=True)
    return folder / NAME


def pack(program: Path) -> str:
    """Away from Windows it has to be a tar file, which keeps links and the right to run."""
    system = platform.system().replace("Darwin", "macOS")
    name = program.with_name(f"{NAME}-{__version__}-{system}-{platform.machine()}")
    kind = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(name), kind, program.parent, program.name)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=ROOT / "dist")
def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        program = build(folder.resolve(), Path(scratch))
    click.echo(f"Built {program}\nPacked as {pack(program)}")


if __name__ == "__main__":
    main()
