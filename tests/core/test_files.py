import os
import pickle

import pytest

from gridcade.core.errors import FormatError
from gridcade.core.files import decode_text, printable, read_bytes, write_whole

TEXT = "name = 迷宫\n##..##\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", [".*\n..\n", "*..\n..。\n", "１＃\n##\n", "我的雷区\n.2.\n#1F\n#FF\n"]
)
def test_a_small_drawing_is_not_taken_for_another_encoding(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("Jürgen Müller", "José", "Åsa Öberg", "François")),
        *((name, "gbk") for name in ("扫雷玩家", "张三", "李", "Zhang(张砷镓)")),
    ],
)
def test_a_name_is_read_in_the_code_page_that_it_was_saved_in(name, encoding):
    assert decode_text(name.encode(encoding)) == name


def test_a_name_in_an_unknown_code_page_does_not_cost_the_rest():
    assert decode_text(b"Player: \x8d \x81\nWidth: 8").endswith("\nWidth: 8")


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def fail(_):
        raise OSError("the disk is full")

    (tmp_path / "backup").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="full"):
        write_whole(tmp_path / "backup", b"new")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"backup": b"old"}


@pytest.mark.skipif(os.name != "posix", reason="needs links and file modes")
def test_a_write_keeps_a_link_and_the_files_mode(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    write_whole(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


def test_a_name_loses_its_control_characters():
    assert printable("a\x1b[31m\u202eb\x00  c") == "a[31mb c"


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(FormatError, match=r"无.*No such file"):
        read_bytes(tmp_path / "无.toml")
    (tmp_path / "big").write_bytes(bytes((1 << 20) + 1))
    with pytest.raises(FormatError, match="limit of 1 MB"):
        read_bytes(tmp_path / "big", 1 << 20)


def test_an_error_crosses_between_processes_with_braces_in_its_values():
    error = pickle.loads(pickle.dumps(FormatError("Bad {what}.", what="{x}")))
    assert (type(error), str(error)) == (FormatError, "Bad {x}.")
