"""The size and colours that every chart shares."""

WIDTH = 900
MARGIN = 32
GRID = "#3a3d45"
# They differ in lightness, for the colour-blind.
RED, GREY, BLUE, GREEN, YELLOW = "#f0564f", "#686e7a", "#4c9be8", "#6fdcb8", "#ffe28a"
