"""What a constructor asks of a grid: its measurements, whether it fills, why not, and what fits a slot."""
