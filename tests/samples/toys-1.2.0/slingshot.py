"""Swing from planet to planet with one key, and plant a flag on each."""

import math
from cmath import phase, rect
from dataclasses import dataclass
from typing import Any

from retrotoys.pc import PC, Dice, Key, chars
from retrotoys.toys.common.effects import toggle_sound, tones
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.common.legends import mark_words
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.saving import Format, Keeper
from retrotoys.toys.common.text import centre, letter_dots

BEST = Format("slingshot", 1, lambda file: file["best"].number(range(10**9)), lambda n: {"best": n})
KEYS = "F1 MUTES   ESC QUITS"
GO, STOP = (" ", "Enter"), ("Esc", "F7")  # A pad's Back arrives as F7.
FRAME = 1 / 30
FULL_AIR = 300  # The ship must reach a new planet within this many frames.
BLACK, CYAN, RED, WHITE = range(4)

# A place or a speed is a complex number, x + y * 1j, so that one sum moves both coordinates.
Picture = Any  # These are rows of colours, as lists or as `pc.get` gives them.
Sprite = tuple[complex, Picture]


@dataclass
class Planet:
    at: complex
    radius: int
    flagged: bool = False

    @property
    def orbit(self) -> int:
        return self.radius + 13

    def draw(self, pc: PC) -> None:
        x, y, radius = self.at.real, self.at.imag, self.radius
        colour = CYAN if self.flagged else RED
        pc.box(x - radius, y - radius, x + radius, y + radius, BLACK, fill=True)
        pc.circle(x, y, radius, colour)
        pc.paint(x, y, colour)
        for shadow in (0, 2, 3, 5):
            wide = radius + shadow
            pc.circle(x - radius / 3, y - radius / 3, wide, BLACK, start=3.9, end=0.8)
        pc.circle(x, y, radius - 3, WHITE, start=1.8, end=2.7)
        if radius % 3 == 0:
            pc.circle(x, y, radius + 7, WHITE, start=2.4, end=0.74, aspect=0.2)
        if self.flagged:
            pc.pset(x, y - radius, WHITE)
            pc.draw("U7 R1 C2 R4 D1 L4 D1 R4")
        for step in range(24):
            dot = self.at + rect(self.orbit, step * math.tau / 24)
            pc.pset(dot.real, dot.imag, colour)


class Game:
    def __init__(self, pc: PC, dice: Dice, best: int) -> None:
        self.pc, self.dice, self.best = pc, dice, best
        self.score, self.ships, self.sector = 0, 3, 0
        pc.screen("320x200")
        pc.palette(2, bright=True)
        self.ship = [self.figure(ship_turned(step * math.tau / 24)) for step in range(24)]
        self.rock = self.figure("C3 BU4 R3 F2 D3 G3 L4 H3 U2 E3 R1 BD3 P2,3 C0 L2 BF3 R1")
        # A dot is taller than it is wide. The window makes the field's units square.
        pc.view(0, 16, 319, 182, border=CYAN)
        pc.window(0, 0, 320, 200, screen=True)
        pc.spot(" ")  # A click, a tap or a pad's A presses Space.
        self.next_sector()

    def figure(self, commands: str) -> Picture:
        """Draws round the middle of the screen, and lifts the result off as a sprite."""
        self.pc.draw(commands)
        sprite = self.pc.get(152, 93, 168, 107)
        self.pc.cls()
        return sprite

    def next_sector(self) -> None:
        pc, below = self.pc, self.dice.below
        self.sector += 1
        pc.cls()
        for _ in range(50):
            pc.pset(below(320), below(200), self.dice.choice((CYAN, CYAN, WHITE)))
        places = [complex(x + below(29), y + below(25)) for x in (40, 146, 252) for y in (38, 138)]
        self.planets = [Planet(at, max(15 - self.sector, 8) + below(6)) for at in places]
        self.home = self.planets[1]
        self.home.flagged = True
        for planet in self.planets:
            planet.draw(pc)
        self.rocks = [
            (complex(below(320), below(200)), rect(0.6 + below(8) / 10, below(360)))
            for _ in range(min(self.sector, 9))
        ]
        self.respawn()

    def respawn(self) -> None:
        self.at, self.spin, self.air = self.home.at + self.home.orbit, 1, FULL_AIR
        self.heading, self.flying = 1j, False

    async def play(self) -> None:
        while self.ships:
            ship = self.ship[round(phase(self.heading) * 24 / math.tau) % 24]
            sprites = [(self.at, ship), *((at, self.rock) for at, _ in self.rocks)]
            # The dots point the way while in orbit, and trail behind in flight.
            gap = self.heading * (-6 if self.flying else 8)
            sprites += [(self.at + gap * n, [[WHITE] * 2] * 2) for n in (2, 3, 4)]
            self.show_score()
            if key := await self.frame(sprites):
                if key in STOP and await self.pause(sprites) in STOP:
                    return
                if key in GO and not (key.held or self.flying):
                    self.flying = True
                    tones(self.pc, *((hertz, 0.015) for hertz in range(300, 1100, 130)))
            await self.move()

    async def frame(self, sprites: list[Sprite]) -> Key | None:
        """Shows the sprites for one frame, and returns a key if one was pressed.

        The screen is seen only during a wait, so they do not flicker.
        """
        self.flip(sprites)
        await self.pc.sleep(FRAME)
        key = await self.pc.key(0)
        self.flip(sprites)
        return key

    def flip(self, sprites: list[Sprite]) -> None:
        """The first XOR draws them, and the second puts back what was under them."""
        for at, picture in sprites:
            self.pc.put(at.real - len(picture[0]) / 2, at.imag - len(picture) * 0.6, picture, "xor")

    async def pause(self, sprites: list[Sprite]) -> Key:
        with self.pc.modal("F1"):
            self.flip(sprites)
            self.pc.write(25, 1, "SPACE GOES ON   ESC ENDS THE GAME".center(40), WHITE)
            return await fresh_key(self.pc, GO + STOP)

    async def move(self) -> None:
        self.air -= 1
        if self.air < 90 and self.air % 15 == 0:
            tones(self.pc, (1400, 0.03))
        self.rocks = [(wrapped(at + speed), speed) for at, speed in self.rocks]
        if self.flying:
            self.at += 5 * self.heading
        else:
            turn = self.spin * min(0.065 + 0.01 * self.sector, 0.16)
            outward = rect(1, phase(self.at - self.home.at) + turn)
            self.at = self.home.at + outward * self.home.orbit
            self.heading = outward * self.spin * 1j
        hit = any(abs(at - self.at) < 8 for at, _ in self.rocks)
        if not self.air or (self.flying and (hit or wrapped(self.at) != self.at)):
            await self.crash()
        for planet in self.planets:
            if planet is not self.home and abs(planet.at - self.at) <= planet.orbit:
                await self.arrive(planet)
                break

    async def arrive(self, planet: Planet) -> None:
        """A longer hop scores more, and so does a quicker one."""
        points = round(abs(planet.at - self.home.at) / 20) * 10 + self.air // 10
        self.spin = 1 if (self.heading / (self.at - planet.at)).imag > 0 else -1
        self.home, self.flying = planet, False
        if planet.flagged:
            tones(self.pc, (220, 0.05))
            return
        planet.flagged, self.air = True, FULL_AIR
        self.score += points
        planet.draw(self.pc)
        flags = sum(planet.flagged for planet in self.planets)
        tones(self.pc, *((260 * 1.122**flags * step, 0.05) for step in (1, 1.25, 1.5, 2)))
        if flags == len(self.planets):
            self.score += 100 * self.sector
            self.show_score()
            banner(self.pc, "CLEAR!", f"BONUS {100 * self.sector}")
            await self.pc.play("MF T180 O3 L16 C E G >C8 <G >C2")
            self.pc.flush_keys()
            self.next_sector()

    async def crash(self) -> None:
        self.ships -= 1
        tones(self.pc, *((60 + self.dice.below(400 - 12 * n), 0.02) for n in range(30)))
        sparks = [rect(0.3 + self.dice.below(20) / 10, n) for n in range(40)]
        for age in range(24):
            spark = [[(WHITE, RED)[age // 12]] * 2]
            await self.frame([(self.at + speed * age, spark) for speed in sparks])
        self.respawn()

    def show_score(self) -> None:
        pc, air = self.pc, self.air * 20 // FULL_AIR
        pc.write(1, 1, f"SCORE {self.score:05}   SECTOR {self.sector:<2}    BEST {self.best:05}", 3)
        pc.write(25, 1, f"AIR {chars(254) * air:20}", CYAN if air > 5 else RED)
        pc.write(25, 29, f"SHIPS {chars(30, 32) * self.ships:6}", WHITE)


def ship_turned(angle: float) -> str:
    """The commands that draw the ship in the middle of the screen, heading that way."""
    corners = [corner * rect(1, angle) for corner in (7, -5 + 5j, -3, -5 - 5j, 7)]
    moves = [f"M{160 + round(at.real)},{100 + round(at.imag * 5 / 6)}" for at in corners]
    return f"C3 B{' '.join(moves)} BM160,100 P3,3"


def wrapped(at: complex) -> complex:
    """The same place, or if it is off the field, the one at the opposite edge."""
    return complex(at.real % 320, at.imag % 200)


def banner(pc: PC, title: str, *lines: str) -> None:
    left, bottom = 160 - 12 * len(title), 100 + 19 * len(lines)
    pc.box(32, 48, 288, bottom, BLACK, fill=True)
    pc.box(32, 48, 288, bottom, CYAN, style=0xFCFC)
    letters = letter_dots(title).repeat(3, axis=0).repeat(3, axis=1).astype(int)
    pc.put(left + 2, 62, letters * RED)
    pc.put(left, 60, letters * WHITE, "or")
    for number, line in enumerate(lines):
        centre(pc, 13 + 2 * number, line, CYAN if number else WHITE)


def invite(pc: PC, title: str, news: str, invitation: str) -> None:
    """A banner whose keys can be clicked. A click anywhere else plays."""
    banner(pc, title, news, invitation, KEYS)
    pc.spot(" ", 15, 7, 28, first=True)
    mark_words(pc, 17, 11, KEYS, {"F1 MUTES": "F1", "ESC QUITS": "Esc"}, height=2)
    pc.spot(" ")


async def main(pc: PC) -> None:
    dice = pc.dice("space")
    with Keeper(pc, "SLING", "Slingshot") as keeper, pc.on_keys({"F1": lambda: toggle_sound(pc)}):
        best = keeper.open("SLING.TOP", BEST, spare="SLING.BAK")
        Game(pc, dice, best.value or 0).show_score()
        invite(pc, "SLINGSHOT", "FLAG ALL SIX PLANETS", "SPACE LETS GO OF THE ORBIT")
        while True:
            await show_notices(pc)
            if await fresh_key(pc, GO + STOP) in STOP:
                return
            game = Game(pc, dice, best.value or 0)
            try:
                await game.play()
            finally:  # The window may be closing.
                if game.score > game.best:
                    best.put(game.score)
                    keeper.save()
            game.show_score()
            verdict = "A NEW BEST SCORE!" if game.score > game.best else f"YOU SCORED {game.score}"
            invite(pc, "GAME OVER", verdict, "SPACE PLAYS AGAIN")
            await pc.play("MF T140 O2 L8 G E- C <G4")
            pc.flush_keys()
