"""The dice language at work: rolling a script, its odds, and how lucky a person has been."""
