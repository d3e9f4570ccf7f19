"""The geometry of the battlefield. Every function here only reads."""
