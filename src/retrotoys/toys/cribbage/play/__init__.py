"""The flow of Cribbage Squares: its questions, turns and endings."""
