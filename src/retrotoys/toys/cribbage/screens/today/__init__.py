"""The face of today, and the screens that the original never had."""
