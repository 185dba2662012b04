"""What the game is made of. To add a boon, a hunter, a kind of warren or a frame, add its entry."""
