"""What a rule works with: the move in progress, its events, and figures' numbers and names."""
