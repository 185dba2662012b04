"""What can drop: the items, and pools of them."""
