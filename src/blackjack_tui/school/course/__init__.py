"""The course: lessons that lead from a first hand to an exam."""
