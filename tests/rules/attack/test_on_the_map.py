"""Attacks, and what else needs nearness, between figures on a map."""

import pytest
from msgspec.structs import replace

from bot.render.audience import Audience
from bot.render.controls.panel import prospects
from bot.render.story import WORDS
from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import AttackFact, Drifted
from bot.rules.attack.heading import Attacked
from bot.rules.attack.preview import PreviewAttack, Previewed
from bot.rules.basics.refusal import Refusal
from bot.rules.content.hooks import Hook
from bot.rules.damage.resolve import Damaged
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Contested
from bot.rules.engine.leadership import led
from bot.rules.engine.objections import Objection, OutOfReach
from bot.rules.engine.view import View
from bot.rules.field.fog import looked_from, watched_by
from bot.rules.options.outlook import Outlook
from bot.rules.options.questions import questions
from bot.rules.powers.casting import CastPower
from bot.rules.powers.heal_command import Treat
from bot.rules.state.figure import PARTY
from bot.rules.state.turn import Action
from tests.rules.attack.duel import EDITIONS, PISTOL, RIFLE, SWORD, Duel
from tests.rules.attack.mapped import lay_out, paint
from tests.rules.tabletop import ANA, GM

ANYWAY = replace(GM, overrules=True)
GRENADE = "Grenade (5/10/20, 3d6, Medium Burst Template)"
FLAME = "Flamer (Cone Template, 2d6)"
MISS = "2 2"


def duel(places, *details, walls=(), **options):
    return lay_out(Duel(*details, **options), places, walls=walls)


def hurt(top):
    return [event.who.name for event in top.told(Damaged)]


def heard(top):
    return Audience(words=WORDS).tell(top.play.events, in_full=True)


@pytest.mark.parametrize(
    "square, mods",
    [("M1", {}), ("M2", {'Medium range (13")': -2}), ("Z1", {'Long range (25")': -4})],
)
def test_the_band_is_measured_with_a_ruler(square, mods):
    top = duel(f"Ana A1, Orc {square}", weapon=PISTOL)
    top.do(Attack("Orc"), MISS)
    assert top.mods == mods


def test_what_is_typed_wins_and_a_figure_off_the_map_plays_as_before():
    top = duel("Ana A1, Orc 1 Z1", weapon=PISTOL, orcs=2)
    paint(top, "cover", "Y1")
    paint(top, "dark", "Z1")
    for target, situation, mods in [
        ("Orc 1", None, {'Long range (25")': -4, "Medium cover": -2, "Dark": -2}),
        (
            "Orc 1",
            "medium range, light cover, dim",
            {"Medium range": -2, "Light cover": -1, "Dim": -1},
        ),
        ("Orc 1", "no cover, bright", {'Long range (25")': -4}),
        ("Orc 2", None, {}),
    ]:
        (plan,) = Outlook(View(top.table, GM), Attack(target, situation=situation)).plans
        assert {mod.cause: mod.amount for mod in plan.roll.mods} == mods


@pytest.mark.parametrize("edition, cause", [("explorer", 'reaches 12"\\.$'), ("swade", "Aim")])
def test_a_shot_beyond_long_range_is_for_the_gm_to_allow(edition, cause):
    top = duel("Ana A1, Orc P1", edition, "Derringer (3/6/12, 2d6)")
    with pytest.raises(Objection, match=cause):
        top.do(Attack("Orc"))
    top.do(Attack("Orc"), MISS, by=ANYWAY)
    assert top.mods == {"Long range": -4}


def test_a_weapon_of_unknown_range_says_so():
    top = duel("Ana A1, Orc P1")
    top.do(Attack("Orc", weapon="2d6"), MISS)
    assert top.mods == {} and top.told(AttackFact.RANGE_UNKNOWN)[0].number == 15


def test_a_wall_stops_a_shot_unless_its_cover_is_typed():
    top = duel("Ana A3, Orc H3", weapon=PISTOL, walls=[((4, 0), (4, 9))])
    with pytest.raises(Objection, match="A wall hides Orc from Ana"):
        top.do(Attack("Orc"))
    top.do(Attack("Orc", situation="heavy cover"), MISS)
    assert top.mods == {"Heavy cover": -4}


def test_a_shotgun_loses_a_die_at_each_band():
    top = duel("Ana A1, Orc P1", weapon="Shotgun (12/24/48, 1-3d6)")
    top.do(Attack("Orc"), "4 2 5 3")
    assert top.damage == [8]


@pytest.mark.parametrize("square, mods", [("C3", {}), ("D1", {"Prone target": -2})])
def test_lying_prone_is_cover_from_three_inches(square, mods):
    top = duel(f"Ana A1, Orc {square}", weapon=PISTOL)
    top.mark("Orc", "prone")
    top.do(Attack("Orc"), MISS)
    assert top.mods == mods


def test_shooting_in_melee_is_against_parry_and_only_with_a_pistol():
    top = duel("Ana A1, Orc 1 B2, Orc 2 H1", "swade", f"{PISTOL}, {RIFLE}", orcs=2)
    for target in ("Orc 1", "Orc 2"):
        with pytest.raises(Objection, match=r"pistol-sized.*Orc 1 is next to Ana"):
            top.do(Attack(target, weapon="Rifle"))
    top.do(Attack("Orc 1", weapon="Pistol"), "5 2")
    assert top.results == [("Orc 1", 5, 6, 0)] and "Vulnerable" not in top.stats("Ana").conditions
    top.do(Attack("Orc 2", weapon="Pistol"), MISS)
    assert "Vulnerable" in top.stats("Ana").conditions


@pytest.mark.parametrize(
    "edition, weapon, size, farthest",
    [
        ("explorer", SWORD, 0, "B2"),
        ("explorer", "Pike (Str+d8, Reach 2)", 0, "D4"),
        ("explorer", "Maul (Str+d12, Reach 2)", 0, "B2"),
        ("swade", SWORD, 4, "D4"),
        ("explorer", SWORD, 4, "C3"),
    ],
)
def test_how_far_a_blow_reaches(edition, weapon, size, farthest):
    top = duel(f"Ana A1, Orc {farthest}", edition, weapon)
    top["Ana"].sheet = replace(top["Ana"].sheet, size=size)
    top.do(Attack("Orc"), MISS)
    top["Orc"].at = top["Orc"].at._replace(column=top["Orc"].at.column + 1)
    with pytest.raises(OutOfReach):
        top.do(Attack("Orc"))
    top.do(Attack("Orc", situation="adjacent"), MISS)


@pytest.mark.parametrize("square, weapon", [("B1", "Sword"), ("E1", None), ("K1", "Pistol")])
def test_a_swordsman_shoots_only_at_a_foe_he_cannot_walk_to(square, weapon):
    top = duel(f"Ana A1, Orc {square}", weapon=f"{SWORD}, {PISTOL}")
    outlook = Outlook(View(top.table, ANA), Attack("Orc"))
    assert [plan.wielded.weapon.name for plan in outlook.plans] == [weapon] * bool(weapon)
    assert isinstance(outlook.refusal, OutOfReach) == (weapon is None)


def test_a_rider_keeps_his_sword_for_a_foe_that_his_mount_can_get_to():
    top = Duel(weapon=f"{SWORD}, {PISTOL}")
    top.add("Horse", side=top["Ana"].side, pace=10)
    top.do(TakeAction(Action.MOUNT, "Ana", "Horse"))
    lay_out(top, "Ana A1, Horse A1, Orc K1")
    assert isinstance(Outlook(View(top.table, ANA), Attack("Orc")).refusal, OutOfReach)


@pytest.mark.parametrize(
    "edition, mods",
    [("explorer", {"Gang up (Bo, Cy)": 2}), ("swade", {"Gang up (Bo, Cy; less Orc 2)": 1})],
)
def test_gang_up_names_who_was_counted(edition, mods):
    top = Duel(edition, orcs=3)
    for name in ("Bo", "Cy", "Di", "Ed", "Spy"):
        top.add(name, side=PARTY, hidden=name == "Spy", shaken=name == "Cy")
    top.mark("Di", "stunned")
    lay_out(top, "Ana B3, Orc 1 C3, Bo D3, Cy D4, Di D2, Ed E3, Spy C4, Orc 2 B2, Orc 3 E4")
    top.do(Attack("Orc 1"), MISS)
    assert top.mods == mods


def test_each_of_a_group_strikes_a_foe_that_it_can_reach():
    top = Duel(orcs=3)
    top.hero("Bo", "fighting d8")
    lay_out(top, "Ana A1, Bo K1, Orc 1 L1, Orc 2 B1, Orc 3 F9")
    top.do(Attack("Ana, Bo", "Orc 1-3"), "2 2")
    assert [name for name, *_ in top.results] == ["Bo", "Ana"]
    assert [who.name for who in top.told(AttackFact.TOO_FAR)[0].group] == ["Orc 3"]


def test_counterattack_is_offered_only_within_reach():
    for square, offered in (("B1", True), ("C1", False)):
        top = Duel("swade", "Spear (Str+d6, Reach 1)", orcs=0)
        top.foe("Orc", edges="Counterattack")
        lay_out(top, f"Ana A1, Orc {square}").do(Attack("Orc"), MISS)
        assert any(each.kind is Choice.FREE_ATTACK for each in top.play.offers) == offered


def test_sweep_finds_everyone_adjacent_unless_they_are_listed():
    for target, names in (
        ("Orc 1", ["Orc 1", "Orc 2", "Bo"]),
        ("Orc 1, Orc 3", ["Orc 1", "Orc 3"]),
    ):
        top = Duel(edges="Sweep", orcs=3)
        top.hero("Bo", "fighting d8")
        lay_out(top, "Ana B2, Orc 1 C2, Orc 2 A1, Orc 3 D2, Bo B3")
        top.do(Attack(target, edge="sweep"), MISS)
        assert [name for name, *_ in top.results] == names


def blast(edition="explorer", weapon=GRENADE, **options):
    top = Duel(edition, weapon, orcs=3, **options)
    top.add("Bo", side=PARTY, toughness=9)
    return lay_out(top, "Ana A5, Orc 1 I5, Orc 2 K5, Orc 3 L5, Bo I6")


def test_a_blast_catches_whoever_it_touches_friends_too():
    top = blast(weapon="Mortar (5/10/20, 2d6, Medium Burst Template)")
    top.do(Attack("Orc 1"), "6 2" + " 1 2" * 3)
    assert hurt(top) == ["Orc 1", "Bo", "Orc 2"] and top.mods == {'Medium range (8")': -2}
    assert top.table.field.area.origin == (8.5, 4.5)


def test_a_missed_blast_lands_on_whoever_is_there_and_stops_at_a_wall():
    mortar = "Mortar (5/10/20, 2d6, Medium Burst Template)"
    top = blast(weapon=mortar)
    top.do(Attack("Orc 1"), "2 2 5 3" + " 1 2" * 2)
    (drift,) = top.told(Drifted)
    assert (drift.inches, drift.square, hurt(top)) == (4, "M5", ["Orc 3", "Orc 2"])

    top = blast(weapon=mortar)
    paint(top, "wall", "J1:J9")
    top.do(Attack("Orc 1"), "2 2 5 3" + " 1 2" * 2)
    assert (top.told(Drifted)[0].square, hurt(top)) == ("I5", ["Orc 1", "Bo"])


def test_a_square_is_a_target_for_a_template_and_a_figures_name_wins():
    top = blast(weapon=f"Mortar (5/10/20, 2d6, Small Burst Template), {SWORD}")
    top.do(Attack("C9", weapon="Mortar"), "5 2")
    assert heard(top)[0] == "**Ana attacks C9: no hits**"
    with pytest.raises(Refusal, match="A square is a target only for a template"):
        top.do(Attack("C9", weapon="Sword"))
    top.foe("C9")
    lay_out(top, "C9 E1").do(Attack("C9", weapon="Mortar"), "7 2 1 2")
    assert hurt(top) == ["C9"]


@pytest.mark.parametrize(
    "template, names", [(None, ["Orc 1", "Bo"]), ("stream", ["Orc 1", "Orc 2", "Orc 3"])]
)
def test_a_cone_is_short_and_wide_and_a_stream_long_and_narrow(template, names):
    top = blast("swade", FLAME)
    top["Orc 2"].at = top["Orc 2"].at._replace(column=12)
    (plan,) = Outlook(View(top.table, GM), Attack("Orc 1", template=template)).plans
    assert sorted(each.target.name for each in plan.target_plans) == sorted(names)


def test_suppressive_fire_gives_each_its_own_cover():
    top = blast("swade", RIFLE)
    paint(top, "cover", "J5")
    (plan,) = Outlook(View(top.table, GM), Attack("Orc 1", situation="suppressive fire")).plans
    covers = {each.target.name: sum(m.amount for m in each.mods) for each in plan.target_plans}
    assert covers == {"Orc 1": 0, "Bo": 0, "Orc 2": -4}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    "move, dice, more",
    [
        (Attack("Orc", edge="sweep"), "8 2 2 1 1", " 1 1"),
        (Attack("Orc", weapon="Mortar"), "5 2 1 1 1 1", " 1 1"),
        (Attack("Orc", weapon="Sword"), MISS, ""),
    ],
)
@pytest.mark.parametrize("numbers", [{"parry": 6, "toughness": 8}, None])
def test_a_hidden_figure_leaves_no_trace(edition, move, dice, more, numbers):
    def seen(square, faces):
        top = Duel(edition, f"{SWORD}, Mortar (5/10/20, 2d6, Small Burst Template)", "Sweep")
        lurker = top.foe("Lurker", hidden=True, card_group=99)
        if numbers is None:
            lurker.sheet = replace(
                lurker.sheet, attributes={}, skills={}, parry=None, toughness=None
            )
        lay_out(top, f"Ana B2, Orc C2, Lurker {square}")["Ana"].bennies = 1
        view = View(top.table, ANA)
        shown = prospects(view, Outlook(view, move)), questions(view, move)[1][1].answers
        top.do(PreviewAttack(move), by=ANA)
        odds = heard(top)
        top.do(move, faces, by=ANA)
        rerolls = [each.what for each in top.play.retakes if not each.who.hidden]
        return shown, odds, heard(top), rerolls, "Lurker" in hurt(top)

    *near, struck = seen("C3", dice + more * bool(numbers))
    assert (*near, False) == seen("T9", dice)
    assert struck == bool(more and numbers)


def test_the_panel_chooses_a_foe_in_reach_and_says_who_would_be_caught():
    top = blast(weapon=f"{SWORD}, {GRENADE}")
    lay_out(top, "Ana M6")
    view = View(top.table, ANA)
    move, (_, targets, _) = questions(view, Attack((), (top["Ana"].id,), "Sword"))
    assert move.target == (top["Orc 3"].id,)
    assert [(each.name, each.inches) for each in targets.answers] == [
        *(("Orc 3", 1), ("Orc 2", 3), ("Orc 1", 5), ("Bo", 4))
    ]
    lines = prospects(view, Outlook(view, Attack("Orc 1", weapon="Grenade")))
    assert lines[0] == "It would catch Orc 1-2, and on your own side **Bo**."


def test_a_power_is_held_to_its_range_and_its_template_is_shown_first():
    top = blast("swade", traits="smarts d8, spellcasting d8")
    view = View(top.table, ANA)
    for power in ("Blast", "Havoc"):
        lines = prospects(view, Outlook(view, CastPower(power, "Orc 1")))
        assert lines[0] == "It would catch Orc 1-2, and on your own side **Bo**."
    lay_out(top, "Orc 3 R5")
    with pytest.raises(Objection, match='17" away, and Bolt reaches 16"'):
        top.do(CastPower("Bolt", "Orc 3"))


def test_a_preview_has_the_maps_modifiers():
    top = blast()
    top.do(PreviewAttack(Attack("Orc 1")))
    (odds,) = top.told(Previewed)
    assert [mod.cause for mod in odds.roll.mods] == ['Medium range (8")']
    assert [who.name for who in odds.others] == ["Bo", "Orc 2"]


def test_a_stray_shot_hits_someone_beside_the_target_or_in_line():
    top = duel(
        "Ana A1, Orc 1 I1, Orc 2 E1, Orc 3 J2, Orc 4 E3", weapon=PISTOL, orcs=4, bystanders=True
    )
    top.do(Attack("Orc 1"), "1 2 2 1 2")
    assert hurt(top) == ["Orc 3"] and top.told(Attacked)[0].rules == ('short range (8")',)


@pytest.mark.parametrize(
    "move",
    [
        TakeAction(Action.GRAPPLE, target="Orc"),
        TakeAction(Action.PUSH, target="Orc"),
        TakeAction(Action.TEST, target="Orc", trait="Fighting"),
        TakeAction(Action.SUPPORT, target="Orc", trait="Fighting"),
        Treat("Orc"),
    ],
)
def test_what_is_done_by_hand_needs_reach(move):
    with pytest.raises(OutOfReach, match='3" away'):
        duel("Ana A1, Orc D1", "swade").do(move)


@pytest.mark.parametrize(
    "edges, square, hidden, bonus",
    [
        ("Command", "F1", False, 1),
        ("Command", "F2", False, 0),
        ("Command, Command Presence", "K1", False, 1),
        ("Command", "B1", True, 0),
    ],
)
def test_command_reaches_allies_in_range_on_any_card(edges, square, hidden, bonus):
    top = Duel("swade")
    top.foe("Chief", edges=edges, hidden=hidden)
    lay_out(top, f"Orc A1, Chief {square}")
    assert sum(mod.amount for mod in led(View(top.table, GM), top["Orc"], Hook.COMMAND)) == bonus


def test_a_groups_heading_names_only_those_whom_it_attacks():
    top = duel("Ana A1, Orc B1")
    top.hero("Bo")
    top.foe("Ogre")
    lay_out(top, "Bo K1, Ogre B2").do(Attack("Bo, Ana", "Orc, Ogre"), "2 2")
    assert [who.name for who in top.told(Attacked)[0].targets] == ["Ana"]


@pytest.mark.parametrize(("orc", "recorded"), [("C1", True), ("H1", False)])
def test_a_template_is_recorded_only_if_the_players_see_who_laid_it(orc, recorded):
    top = duel(f"Ana A1, Orc {orc}", walls=[((5, 0), (5, 20))])
    top["Orc"].sheet = blast()["Ana"].sheet
    field = looked_from(replace(top.table.field, fog=True), [top["Ana"].at])
    top.table.field = watched_by(field, top.table.present)
    top.do(Attack(f"{orc[0]}6", "Orc", weapon="Grenade"), "5")
    assert (top.table.field.area is not None) == recorded


def test_a_stomp_catches_all_on_the_ground_under_a_medium_template():
    top = Duel("swade")
    top.foe("Titan", edges="Gargantuan", size=12)
    top.hero("Bo")
    top.hero("Cy", hidden=True)
    top.hero("Di")
    lay_out(top, "Titan A1, Ana E2, Orc F2, Bo G2, Cy E4, Di H2")
    top.do(TakeAction(Action.STOMP, "Titan", "Ana"), "2 " + "3 " * 7)
    contests = top.told(Contested)
    assert [each.other.name for each in contests] == ["Ana", "Orc", "Bo", "Cy"]
    assert not Audience().hears(contests[-1])
    assert top.table.field.area.origin == (4.5, 1.5)


@pytest.mark.parametrize("weapon", ["Rifle", "Sword", "Grenade"])
def test_a_player_learns_no_distance_to_a_foe_far_off_in_the_fog(weapon):
    top = duel("Ana A1, Orc AE1", weapon=f"{RIFLE}, {SWORD}, {GRENADE}")
    top.table.field = replace(top.table.field, fog=True)
    with pytest.raises(Objection, match=r"^Orc is nowhere in sight\.$"):
        top.do(Attack("Orc", weapon=weapon), by=ANA)
