"""The mathematics of the lab. Nothing here imports Qt."""
