"""The user's own slides: collecting them in the strip, and presenting them live."""
