"""Questions about a scene, one file for each."""
