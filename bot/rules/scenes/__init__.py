"""What every kind of scene shares, and each kind but the chase. `scene_running` runs them."""
