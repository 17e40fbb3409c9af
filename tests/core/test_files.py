import pickle

import pytest

from gridcade.core.errors import FormatError
from gridcade.core.files import decode_text, printable, read_bytes

TEXT = "name = 迷宫\n##..##\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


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
