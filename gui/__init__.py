"""The window and everything that draws."""
