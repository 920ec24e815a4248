"""The programs that run on the PC."""
