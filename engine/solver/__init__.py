"""SMO for the hinge loss, and CCCP over it for the ramp loss."""
