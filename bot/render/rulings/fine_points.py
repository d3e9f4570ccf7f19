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
        "A turn that an early deal skips still counts for whatever lasts until that turn.",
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
        "A blast that drifts harms nobody until the GM uses `/damage`.",
    ),
    "Catching fire": ("Dousing and a torch need no roll to hit. A GM who wants one asks for it.",),
    "Tests and Tricks": (
        "A Test with a skill that neither edition lists is resisted with Smarts.",
        "The bonus from a Test of Wills lasts until it is used, another is won, or the fight ends.",
    ),
    "Support": (
        "Help with Strength has no limit. Help is good for one roll, and lapses at the end of the "
        "ally's turn, or between fights when time passes.",
    ),
    "Grappling": (
        "An escape is opposed if a figure has the hold, and that figure resists with the better of "
        "the same traits. In Adventure Edition an Entangled foe can be crushed too.",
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
}
