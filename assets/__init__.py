"""Files that ship with the lab: its icon, lessons and translations."""
