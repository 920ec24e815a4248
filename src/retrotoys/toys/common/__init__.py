"""What more than one toy needs."""
