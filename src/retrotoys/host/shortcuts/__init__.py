"""Desktop icons for the current user."""
