"""What the lesson says. Beside the grid there is room for eight lines of 18 characters."""

from typing import NamedTuple


class Task(NamedTuple):
    ask: str
    why: str = ""  # After a wrong try, this says why the right square is better.
    praise: str = ""
    shows_gains: bool = False


FOR_YOU = "The computer places this one for you."
# The keys are indices into the deal. The player places these cards, and the lesson the rest.
TASKS = {
    0: Task(
        "Pick any square for this 7♣. Sixteen cards will come, and each row and column is a hand."
    ),
    1: Task(
        "Two of a rank in one row or column are a pair, which scores 2. Make a pair of sevens.",
        "it is in line with the 7♣.",
        "A pair: 2. The figures round the grid keep count. Three of a kind would be three pairs:"
        " 6.",
    ),
    2: Task(
        "Cards that add up to 15 score 2, as 7 and 8 do. Make as many fifteens as you can with"
        " this 8♥.",
        "it meets both sevens there.",
        "Each 7 makes its own fifteen with the 8, so that is 4. A card may be used again and"
        " again.",
    ),
    3: Task(
        "Three or more ranks that follow on, in any order, are a run: 1 for each card. Make a"
        " run with this 6♠.",
        "6, 7 and 8 follow on.",
        "6 7 8 is a run of 3 with either seven, so that is 6. Ranks go from the ace, always low,"
        " up to 10 J Q K.",
    ),
    6: Task(
        "Four cards of one suit in a line are a flush, which scores 4. Make a flush of hearts.",
        "its line has three hearts.",
        "A flush: 4. It takes all four squares. Three of a suit score nothing.",
    ),
    8: Task(
        "A card serves a row and a column at once. Find where this 9♣ makes a pair one way and a"
        " fifteen the other.",
        "it meets the 9♦ and the 6♠.",
        "Two nines are a pair, and 9+6 is fifteen: 4 from one card. Such crossings are how games"
        " are won.",
    ),
    11: Task(
        "J, Q and K count 10, and an ace 1. A free square shows what the card would make there."
        " Give the 5♦ its best.",
        "5+J, 5+Q and 5+K are 15.",
        "Three fifteens: 6. A five is the best card in the pack, as so many count 10.",
        shows_gains=True,
    ),
}
BEFORE_THE_COUNT = (
    "The grid is full, and the 5♠ is the seventeenth card. It joins every row and column: eight"
    " hands of five.",
    "The jack of the seventeenth card's suit scores 1, called nibs. Here that is the J♠.",
    "Now the count. The rows come first, and then the columns.",
)
# Each caption is for the line through the two cards with these indices in the deal.
CAPTIONS = {
    (0, 1): "Here is every set that scores in one hand. The 5♠ makes each run one card longer, and"
    " only the longest runs count.",
    (2, 4): "A fifteen may have any number of cards. The flush would score 5 if the seventeenth"
    " card were a heart too.",
    (9, 10): "The J♠ scores 1 for nibs, as the seventeenth card is a spade. When the seventeenth is"
    " itself a jack, every hand scores 2.",
}
FAREWELL = (
    "Now try to beat par, which is the computer's score with the same cards.",
    "If you are stuck, ask for a hint.",
    "Today's deal is the same for everyone, so you can compare your scores.",
)
