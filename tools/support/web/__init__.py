"""Building the web page, serving it, and playing it in real browsers."""
