"""Mouse gestures in, edits out."""
