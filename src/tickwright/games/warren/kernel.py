"""The ways from Python into the compiled rules. Each is compiled with all that it calls."""

from tickwright.games.warren.compiler.jit import Entry
from tickwright.games.warren.rules import days, ground, survey, tactics, tick

begin = Entry(days.begin)
chart = Entry(ground.chart)
obey = Entry(tick.obey)
take_survey = Entry(survey.take_survey)
decide = Entry(tactics.decide)
play_on = Entry(tactics.play_on)
