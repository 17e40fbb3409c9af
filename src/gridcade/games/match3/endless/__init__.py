"""The endless road: each level after the campaign, made from its number alone.

`drawing` gives a level its board and goals, and `survey` sets its limit and stars by bot games.

Everything in this package is frozen. Codes and links name a level by its number, so any change to
what a number gives, even by one more shape in a list, would give other players another board. That
is why the survey has a bot of its own: the coach may improve. The tests pin what it makes.
"""
