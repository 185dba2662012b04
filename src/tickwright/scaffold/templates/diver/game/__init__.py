"""A pearl diver with one breath: one more oyster, or up now?"""
