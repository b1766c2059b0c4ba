"""Ark Nova's pieces as `Art` values. They draw what they are given and know no state."""
