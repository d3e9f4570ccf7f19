"""Makes clean lines and lists of whatever was pasted or saved."""
