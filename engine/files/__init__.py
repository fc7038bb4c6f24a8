"""Reading and writing scenes and tables."""
