"""What any toy may use. The names in docs/writing-a-toy.md are public; the rest are internal."""
