"""When a gamepad's highlight goes back to the choice that the toy has marked first."""

import json

from tests.sitting import Sitting


async def menu(pc):
    """Offers three choices for ever, and logs each key."""
    for column, key in enumerate("ABC", 1):
        pc.spot(key, 1, 10 * column, first=key == "A")
    while True:
        pc.log("read", key=await pc.key())


def keys_read(sitting):
    return [event["key"] for event in sitting.events]


def highlighted(sitting):
    spots = json.loads(sitting.script.do("spots"))
    return [spot["name"] for spot in spots if spot.get("highlighted")]


def test_a_click_puts_the_highlight_out_and_a_does_not_press_where_it_was():
    sitting = Sitting(menu).do("pad Right")
    assert highlighted(sitting) == ["B"]
    assert highlighted(sitting.click("C")) == []
    assert keys_read(sitting.do("pad A")) == ["C", "A"]


def test_after_a_hint_the_highlight_is_on_the_first_choice_again():
    assert keys_read(Sitting(menu).do("pad Right X A")) == ["F4", "A"]
