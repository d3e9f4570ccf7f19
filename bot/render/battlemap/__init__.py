"""The map as a picture, in characters and in words. All three are made from a `Board`."""
