"""Views: each is one analysis with its drawing, its table and its sentence."""
