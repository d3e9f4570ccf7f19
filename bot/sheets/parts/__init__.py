"""Readers of one part of a sheet, such as a weapon or a list of traits, whatever its source."""
