"""What damage does: Toughness, Soak, Shaken, Wounds, Fatigue, Incapacitation and injuries."""
