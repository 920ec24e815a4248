"""All that Cribbage Squares draws. Nothing here waits for a key."""
