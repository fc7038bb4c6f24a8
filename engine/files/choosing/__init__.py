"""Which sheet, columns and classes a table means. selection.py is the way in."""
