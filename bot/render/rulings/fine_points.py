"""How the bot settles the small points that the books leave open, by the topic that they are of."""

FINE_POINTS = {
    "Trait rolls": (
        "A roll on your own turn, or between fights, is an action, so penalties for several "
        "actions and for running count. At any other time, or while you cannot act, it is free.",
        "Dice for hours of unconsciousness, for tables and for running never ace.",
    ),
    "Action cards": (
        "Hesitant works in both editions, if a sheet or the GM names it.",
        "A hidden figure's card passes unseen, and the GM may have it act at any time.",
        "A turn that an early deal skips still counts for whatever lasts until that turn. Bleeding "
        "Out, Stunned, fire, hazards, powers and a chase's Complication are rolled at the deal. "
        "Shaken is left to `/unshake`.",
        "A Tactician's Joker earns its Bennies when it is given. Extras who follow a Wild Card "
        "cannot be given a card.",
    ),
    "Attacks": (
        "Cover, lying prone and Adventure Edition's Dodge do not add up: the best counts.",
        "In Explorer's Edition, Size 4 is Large, 8 is Huge and −2 is Small, unless the stat block "
        "says which.",
        "A fallen Extra can be attacked only if it regenerates.",
    ),
    "Wild Attack": (
        "In Adventure Edition one Wild Attack makes the rest of that turn's Fighting wild too, so "
        "no Desperate Attack can follow it.",
    ),
    "Called shots": (
        "A shot to the guts is one to the vitals. `face` and `armor gap` ignore all Armor.",
    ),
    "Multi-actions": (
        "In a dealt fight, an action beyond those declared draws a warning, with a button that "
        "puts the penalty on the turn's rolls. `strict_actions` refuses it instead.",
        "Free attacks are not counted, and Two-Fisted's attack with each hand counts as one.",
        "An action that takes the whole turn is refused after another action. Taken out of turn, "
        "it stands for the figure's turn in this round.",
    ),
    "Templates": (
        "A template ignores cover, Size and Dodge, and cannot be a called shot.",
        "In an opposed Cone a tie does not get clear, and the Shooting roll need not reach 4.",
        "With no map, a blast that drifts harms nobody until the GM says who is under it. They "
        "get no roll to evade. One that is too close to drift an inch catches those it was "
        "aimed at.",
    ),
    "Catching fire": ("Dousing and a torch need no roll to hit. A GM who wants one asks for it.",),
    "Tests and Tricks": (
        "A Test with a skill that neither edition lists is resisted with Smarts.",
        "The bonus from a Test of Wills lasts until it is used, another is won, or the fight ends.",
        "Provoke works once a round. Bolster helps the first ally in need, Wild Cards first.",
    ),
    "Support": (
        "Help with Strength has no limit. Help is good for one roll, and lapses at the end of the "
        "ally's turn, or between fights when time passes.",
    ),
    "Grappling": (
        "An escape is opposed if a figure has the hold, and that figure resists with the better of "
        "the same traits. In Adventure Edition an Entangled foe can be crushed too.",
        "A crush deals Strength damage. Explorer's first opposes Strength or Agility, and adds a "
        "d6 for a raise. A hold ends when either figure falls.",
        "Explorer's escapes by Strength or Agility. Adventure uses Athletics, or Strength at −2, "
        "and without a raise the Bound are still Entangled. Whoever keeps a foe Bound is "
        "Vulnerable.",
    ),
    "Injury Table": (
        "An injury lies over the sheet and never edits it, so Battered lowers Toughness with Vigor "
        "and both come back. One step down from d12+2 is d12+1.",
        "The right arm is the main one. With it injured, attacks are off-hand.",
    ),
    "Invulnerability": (
        "Only a wording that is certain is applied. A sheet lists the rest as yours to apply.",
        "A blade or a bite only carries its poison, and still cuts one who is immune to poison.",
    ),
    "Charge In": ("Used without an All-Out Move before it, it rolls no run die.",),
    "Hold": (
        "A free attack or a Soak leaves the Hold. One who loses an interrupt goes straight after "
        "the other. It is too late to interrupt once all who are up have acted.",
        "A shared card cannot Hold once a Wild Card on it, or all its Extras, have acted. The GM "
        "may overrule this by typing the command, but not by a button.",
    ),
    "Incapacitation": (
        "A new roll for one who is already down can keep or worsen his state, and never improves "
        "it.",
    ),
    "Damage": (
        "An outcome given to `/damage`, such as `2 wounds`, ignores Armor and defences. Hardy, "
        "Unstoppable and the Wound Cap still count. `shaken` wounds one who is Shaken.",
    ),
    "Soak": (
        "Only the figure that was hit waits, and further hits on it queue. A Wound from a "
        "critical failure in healing cannot be Soaked, and does not Shake.",
    ),
    "Opposed rolls": (
        "Extras with one name, die and set of modifiers make one group roll, with a Wild Die. "
        "One roll stands against every foe who is named.",
        "Unless `resist` says otherwise, Notice meets Stealth and Thievery, Stealth meets "
        "Notice, Smarts meets Taunt, and Spirit meets Intimidation and Persuasion. Any other "
        "trait meets itself.",
    ),
    "Fear": (
        "Against gore, Explorer's rolls Vigor or tires until the fight ends, and a 1 on the "
        "trait die goes to the table. Adventure always tires, and a critical failure goes to the "
        "table.",
        "A creature's **Fear check** button comes once a fight for each kind, and lapses after "
        "the next round. A hidden creature brings none.",
    ),
    "Shields": ("It gives no cover while its bearer's last weapon took two hands.",),
    "Worn Armor": (
        "Where no Armor is printed, the best layer on the torso counts. In Adventure Edition a "
        "second adds half its Armor, and raises the heavier one's Minimum Strength a step.",
        "Whatever is shot is a bullet, unless it is from a bow, a sling, a power, a template or "
        "an energy weapon.",
    ),
    "Weapons": ("A printed Unarmed or Claws die is taken to count Brawler and Martial Artist.",),
    "Grenades": (
        "A stun grenade calls for Vigor, at −2 after a raise, as a creature's Stun does.",
    ),
    "Coloured Bennies": (
        "A gift keeps its colour. An undone draw comes out the same from the same pot.",
    ),
    "Maintaining powers": ("A power is maintained once it is past its first duration.",),
    "Natural healing": (
        "In Adventure Edition the Undead and Constructs have none without Slow Regeneration. "
        "A Construct's Repair takes an hour a Wound, and the healing power works on both.",
        "The count starts from the oldest Wound. `/heal` with `how:natural` rolls now, and "
        "starts it again.",
    ),
    "High Altitude": ("Hours left over count toward the next climb, if that comes within a day.",),
    "Hunger and thirst": (
        "They stay hungry until they forage, or time passes with `fed:true`. A day or more "
        "includes meals unless the GM says otherwise.",
    ),
    "Time": (
        "Treatment does not move the clock, since several healers may work at once. With an army "
        "the clock stops early, and says how much time is left.",
    ),
    "Hazards": (
        "Given no time, a slow hazard is played to its next roll, unless cards are dealt. One "
        "that counts in rounds ends with the fight. Time in a hazard is no rest, except in "
        "hunger and thirst.",
        "The Aquatic never drown. Leave out with `who` any other creature that needs no air, "
        "food or sleep.",
        "`/heal` takes the dying first, then the drowned, the poisoned, a lethal disease, "
        "Wounds, bruises, and last a disease's Fatigue.",
    ),
    "Dramatic Tasks": (
        "A hero rolls once a round, or once for each action declared. For Work the Room and "
        "Inspire, give a Complication's penalty in `mod`.",
    ),
    "Social Conflict": (
        "Any hero may speak in a round. `subject` caps each speaker's die at a specialist's skill.",
    ),
    "Chases": (
        "A rider whose mount is no figure counts as Pace 12. One who boards or leaves a vehicle "
        "keeps the old Action Card until the round ends.",
        "A hidden party is not on the row, and counts for nobody's speed or Flee.",
    ),
    "Chase maneuvers": ("The Shaken may still make the free ones.",),
    "Surrender": (
        "The captors are whoever last attacked the unit, unless others are named. If only some "
        "give up, they become a unit of their own. Those who are refused stay broken.",
    ),
    "Prisoners": (
        "All prisoners on one card are counted together. Every standing captor is a guard until "
        "the GM names fewer, and guards may still fight.",
    ),
    "Formed units": (
        "It reloads as its turn ends, unless it fired, fought, was broken or spent the turn "
        "rallying. Half Pace is not rounded.",
    ),
    "Irregular units": (
        "The Shaken count toward a cell's three, but one must be fit to shoot. Regrouping takes "
        "no action, but a new cell cannot fire if any of it has fired or hurried.",
    ),
}

_SWAYED = (
    "The Extra keeps its side, and its Bennies are the GM's. A Wild Card, a unit's trooper and a "
    "foe with hidden numbers stay with whoever runs them."
)
_LIT = (
    "On a map it stays where it was cast, unless it is mobile or is Explorer's. Otherwise it "
    "goes with its targets. A light that is typed in `situation` wins."
)

OF_POWERS = {
    "Banish": ("It leaves after any Soak, and a hero is benched."),
    "Barrier": ("Name its squares as in `target:E1:E5`. The GM rules on breaking it."),
    "Beast Friend": f"{_SWAYED} The bot does not check that a beast is an animal.",
    "Puppet": _SWAYED,
    "Damage Field": (
        "With no map there is a button for each figure that its bearer has fought, and `/power "
        "use` names any other."
    ),
    "Dispel": (
        "Its target bears or cast the power, and that power's caster resists. `on` names the "
        "power, which is otherwise the other side's newest."
    ),
    "Environmental Protection": (
        "It spares the rolls for that hazard, and `thin air` those for High Altitude."
    ),
    "Havoc": (
        "The roll comes before the Distracted. On a map, a victim whom something stops takes "
        "2d4. Without one, that damage is the GM's. A rider and a mount each roll, and either "
        "is thrown alone, which ends the ride."
    ),
    "Light": _LIT,
    "Darkness": _LIT,
    "Shape Change": (
        "The mind, Edges, powers and Wounds stay, and gear is gone for the while. No borrowed "
        "Size adds Wounds."
    ),
    "Sloth": ("With no map, only a run counts as the action of moving."),
    "Smite": (
        "`on` names the weapon, which is otherwise the one last used. It does not become magic: "
        "give the attack `kind:magic` if your table plays it so."
    ),
    "Teleport": (
        "On a map, add a square to the targets, as in `Ana, Bo, C4`. Without a raise that it "
        "needs, it goes part of the way."
    ),
    "Warrior's Gift": (
        "`on` names any Edge that the bot applies. It does not check that this is a Combat Edge."
    ),
    "Zombie": (
        "A fallen Extra or a dead Wild Card rises once, and keeps its Agility, Strength, Vigor, "
        "Size, Armor and weapons. With no target, an ordinary corpse rises."
    ),
}
"""By the name of a built-in power."""
