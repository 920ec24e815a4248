"""Real time for a person: the loop, its pace, the mouse, the gamepad and the host's own keys."""
