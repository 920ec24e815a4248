"""Measures time, memory, sound and light, for the benchmarks."""
