"""Turns the PC's dots into the window's pixels: plainly, or as a picture tube shows them."""
