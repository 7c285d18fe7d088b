"""Pictures of a grid, in text and in SVG."""
