"""Tommy's Dominoes (1987), reconstructed from its manual."""
