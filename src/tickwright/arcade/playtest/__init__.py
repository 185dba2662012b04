"""What a public playtest tells its designer: who left, when and why. docs/playtest.md defines the figures."""
