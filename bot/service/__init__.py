"""Load, apply, save, render: the one path of every command and button."""
