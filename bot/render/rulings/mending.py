"""What `/rule` says about changing a roll after it has been made."""

from bot.render.rulings.shape import Ruling

RULINGS = (
    Ruling(
        "Adjust",
        (
            "The move is played again with the same dice. Any new dice that it needs are rolled "
            "once and kept, so going back and forth never rerolls.",
            "`mod` goes to the figure's first roll in the move, and `damage` to all that it "
            "dealt. Adjustments add up.",
            "An item of `situation` replaces any on the same matter, and `no cover` or `no dim` "
            "takes one away. A change of trait or die needs the GM's undo.",
            "A player waits for the GM's **Allow** to add a choice that belongs before the roll, "
            "such as a maneuver or a called shot, or to adjust against hidden numbers.",
            "Adjusting a Fear check leaves its roll on the Fear table as it was.",
            "Where the bot played several turns in one reply, only the last can be mended, and "
            "by no `situation`.",
        ),
        also=("mending", "forgotten modifier"),
    ),
    Ruling(
        "Open rolls",
        (
            "A roll can be mended until its figure chooses to roll again, or more than 20 moves "
            "have followed. Resisting, Soaking, recovering and answering the GM are no choice.",
            "A command that made some hundreds of rolls cannot be mended. The GM can undo it.",
            "The bot replays each later move with its recorded dice. If one would come out "
            "differently, the mend is refused and names it. Nothing is spent, and the new dice "
            "wait for the next try.",
            "At a very crowded table a roll may close sooner.",
            "A roll in a scene can be mended even after the scene has ended, and the outcome is "
            "worked out again.",
        ),
    ),
    Ruling(
        "Free rerolls",
        (
            "An Edge's free reroll works as a Benny does, once for a roll, before or after any "
            "Bennies. It gains nothing from Elan.",
        ),
    ),
    Ruling(
        "Circumstances",
        (
            "A bonus that depends on something that the bot cannot know, such as being in the "
            "wild, is never added unasked. It is named under a roll that it would change, and "
            "**Adjust** adds it.",
            "It then counts for all that the figure does in that move. The situation `no "
            "Woodsman` takes such a bonus back.",
            "The bot tries six such bonuses at most, and fewer for a very large move. Where "
            "secrets have a part in the move, only the GM is told.",
        ),
    ),
)
