"""What a screen reader is told."""

from retrotoys.host.web.reading import Announcer
from retrotoys.pc.machine import SECOND


def test_only_what_is_new_is_said_and_never_a_clocks_tick():
    announcer, times = Announcer(), iter(range(0, 100 * SECOND, SECOND))

    def said(*lines):
        assert announcer.news(list(lines), next(times)) == ""  # The screen may not be finished.
        return announcer.news(list(lines), next(times))

    assert said("Your turn.", ("Ann", "", "5"), "Time 30") == "Your turn.\nAnn, 5\nTime 30"
    assert said("Your turn.", ("Ann", "", "5"), "Time 29") == ""
    announcer.note_input()
    assert said("Your turn.", ("Ann", "", "7"), "Time 29") == "Ann, 7"
