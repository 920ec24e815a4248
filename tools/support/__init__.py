"""What the commands in tools/ share, with each other and with the tests."""
