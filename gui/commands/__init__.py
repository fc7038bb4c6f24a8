"""What the menus and the toolbar do, one file for each group of actions."""
