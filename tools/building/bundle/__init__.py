"""The parts of tools/bundle.py."""
