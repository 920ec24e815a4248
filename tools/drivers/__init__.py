"""Works retrotoys from outside, for the tools and the tests."""
