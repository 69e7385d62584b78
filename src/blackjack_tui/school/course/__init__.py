"""The course. Home shows `standing` in its first frame, so nothing heavy is imported here."""

from blackjack_tui.school.course.progress import standing

__all__ = ["standing"]
