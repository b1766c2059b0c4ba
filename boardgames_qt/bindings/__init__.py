"""Qt models over the running match."""
