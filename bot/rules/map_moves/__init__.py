"""Moving on the map: choosing a route, walking it past foes, and attacking at its end."""
