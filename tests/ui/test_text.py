from gridcade.core.phrase import Phrase
from gridcade.platforms.desktop.lettering import Lettering, ascent
from gridcade.ui.drawlist import Face
from gridcade.ui.text import Typesetter
from gridcade.ui.translation import _, closest_language, say

typesetter = Typesetter(lambda text, size, face: len(text) * size)


def wrap(text, characters):
    return typesetter.wrap(text, characters * 10, 10, Face.BODY)


def test_english_breaks_between_words_and_inside_one_only_if_it_must():
    assert wrap("swap two sweets", 8) == ("swap two", "sweets")
    assert wrap("abcdefghij\nk", 4) == ("abcd", "efgh", "ij", "k")


def test_chinese_breaks_anywhere_but_keeps_its_punctuation():
    assert wrap("交换糖果，即可（消除）", 4) == ("交换糖", "果，即可", "（消除）")


def test_lines_are_evened_so_that_none_is_left_with_a_scrap():
    assert wrap("把棋子滑到相邻位置上。", 9) == ("把棋子滑到相", "邻位置上。")
    assert wrap("your replay will be here", 20) == ("your replay", "will be here")


def test_chinese_breaks_between_clauses_where_that_costs_no_line():
    assert wrap("玩完一局，就能查看战绩。", 9) == ("玩完一局，", "就能查看战绩。")


def test_a_line_shrinks_before_it_is_cut():
    assert typesetter.fit_line("0123456789", 150, 20, 12, Face.BODY) == (("0123456789",), 15, False)
    assert typesetter.fit_line("0123456789", 60, 20, 12, Face.BODY) == (("0123…",), 12, True)


def test_a_value_is_never_read_as_a_template():
    assert _("Saved as {place}", place="{place}{0}") == say(Phrase("Saved as {p}", p="{place}{0}"))


def test_a_systems_language_is_recognised_however_it_is_spelt():
    names = ("zh_CN.UTF-8", "zh-Hans", "Chinese (Simplified)_China", "en_GB", "de", "C", "")
    assert [closest_language(name) for name in names] == ["zh"] * 3 + ["en"] * 4


def test_an_ellipsis_stands_on_the_line_in_english_and_at_half_height_in_chinese():
    def lowest_ink(text):
        picture = Lettering().render(text, 40, Face.BODY, "#ffffff")
        last_dot = picture.subsurface((picture.width - 22, 0, 22, picture.height))
        return last_dot.get_bounding_rect().bottom - ascent(40)

    assert abs(lowest_ink("Start from…")) <= 1
    assert lowest_ink("正在加载…") < -8
