"""What `/rule` says about play on a map."""

from bot.render.rulings.shape import Ruling, either

RULINGS = (
    Ruling(
        "Movement",
        (
            'A step is 1", a diagonal 1½", and a step into Difficult Ground twice that. Standing '
            'up costs 2". A move may be split around an action, and before the first deal it '
            "has no limit.",
            either(
                "Prisoners and the Shaken move at half Pace.",
                "Prisoners move at half Pace.",
            ),
            "Walls, shut doors and standing foes are in the way. Nobody cuts a wall's corner or "
            "stops on another's square.",
            "Size 4 fills 2 squares each way, Size 8 fills 3 and Size 12 fills 4, and each needs "
            "a gap as wide. A rider shares the mount's square and Pace.",
            "A flier uses its better Pace and ignores Difficult Ground. One who is `aloft` "
            "passes over those on the ground, and is adjacent to none of them. Walls still stop "
            "it.",
            "A push goes straight away until a wall or a figure stops it, and draws no free "
            "attack.",
            "Height, climbing, swimming, burrowing and light sources are the GM's.",
        ),
        also=("pace", "difficult ground", "diagonals", "map", "maps"),
    ),
    Ruling(
        "Fog and hidden foes",
        (
            'Under fog, players see the squares that the party has had in sight, out to 24", and '
            "cannot walk beyond them. Before the cards are dealt, a walk stops on seeing a foe.",
            "A foe that is added in the fog, between fights or `at` a square, is secret and draws "
            "no card until the party sees it or another on its card. A unit is never added so.",
            "A `hidden` figure stays unseen even in plain sight, until it acts, is walked into or "
            "is revealed. It draws a card, but its turn is not called.",
            "When a fight ends, foes who are out of sight stay on the map, except units. They "
            "leave when the map is put away.",
        ),
        also=("fog", "hidden", "dungeon", "exploring", "wandering monsters"),
    ),
    Ruling(
        "Doors and traps",
        (
            "Anyone beside a door may open or shut it freely. A lock is the GM's: ask for a roll "
            "before the door is opened.",
            "One who can neither move nor act, such as the Stunned or the Bound, cannot use one.",
            "The first of the party to step on a marked trap stops there, and the mark is used up. "
            "One who is aloft passes over, and so do foes. To lift a trap, mark it `clear`.",
            "The GM may ask for a roll to spot or disarm it, or spring it. Its victim then rolls "
            "Agility at −2, and on a failure takes the damage, the fall or the poison.",
            "These four traps are the bot's own. For another, use `/damage` or `/gm hazard`.",
        ),
        also=("doors", "traps", "locks", "lockpicking", "pit"),
    ),
    Ruling(
        "Measuring",
        (
            "On a map, range is from centre to centre, and any part of an inch counts whole. A "
            "weapon with no printed range is at short range.",
            "Squares that touch, even at a corner, are adjacent unless a wall is wholly between. "
            "A weapon's Reach adds squares, if its user is strong enough for it.",
            either(
                "",
                "Size 4 has Reach 1, Size 8 has 2 and Size 12 has 3, unless its weapon has more.",
            ),
            "A wall that hides a quarter of the target is light cover, half is medium, three "
            "quarters heavy, and all but a sliver near total. A cover square counts unless it is "
            "beside the shooter. Figures give no cover.",
            "A target wholly on dark squares is in the Dark, unless the scene is darker.",
            "Gang up counts the attacker's side next to the target, but not the Stunned, "
            "prisoners, mounts or hidden figures.",
            either("", "Each of the defender's allies who is next to both cancels one."),
            "Whatever is done by hand, such as a grapple or first aid, needs its target in reach.",
        ),
        also=("reach", "adjacent", "line of sight"),
    ),
    Ruling(
        "Templates on a map",
        (
            'Bursts are 2", 4" and 6" across. A Cone is 9" long from the attacker\'s base and 3" '
            "wide at its end.",
            "A template catches each round base that it overlaps, friends and fliers too, and "
            "stops at walls.",
            "Aim it at a figure, a square or a block such as `C4:D5`. Aimed at a group, it goes "
            "where it catches the most. A list of names is taken as it is.",
            "A Sweep, suppressive fire, Rabble-Rouser and a Stomp find their victims in the same "
            "way.",
            "A burst that misses drifts toward its hour on the clock, with 12 at the top. It "
            "stops at a wall or the edge, and hurts whoever is there.",
            "A hidden figure suffers like any other, and only the GM is told.",
        ),
        also=("bursts", "drift"),
    ),
    Ruling(
        "Units on a map",
        (
            "All of a unit take the same step, with a leader who is on their card. One whose "
            "place is blocked gets as near to it as he can.",
            "Stragglers are named after each move, but carry no penalty. Moving to `close ranks` "
            "brings them in.",
            "Each shot has its own range, cover and light. One who has no shot, or has a foe "
            "next to his musket, does not fire.",
            "Command steadies a unit while any of it is in the leader's range.",
            "A retreat is made at once. It stops at the map's edge, and draws free attacks.",
            'After every move, each broken figure counts the unshaken within 8" of itself for '
            "surrender. With no friend near, one enemy is enough. Hidden figures count for "
            "neither side.",
        ),
        also=("cohesion",),
    ),
)
