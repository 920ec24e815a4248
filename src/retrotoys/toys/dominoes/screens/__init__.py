"""Everything that Dominoes draws."""
