"""A castaway builds a raft before the tide, in their own words. A judge rules on each idea."""
