"""A shared result's link, from the sender's clipboard to the other's last screen."""

import json
from urllib.parse import urlencode

import pytest

from retrotoys.app.address import read_address, to_go_on
from retrotoys.app.catalogue import GAMES
from retrotoys.cli import main
from retrotoys.host.errors import UserError
from retrotoys.toys.common.sharing import against_challenge
from tests.sitting import Sitting, command
from tests.toys.cribbage.playing import SQUARES, words


def opened(query, **how):
    address = read_address(query)
    return Sitting(GAMES[address.game].load(address.options), **how)


def test_a_link_from_a_terminal_brings_its_result_to_the_end_even_after_a_reload(tmp_path):
    (tmp_path / "settings.toml").write_text('site = " https://example.org/toys/?game=dos "\n')
    script = f"until START\nkey Space\ntype {SQUARES}\nuntil AGAIN\nkey x\nclipboard"
    how = "--player", "A&é", "--data-dir", tmp_path, "--log", tmp_path / "log"
    copied = command("cribbage", "--quick", "--deal", 7, *how, script=script).stdout
    theirs = json.loads((tmp_path / "log").read_text("utf-8"))["score"]
    page, query = json.loads(copied).splitlines()[1].split("?")
    assert page == "https://example.org/toys/"
    assert query == f"game=cribbage&quick&deal=7&from=A%26%C3%A9&score={theirs}"

    begun = opened(query).do("until START", "key Space", "type ponm")
    begun.close()
    after = opened(to_go_on(query, "cribbage"), disk=begun.disk)
    own = after.do(f"type {SQUARES[:12]}", "until AGAIN").events[0]["score"]
    verdict = f"you win by {own - theirs}" if own > theirs else f"you lose by {theirs - own}"
    assert f"A&é made {theirs}: {verdict}." in words(after)
    after.do("key y", "until START", "key Space", f"type {SQUARES}", "until AGAIN")
    assert "A&é" not in words(after)


@pytest.mark.parametrize(
    ("sender", "shown"),
    [
        ("{0}{x}", "{0}{x}"),
        ("<b>Bo", "<b>Bo"),
        ("A\x1b\n\x07n\u202en", "Ann"),
        ("Al,-5", "Al,-5"),
        ("W" * 5000, "WWWWWWWW"),
        (" ", "Sender"),
    ],
)
def test_a_name_in_a_link_is_only_text(sender, shown):
    query = urlencode({"game": "cribbage", "deal": 7, "from": sender, "score": -12})
    challenge = read_address(to_go_on(query, "cribbage")).options["challenge"]
    assert against_challenge(challenge, 7, -12) == f"{shown} made -12: a tie."


@pytest.mark.parametrize("score", ["1000", "3.5", "x", "٣", "9" * 5000, "1,2"])
def test_a_bad_score_is_named(score):
    with pytest.raises(UserError, match=r"^score: it takes a whole number"):
        read_address(f"game=cribbage&deal=7&from=Ann&score={score}")


def test_a_challenge_does_not_pass_to_the_other_game():
    assert "challenge" not in to_go_on("game=cribbage&deal=7&score=3", "dominoes")


@pytest.mark.parametrize(("more", "deal"), [([], 77), (["--deal", "5"], 5)])
def test_on_the_command_line_a_challenge_brings_its_deal(tmp_path, more, deal):
    (script := tmp_path / "script").write_text(f"until Deal {deal}\n")
    where = ["--data-dir", str(tmp_path), "--script", str(script)]
    assert main(["dominoes", "--challenge", "77,-10,Zed", *more, *where]) == 0
