"""Power on, and the A> prompt. It knows a game only by its about.py, and runs no DOS."""
