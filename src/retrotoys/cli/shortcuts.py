"""The command that makes or removes the desktop icons."""

from retrotoys.app.catalogue import GAMES
from retrotoys.cli.arguments import Request
from retrotoys.cli.front_ends import window_class
from retrotoys.host.errors import printable


def shortcuts(request: Request) -> None:
    from retrotoys.host.shortcuts import installing
    from retrotoys.host.shortcuts.shortcut import Target

    saves = () if request.folder is None else ("--data-dir", str(request.folder))
    targets = [
        Target("retrotoys", "retrotoys", saves),
        Target(window_class("dos"), "retrotoys 1987", ("--nostalgia", *saves)),
    ]
    targets += [Target(window_class(g.name), g.title, (g.name, *saves)) for g in GAMES.values()]
    act = installing.install if request.word.lower() == "install" else installing.remove
    print(printable("\n".join(act(installing.plan_here(targets)))))
