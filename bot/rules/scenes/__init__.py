"""What every kind of scene shares, and each kind but the chase. `staging` runs them."""
