"""These are the school's screens: its menu, the course, the drills and the chart."""
