"""The chart and the drills."""
