"""Trains and judges the computer players."""
