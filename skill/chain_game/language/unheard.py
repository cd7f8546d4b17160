"""What the ears give in place of words, so that she asks again."""

UNCLEAR = "(…)"  # somebody spoke, and could not be made out
DROWNED = "(……)"  # the room is too loud to tell
