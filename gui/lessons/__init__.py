"""Playing a lesson, in the window and as a deck."""
