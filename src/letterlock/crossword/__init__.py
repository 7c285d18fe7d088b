"""Crossword grids and their fills."""
