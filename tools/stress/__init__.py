"""Random input, damage and kills, and what must survive them."""
