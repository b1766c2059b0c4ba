"""What a screen reader is told. None of it is worked out unless one is listening."""
