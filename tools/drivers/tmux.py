"""A private tmux with a shell in it, for tests and tools that play in a real terminal."""

import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from tools.drivers.desktop import RETROTOYS, eventually

_PROMPT = "shell>"
_NOT_PASSED_ON = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "TMUX", "NO_COLOR", "STY")
_MODES = ("alternate_on", "cursor_flag", "wrap_flag", "mouse_any_flag", "mouse_sgr_flag")


class Tmux:
    """Use it in a `with`, which hangs up on whatever still runs."""

    def __init__(self, columns: int = 80, lines: int = 25) -> None:
        # A socket's path holds about 100 characters, which TMPDIR alone may exceed.
        self._folder = tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True)
        self.folder = Path(self._folder.name)
        self._env = {name: os.environ[name] for name in os.environ if name not in _NOT_PASSED_ON}
        self._env |= {"LC_ALL": "C.UTF-8", "COLORTERM": "truecolor", "PS1": _PROMPT, "HISTFILE": ""}
        self._env["RETROTOYS_DATA_DIR"] = str(self.folder / "data")
        (self.folder / "conf").write_text("set -g status off\n")
        (self.folder / "sent").touch()
        size = ("-x", columns, "-y", lines)
        self._tmux("-f", self.folder / "conf", "new", "-d", *size, "bash", "--norc", "--noprofile")
        self._tmux("pipe-pane", f"cat >> {shlex.quote(str(self.folder / 'sent'))}")
        self.until(_PROMPT)

    def __enter__(self) -> "Tmux":
        return self

    def __exit__(self, *exception: object) -> None:
        self.hang_up()
        self._folder.cleanup()

    @property
    def screen(self) -> str:
        return self._tmux("capture-pane", "-p")

    @property
    def sent(self) -> bytes:
        """All that programs have written to the terminal."""
        return (self.folder / "sent").read_bytes()

    @property
    def pid(self) -> int:
        """Of the one program that the shell has started."""
        shell = int(self._tmux("display", "-p", "#{pane_pid}"))
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text())

    def start(self, *words: object, before: str = "") -> None:
        """Types the command for retrotoys with those words."""
        self.enter(f"clear; {before} {shlex.join(map(str, (*RETROTOYS, *words)))}")

    def enter(self, line: str) -> None:
        self.send(f"{line}\r")

    def keys(self, *names: str) -> None:
        """Presses keys by tmux's names, such as `a`, `Enter`, `M-1` or `C-c`."""
        self._tmux("send-keys", *names)

    def send(self, text: str) -> None:
        self._tmux("send-keys", "-H", *text.encode().hex(" ").split())

    def paste(self, text: str, *, marked: bool = True) -> None:
        (file := self.folder / "paste").write_text(text, "utf-8")
        self._tmux("load-buffer", file)
        self._tmux("paste-buffer", *["-p"] * marked)

    def click(self, text: str) -> None:
        """Clicks where the screen shows that text."""
        rows = enumerate(self.until(text).splitlines(), 1)
        place = next(f"{row.index(text) + 1};{line}" for line, row in rows if text in row)
        self.send(f"\x1b[<0;{place}M\x1b[<0;{place}m")

    def resize(self, columns: int, lines: int) -> None:
        self._tmux("resize-window", "-x", columns, "-y", lines)

    def until(self, text: str) -> str:
        """Waits for the screen to show that text, and returns the screen."""
        try:
            return eventually(lambda: text in (seen := self.screen) and seen, repr(text)) or ""
        except TimeoutError as error:
            raise TimeoutError(f"{error} on:\n{self.screen}") from None

    def state(self) -> str:
        """What a program must put back, once it has given way to the shell."""
        eventually(lambda: self.screen.rstrip().endswith(_PROMPT), "the shell")
        (file := self.folder / "stty").unlink(missing_ok=True)
        self.enter(f"stty -a > {shlex.quote(str(file))}")
        settings = eventually(lambda: file.exists() and file.read_text(), "stty")
        modes = self._tmux("display", "-p", " ".join(f"{mode}=#{{{mode}}}" for mode in _MODES))
        return f"{settings}{modes}"

    def hang_up(self) -> None:
        self._tmux("kill-server", check=False)

    def _tmux(self, *words: object, check: bool = True) -> str:
        command = ["tmux", "-u", "-S", str(self.folder / "socket"), *map(str, words)]
        how = {"capture_output": True, "encoding": "utf-8", "stdin": subprocess.DEVNULL}
        return subprocess.run(command, env=self._env, check=check, **how).stdout
