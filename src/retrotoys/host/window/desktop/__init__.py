"""The window among others: its display, its frame and its place."""
