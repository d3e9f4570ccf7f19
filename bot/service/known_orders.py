"""Every order that can be stored, in a button, a form or a Benny's replay."""

from bot.rules.actions.creative_combat import UseBoon
from bot.rules.actions.multi_action import DeclareLate
from bot.rules.actions.party_roll import AnswerPoll, AskParty, AskSecretly, ClosePoll
from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait, RollTraitSecretly
from bot.rules.attack.again import Again
from bot.rules.attack.attack import Attack
from bot.rules.attack.preview import PreviewAttack
from bot.rules.attack.stray_blast import LandBlast
from bot.rules.automatic import PlayTurn
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.fatigue import ChangeFatigue
from bot.rules.damage.injury import RollInjury
from bot.rules.damage.manual_conditions import SetCondition, SetEffect
from bot.rules.damage.manual_damage import DealDamage, Incapacitate
from bot.rules.damage.shaken import Unshake
from bot.rules.figures.absence import GiveOrders, Lend
from bot.rules.figures.benny_awards import ChangePool, GiveBennies, ResetBennies, SpendBenny
from bot.rules.figures.change_sheet import Refit, RefitFromAfar, Remake, Unlink
from bot.rules.figures.coloured_bennies import AddLegends
from bot.rules.figures.joining import AddFigures, Join
from bot.rules.figures.leaving import Depart, Remove
from bot.rules.figures.rewinding import Reconcile
from bot.rules.figures.start_and_end import BeginFight, EndFight, SetLight
from bot.rules.gm.concealing import Conceal
from bot.rules.gm.configuring import Configure
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.gm.fleshing_out import FleshOut
from bot.rules.gm.setting_up import AdoptEdition, AdoptStyle, ExchangeHero, MakeFoe
from bot.rules.gm.stalling import ListStall, StrikeStall
from bot.rules.gm.table_packs import AddPack, DropPack
from bot.rules.gm.unknown_edges import DefineEdge, DismissEdge
from bot.rules.map_moves.advancing import Advance
from bot.rules.map_moves.exploring import Explore
from bot.rules.map_moves.go import Go
from bot.rules.map_moves.march_unit import MarchUnit
from bot.rules.map_moves.traps import AskAtTrap, ComeUponTrap, MarkTrap, SpringTrap
from bot.rules.map_moves.walking import GoOn
from bot.rules.movement.doors import SwingDoor, UseDoor
from bot.rules.movement.laying import LaySetting
from bot.rules.movement.mapping import AddAndPlace, EndMap, LineUp, MarkMap, NewMap, PlaceFigures
from bot.rules.movement.running import ChangeGait
from bot.rules.powers.again import CastAgain
from bot.rules.powers.casting import CastPower
from bot.rules.powers.heal_command import Tend, Treat
from bot.rules.powers.later_harm import UsePower
from bot.rules.powers.maintaining import DropPower, MaintainPower
from bot.rules.powers.points import ChangePoints
from bot.rules.powers.power_edges import DrainSoul, Repel
from bot.rules.powers.preview import PreviewCast
from bot.rules.powers.resisting import Resist
from bot.rules.powers.saving import DeleteCasting, SaveCasting
from bot.rules.powers.shaking_off import ShakeOff
from bot.rules.props.cards import Draw, PartWith, RecallCards
from bot.rules.props.counters import Count
from bot.rules.queueing import QueueTurn, WithdrawTurn
from bot.rules.recovery.altitude import Altitude
from bot.rules.recovery.endangering import Endanger, EndHazard, Endure
from bot.rules.recovery.forage import Forage
from bot.rules.recovery.healing_skill import Heal
from bot.rules.recovery.natural_healing import HealNaturally
from bot.rules.recovery.passing_time import PassTime
from bot.rules.rolls.conviction import KeepConviction, SpendConviction
from bot.rules.scene_running.kinds import KINDS
from bot.rules.scene_running.moves import EndScene, RollForTheRest, SceneRoll
from bot.rules.showdown.add_unit import AddUnit, RemoveUnit
from bot.rules.showdown.black_powder import ReloadUnit
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.formation import ChangeFormation, Regroup
from bot.rules.showdown.intimidation import Cowed, IntimidateUnit
from bot.rules.showdown.losses import UnitLosses
from bot.rules.showdown.marching import MoveUnit
from bot.rules.showdown.morale import UnitMorale
from bot.rules.showdown.prisoners import FreePrisoners, GuardPrisoners
from bot.rules.showdown.report import ShowUnits
from bot.rules.showdown.surrender import GiveQuarter, UnitSurrender
from bot.rules.triggers.dispel_from_hold import AnswerCasting
from bot.rules.triggers.dread import FaceFear
from bot.rules.triggers.free_attacks import TakeOpening
from bot.rules.triggers.interrupts import LetPass, StrikeFirst
from bot.rules.turns.initiative import ActFromHold, BuyCard, Deal, EndTurn, Hold, Surprise
from bot.rules.vehicles.boarding import BoardVehicle, LeaveVehicle, SetSpeed
from bot.rules.vehicles.driving import RamWithVehicle, RollForControl
from bot.rules.vehicles.repair import RepairVehicle
from bot.rules.vehicles.showing import ShowVehicles
from bot.service.commands.cards import DrawCards, PeekAtCards, ShowHand, UseCards
from bot.service.commands.catching_up import CatchUp
from bot.service.commands.defining import AskToDefine
from bot.service.commands.dice.luck import ShowLuck
from bot.service.commands.dice.macros import DeleteMacro, ListMacros, SaveMacro
from bot.service.commands.dice.rolling import Peek, RerollDice, RollDice, RollSecretly, ShowOdds
from bot.service.commands.fights.encounters import Prepare
from bot.service.commands.fights.first_fight import SetUpFight, StartAsSetUp
from bot.service.commands.fights.setting_up import ChooseStyle
from bot.service.commands.fights.starter_heroes import ShowHeroes, TakeHero
from bot.service.commands.fights.starting import (
    AddToFight,
    JoinFight,
    ShowFight,
    StartFight,
    TakeASeat,
)
from bot.service.commands.fights.units import MusterUnit
from bot.service.commands.forecast import ShowForecast
from bot.service.commands.gm import ChooseGmRole, HandOver, SetFigure, ShowScreen, Undo
from bot.service.commands.hazards import RunHazard
from bot.service.commands.log import ReadLog, SaveLog, SaveToldLog, ShowLog
from bot.service.commands.lookups import ShowHelp, ShowRule
from bot.service.commands.maps import ImportMap, KeepMap, LookAtMap, ShowMap
from bot.service.commands.packs import (
    ExportPack,
    ImportPack,
    KeepPack,
    ListPacks,
    RefusePack,
    RemovePack,
    SendSamplePack,
    WritePack,
)
from bot.service.commands.posts import ReadPost, RollPost
from bot.service.commands.sheets.bringing import ImportSheets, KeepSheets, NewSheet, PasteSheets
from bot.service.commands.sheets.editing import EditSheet, Refile
from bot.service.commands.sheets.in_play import UpdateFigures
from bot.service.commands.sheets.portraits import ImportPortrait, KeepPortrait
from bot.service.commands.sheets.shelf import (
    DeleteSheet,
    ExportSheet,
    ListSheets,
    ShowSheet,
    UseSheet,
)
from bot.service.data.exporting import Export
from bot.service.data.forgetting import (
    AskToForgetServer,
    AskToForgetUser,
    ForgetAtNextTable,
    ForgetServer,
    ForgetUser,
)
from bot.service.data.restoring import ConfirmRestore, OfferRestore, ReplaceServer, Restore
from bot.service.mending.adjusting import Adjust, Decline, GrantDrop
from bot.service.mending.bennies import PickBenny, RerollFree, Soak, TakeBack
from bot.service.mending.chips import AddChip, AddChipToLatest, ShowChips
from bot.service.mending.fanatics import TakeTheHit
from bot.service.mending.panel import AdjustLatest, OpenAdjust, OpenLatest, PickAdjustment
from bot.service.numbers.answer import GiveNumbers
from bot.service.numbers.asking import GiveNumber
from bot.service.numbers.foresight import AskForNumber
from bot.service.numbers.held import Held
from bot.service.numbers.listed import GiveListedNumbers
from bot.service.orders import OrderRegistry
from bot.service.panel.castings import ChangeCastings, DefinePower, ListPowers
from bot.service.panel.committing import CommitPanel
from bot.service.panel.controls import (
    DefineOnPanel,
    OpenPanel,
    PickOnPanel,
    SaveOnPanel,
    ShowPanel,
    WriteOnPanel,
)
from bot.service.panel.exploring import ExploreMore, FightFoesMet
from bot.service.panel.moving import GoFromPanel
from bot.service.panel.queue_buttons import QueueFromPanel
from bot.service.panel.queueing import ShowQueue
from bot.service.panel.scene_parts import PickPart
from bot.service.panel.settings import ChangeSettings, PickSetting, WriteSetting
from bot.service.panel.units import CommandUnit, GiveOrder
from bot.service.playing.objections import AskToOverrule, DoItAnyway
from bot.service.telling.told import ShowAside

ORDERS = OrderRegistry(
    # rules.actions
    *(AnswerPoll, AskParty, AskSecretly, ClosePoll, DeclareLate, RollTrait, RollTraitSecretly),
    *(TakeAction, UseBoon),
    # rules.attack
    *(Again, Attack, LandBlast, PreviewAttack),
    # rules.automatic
    PlayTurn,
    # rules.damage
    *(AnswerWait, ChangeFatigue, DealDamage, Incapacitate, RollInjury, SetCondition, SetEffect),
    Unshake,
    # rules.figures
    *(AddFigures, AddLegends, BeginFight, ChangePool, Depart, EndFight, GiveBennies, GiveOrders),
    *(Join, Lend, Reconcile, Refit, RefitFromAfar, Remake, Remove, ResetBennies, SetLight),
    *(SpendBenny, Unlink),
    # rules.gm
    *(AddPack, AdoptEdition, AdoptStyle, Conceal, Configure, CorrectFigure, DefineEdge),
    *(DismissEdge, DropPack, ExchangeHero, FleshOut, ListStall, MakeFoe, StrikeStall),
    # rules.map_moves
    *(Advance, AskAtTrap, ComeUponTrap, Explore, Go, GoOn, MarchUnit, MarkTrap, SpringTrap),
    # rules.movement
    *(AddAndPlace, ChangeGait, EndMap, LaySetting, LineUp, MarkMap, NewMap, PlaceFigures),
    *(SwingDoor, UseDoor),
    # rules.powers
    *(CastAgain, CastPower, ChangePoints, DeleteCasting, DrainSoul, DropPower, MaintainPower),
    *(PreviewCast, Repel, Resist, SaveCasting, ShakeOff, Tend, Treat, UsePower),
    # rules.props
    *(Count, Draw, PartWith, RecallCards),
    # rules.queueing
    *(QueueTurn, WithdrawTurn),
    # rules.recovery
    *(Altitude, EndHazard, Endanger, Endure, Forage, Heal, HealNaturally, PassTime),
    # rules.rolls
    *(KeepConviction, SpendConviction),
    # rules.scene_running
    *(EndScene, RollForTheRest, SceneRoll),
    *(move for kind in KINDS.values() for move in kind.moves),
    # rules.showdown
    *(AddUnit, ChangeFormation, Cowed, FreePrisoners, GiveQuarter, GuardPrisoners, IntimidateUnit),
    *(MoveUnit, Regroup, ReloadUnit, RemoveUnit, ShowUnits, UnitFire, UnitLosses, UnitMelee),
    *(UnitMorale, UnitSurrender),
    # rules.triggers
    *(AnswerCasting, FaceFear, LetPass, StrikeFirst, TakeOpening),
    # rules.turns
    *(ActFromHold, BuyCard, Deal, EndTurn, Hold, Surprise),
    # rules.vehicles
    *(BoardVehicle, LeaveVehicle, RamWithVehicle, RepairVehicle, RollForControl, SetSpeed),
    ShowVehicles,
    # service.commands
    *(AskToDefine, CatchUp, ChooseGmRole, DrawCards, ExportPack),
    *(HandOver, ImportMap, ImportPack, KeepMap, KeepPack, ListPacks, LookAtMap, PeekAtCards),
    *(ReadLog, ReadPost, RefusePack, RemovePack, RollPost, RunHazard, SaveLog, SaveToldLog),
    *(SendSamplePack, SetFigure, ShowForecast, ShowHand, ShowHelp, ShowLog, ShowMap, ShowRule),
    *(ShowScreen, Undo, UseCards, WritePack),
    # service.commands.dice
    *(DeleteMacro, ListMacros, Peek, RerollDice, RollDice, RollSecretly, SaveMacro, ShowLuck),
    ShowOdds,
    # service.commands.fights
    *(AddToFight, ChooseStyle, JoinFight, MusterUnit, Prepare, SetUpFight, ShowFight, ShowHeroes),
    *(StartAsSetUp, StartFight, TakeASeat, TakeHero),
    # service.commands.sheets
    *(DeleteSheet, EditSheet, ExportSheet, ImportPortrait, ImportSheets, KeepPortrait, KeepSheets),
    *(ListSheets, NewSheet, PasteSheets, Refile, ShowSheet, UpdateFigures, UseSheet),
    # service.data
    *(AskToForgetServer, AskToForgetUser, ConfirmRestore, Export, ForgetAtNextTable, ForgetServer),
    *(ForgetUser, OfferRestore, ReplaceServer, Restore),
    # service.mending
    *(AddChip, AddChipToLatest, Adjust, AdjustLatest, Decline, GrantDrop, OpenAdjust, OpenLatest),
    *(PickAdjustment, PickBenny, RerollFree, ShowChips, Soak, TakeBack, TakeTheHit),
    # service.numbers
    *(AskForNumber, GiveListedNumbers, GiveNumber, GiveNumbers, Held),
    # service.panel
    *(ChangeCastings, ChangeSettings, CommandUnit, CommitPanel, DefineOnPanel, DefinePower),
    *(ExploreMore, FightFoesMet, GiveOrder, GoFromPanel, ListPowers, OpenPanel, PickOnPanel),
    *(PickPart, PickSetting, QueueFromPanel, SaveOnPanel, ShowPanel, ShowQueue, WriteOnPanel),
    WriteSetting,
    # service.playing
    *(AskToOverrule, DoItAnyway),
    # service.telling
    ShowAside,
)
