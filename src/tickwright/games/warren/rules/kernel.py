"""The ways from Python into the compiled rules. Each is compiled with all that it calls."""

from tickwright.games.warren.compiler.jit import Entry
from tickwright.games.warren.rules import days, legality, measures, retracing, tactics, tick
from tickwright.games.warren.rules.advice import forecast, survey
from tickwright.games.warren.rules.base import luck

roll_at_birth = Entry(luck.at_birth)
begin = Entry(days.begin)
obey = Entry(tick.obey)
refusal = Entry(legality.refusal)
list_orders = Entry(legality.list_orders)
retrace = Entry(retracing.retrace)
take_survey = Entry(survey.take_survey)
foresee = Entry(forecast.foresee)
measure = Entry(measures.measure)
fate = Entry(measures.fate)
decide = Entry(tactics.decide)
play_on = Entry(tactics.play_on)
rate = Entry(tactics.rate)
hideout = Entry(tactics.hideout)
