"""The files of Dominoes: their formats, and keeping them on the disk."""
