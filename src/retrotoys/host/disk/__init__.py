"""The data folder: its files and its locks."""
