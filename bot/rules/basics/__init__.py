"""What every rule is built from: records, dice, cards, sheets, settings and refusals."""
