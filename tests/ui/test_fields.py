import pytest

from gridcade.ui.events import Pasted
from tests.driver import Driver

CODE = "mines/7/preset=expert/start_x=3/start_y=4/93"


def type_in(driver, text):
    for character in text:
        driver.key("Unidentified", text=character)


def paste(driver, text):
    driver.send(Pasted(driver.now_ms, text))


def open_dialog(**device):
    driver = Driver(**device)
    driver.press("open")
    return driver


def mines_field(**device):
    driver = Driver(**device)
    driver.press("mines.modes")
    driver.press("mines")
    return driver


@pytest.mark.parametrize(
    "select_or_clear",
    [
        lambda driver: driver.key("KeyA", ctrl=True),
        lambda driver: driver.key("KeyQ", text="a", ctrl=True),
        lambda driver: driver.press("code"),
        lambda driver: driver.press("code.clear"),
        lambda driver: driver.key("Tab", "Enter"),
        lambda driver: driver.key("Delete"),
    ],
    ids=["Ctrl+A", "Ctrl+A on AZERTY", "click", "button", "button by keyboard", "Delete"],
)
def test_a_wrong_code_is_replaced_at_one_stroke(select_or_clear):
    driver = open_dialog()
    type_in(driver, "mines/1/")
    select_or_clear(driver)
    paste(driver, "Try")
    assert "Try" in driver.texts
    paste(driver, f":\n{CODE}\nnow")
    driver.key("Enter")
    assert driver.game.seed == 7


def test_the_paste_button_asks_for_the_clipboard_and_copy_fills_it():
    driver = open_dialog(size=(360, 640), touch=True)
    asked = []
    driver.platform.request_paste = lambda: asked.append(True)
    driver.press("code.paste")
    assert asked == [True]
    paste(driver, "abc")
    driver.key("KeyC", ctrl=True)
    driver.press("code.clear")
    assert (driver.platform.clipboard, "abc" in driver.texts) == ("abc", False)


@pytest.mark.parametrize("text", ["1,500", "１５００", "１，５００", "01500"])
@pytest.mark.parametrize("enter", [type_in, paste])
def test_a_number_may_have_commas_and_full_width_digits(enter, text):
    driver = mines_field()
    enter(driver, text)
    assert driver.controls["mines"].label == "Mines 1500"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1.5", "“1.5” is not a whole number."),
        ("1,5", "“1,5” is not a whole number."),
        ("-3", "“-3” is not a whole number."),
        ("9" * 5000, "That is too large. The most is 32."),
    ],
    ids=range(4),
)
def test_a_refused_number_changes_nothing_and_says_why(text, reason):
    driver = mines_field(size=(360, 640), touch=True)
    driver.platform.prompt = lambda label, old: text
    driver.press("mines")
    assert (driver.controls["mines"].label, reason in driver.texts) == ("Mines 10", True)
    driver.step()
    driver.step()
    field = driver.controls["mines"]
    assert field.scroll.rect.bottom > field.rect.bottom + 30
    assert driver.platform.announced[-1] == reason
    driver.press("mines.plus")
    assert reason not in driver.texts
