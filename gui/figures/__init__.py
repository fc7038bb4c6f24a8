"""Drawings are frozen values; figures paint them, in the window and in every export."""
