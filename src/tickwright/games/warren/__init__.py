"""The Last Warren: stay one more tick, or run now?"""
