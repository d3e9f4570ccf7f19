"""The colours of every picture's paper and lettering, which suit Discord's dark theme."""

PAPER, TEXT, FAINT = "#1e1f24", "#f2f3f5", "#b5bac1"
