from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.school.drills import drill_named
from blackjack_tui.school.drills.drill import DrillSettings
from blackjack_tui.school.school import School
from blackjack_tui.store.database import Database


def open_drill(name, rules, school=None, seed=1, **settings):
    school = school or school_in(Database())
    return drill_named(name).drill(school, rules, DrillSettings(seed=seed, **settings))


def school_in(database):
    return School(database, Calculator())


def status(name, school, rules):
    """The words, and whether the drill is mastered."""
    return drill_named(name).drill.status(school, rules)[:2]
