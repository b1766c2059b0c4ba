"""Ark Nova's boards, display and hand as item models."""
