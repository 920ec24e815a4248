"""Puts a PC together with a toy and a host. It knows a game only through the catalogue."""
