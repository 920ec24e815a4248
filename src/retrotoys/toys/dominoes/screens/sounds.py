"""The effects, as (hertz, seconds), and the tunes. All the tunes are our own."""

Effect = tuple[tuple[float, float], ...]

QUESTION: Effect = ((2000, 0.05),)
ANSWER: Effect = ((100, 0.05),)
YOUR_TURN: Effect = ((110, 0.05),)
BUZZ: Effect = ((110, 0.1),)
# The first sound is for your draw, and the second for the computer's.
DRAW: tuple[Effect, Effect] = (((200, 0.05),), ((230, 0.05),))
PLAY: tuple[Effect, Effect] = (((123, 0.05),), ((100, 0.05),))
SCORE: tuple[Effect, Effect] = (
    ((523, 0.06), (659, 0.06), (784, 0.06), (1047, 0.12)),
    ((392, 0.06), (330, 0.06), (392, 0.06), (262, 0.12)),
)
SHUFFLE: Effect = ((680, 0.012),)
BREATH = (0, 0.15)  # This rest parts a tune that is cut short from the next beep.
PAGE: Effect = ((55, 0.05),)
EXIT: Effect = tuple((520 + 65 * step, 0.02) for step in range(5))

# At this tempo the tune ends within the show's six seconds, before the first question's beep.
SHOW = "MB MN T206 O2 L8 G>CEG4EG4 A4FA4>C<A4 G4EC4EG4 L16 FEDC L8 DEFD<B4G4 >CEG>C2"
# Each lasts 2 s, and stays between 150 and 800 Hz.
HAND_WON = (
    "MB MS T240 O2 L8 CEG>C<G>CE4 DC<G>CEG ML G4",
    "MB MS T240 O2 L8 GAB>D<B>DG4 F#EDE<BA ML >G4",
    "MB MS T240 O2 L8 FFA>C4<A>C4 DC<A>CDE ML F4",
)
HAND_LOST = (
    "MB MN T240 O2 L8 >C<GE-CE-C<G4 A-GFGA-G ML E-4",
    "MB MN T240 O2 L8 AFDFEC#<A4 B-AGAGF ML E4",
)
MATCH_WON = "MB MS T200 O2 L8 GGG>C4<G>CE4CEG4EG ML >C2"
MATCH_LOST = "MB MN T120 O2 L4 GF#F ML L16 EFEFEF E4 <C4"


def deal_click(number: int) -> Effect:
    return ((45 + number * 17 % 51, 0.05),)
