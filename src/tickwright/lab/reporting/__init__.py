"""The balance report: what it gathers, and the one page that shows it."""
