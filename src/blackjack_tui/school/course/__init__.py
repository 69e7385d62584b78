"""The course is a row of lessons that leads from a first hand to an exam."""
