"""Starting a fight, and finding the heroes, foes and units that are brought to it."""
