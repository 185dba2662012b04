"""People's replays as rows beside a bot's, where the two differ, and fitting a bot to them."""
