"""The scorekeeper's printable sheets, and what every sheet is drawn with."""
