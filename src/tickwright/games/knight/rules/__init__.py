"""The rules. They read no clock but `board.now`, and know items only through `item.Item`."""
