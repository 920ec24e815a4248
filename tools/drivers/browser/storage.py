"""Reads and writes a browser's saves directly, without the page's help."""

import base64
import json

from playwright.sync_api import Page

# Dominoes then pauses for only a tenth of a second.
QUICK_DOMINOES = {
    "DOMINOES.CFG": json.dumps(
        {"format": "retrotoys dominoes preferences", "version": 1}
        | {"real_table": False, "delay": 1, "border": 1, "muted": False}
    ).encode()
}
_EXCHANGE = """async (replacements) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const opening = indexedDB.open("retrotoys", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  await done(opening);
  const transaction = opening.result.transaction("files", "readwrite");
  const files = transaction.objectStore("files");
  const [names, contents] = [files.getAllKeys(), files.getAll()];
  if (replacements) files.clear();
  for (const [name, data] of replacements ?? []) files.put(Uint8Array.fromBase64(data), name);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
  return names.result.map((name, index) => [name, contents.result[index].toBase64()]);
}"""


def stored(page: Page) -> dict[str, bytes]:
    return {name: base64.b64decode(data) for name, data in page.evaluate(_EXCHANGE, None)}


def replace_stored(page: Page, files: dict[str, bytes]) -> None:
    page.evaluate(_EXCHANGE, [[name, base64.b64encode(files[name]).decode()] for name in files])


def visit_quietly(page: Page, site: str) -> Page:
    """Goes to a file of the site that starts no PC, but has the same storage."""
    page.goto(f"{site}NOTICES.txt")
    return page


def squares_by_deal(files: dict[str, bytes]) -> dict[int, str]:
    """The squares that have been played in each waiting game of Cribbage Squares, latest first."""
    shelf = json.loads(files["CRIBBAGE.TMP"])["shelf"] if "CRIBBAGE.TMP" in files else []
    games = (sitting["current"] for sitting in shelf if sitting["current"])
    return {game["deal"]: "".join(turn["squares"] for turn in game["turns"]) for game in games}


def squares_taken(files: dict[str, bytes]) -> str:
    """The squares that have been played in the latest game, in order."""
    return next(iter(squares_by_deal(files).values()), "")


def clear(page: Page) -> None:
    """Has Chromium clear the site's data, as its settings do."""
    words = {"origin": page.evaluate("origin"), "storageTypes": "all"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", words)


def bones_played(files: dict[str, bytes]) -> list[set[str]]:
    """The numbers of each bone on the table, in the saved hand of Dominoes."""
    moves = json.loads(files["DOMINOES.TMP"])["moves"] if "DOMINOES.TMP" in files else []
    return [{move[0], move[2]} for move in moves if move[1:2] == "-"]
