"""The flow of Dominoes: questions, turns and endings."""
