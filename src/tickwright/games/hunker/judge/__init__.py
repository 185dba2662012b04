"""The built-in Adjudicator, which needs no model."""
