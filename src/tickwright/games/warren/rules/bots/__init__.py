"""The rule bots' choices, which are compiled with the rules."""
