"""What the lab holds: the document, what is shown of it, and the threads that solve it."""
