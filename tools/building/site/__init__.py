"""The parts of tools/web.py."""
