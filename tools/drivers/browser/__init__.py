"""Serves the web page, and plays it in real browsers."""
