"""What the Lab page keeps and runs: presets, tries, and studies in a process of their own."""
