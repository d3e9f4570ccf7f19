"""Every order that can be stored, in a button, a form or a Benny's replay."""

from bot.rules.absence import GiveOrders, Lend
from bot.rules.actions.asking import AnswerPoll, AskParty, ClosePoll
from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.command import Attack
from bot.rules.attack.movement import Movement
from bot.rules.attack.preview import PreviewAttack
from bot.rules.conviction import KeepConviction, SpendConviction
from bot.rules.corrections import Conceal, Configure, Correct
from bot.rules.fights import End, SetLight, Start
from bot.rules.harm import DealDamage, Incapacitate
from bot.rules.initiative import Act, BuyCard, Deal, Hold, Next, Surprise
from bot.rules.injury import RollInjury
from bot.rules.joining import AddFigures, Depart, Join, Remove
from bot.rules.marks import ChangeFatigue, SetCondition, SetEffect
from bot.rules.powers.casting import CastPower
from bot.rules.powers.points import ChangePoints
from bot.rules.powers.remedies import Treat
from bot.rules.powers.running import DropPower, MaintainPower
from bot.rules.recovery.altitude import Altitude
from bot.rules.recovery.forage import Forage
from bot.rules.recovery.healing import Heal
from bot.rules.recovery.natural import HealNaturally
from bot.rules.recovery.passage import PassTime
from bot.rules.refit import Refit, RefitFromAfar, Remake, Unlink
from bot.rules.rewinding import Square
from bot.rules.shaken import Unshake
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.formation import ChangeFormation, Regroup
from bot.rules.showdown.losses import UnitLosses
from bot.rules.showdown.marching import MoveUnit
from bot.rules.showdown.morale import UnitMorale
from bot.rules.showdown.muster import AddUnit, RemoveUnit
from bot.rules.showdown.powder import ReloadUnit
from bot.rules.showdown.prisoners import FreePrisoners, GuardPrisoners
from bot.rules.showdown.report import ShowUnits
from bot.rules.showdown.surrender import Cowed, GiveQuarter, IntimidateUnit, UnitSurrender
from bot.rules.soak import Choose
from bot.rules.stakes import ChangePool, GiveBennies, ResetBennies, SpendBenny
from bot.service.answers import ShowAside
from bot.service.archive import ConfirmRestore, Export, OfferRestore, ReplaceServer, Restore
from bot.service.board import TakeASeat
from bot.service.dice import Peek, RerollDice, RollDice, RollSecretly, ShowOdds
from bot.service.encounters import Prepare
from bot.service.fights import AddToFight, JoinFight, ShowFight, StartFight
from bot.service.forgetting import (
    AskToForgetServer,
    AskToForgetUser,
    ForgetAtNextTable,
    ForgetServer,
    ForgetUser,
)
from bot.service.gaps import AskForNumber, GiveNumber
from bot.service.gm import ChooseGmRole, HandOver, SetFigure, ShowScreen, Undo
from bot.service.log import SaveLog, ShowLog
from bot.service.lookups import ShowHelp, ShowRule
from bot.service.luck import ShowLuck
from bot.service.macros import DeleteMacro, ListMacros, SaveMacro
from bot.service.moves import Soak, TakeBack
from bot.service.request import OrderRegistry
from bot.service.sheets.bringing import ImportSheets, KeepSheets, NewSheet, PasteSheets
from bot.service.sheets.editing import EditSheet, Refile
from bot.service.sheets.in_play import UpdateFigures
from bot.service.sheets.shelf import DeleteSheet, ExportSheet, ListSheets, ShowSheet, UseSheet
from bot.service.units import MusterUnit

ORDERS = OrderRegistry(
    # rules
    *(Act, AddFigures, BuyCard, ChangeFatigue, ChangePool, Choose, Conceal, Configure, Correct),
    *(Deal, DealDamage, Depart, End, GiveBennies, GiveOrders, Hold, Incapacitate, Join),
    *(KeepConviction, Lend, Next, Refit, RefitFromAfar, Remake, Remove, ResetBennies, RollInjury),
    *(SetCondition, SetEffect, SetLight, SpendBenny, SpendConviction, Square, Start, Surprise),
    *(Unlink, Unshake),
    # rules.actions
    *(AnswerPoll, AskParty, ClosePoll, RollTrait, TakeAction),
    # rules.attack
    *(Attack, Movement, PreviewAttack),
    # rules.powers
    *(CastPower, ChangePoints, DropPower, MaintainPower, Treat),
    # rules.recovery
    *(Altitude, Forage, Heal, HealNaturally, PassTime),
    # rules.showdown
    *(AddUnit, ChangeFormation, Cowed, FreePrisoners, GiveQuarter, GuardPrisoners, IntimidateUnit),
    *(MoveUnit, Regroup, ReloadUnit, RemoveUnit, ShowUnits, UnitFire, UnitLosses, UnitMelee),
    *(UnitMorale, UnitSurrender),
    # service
    *(AddToFight, AskForNumber, AskToForgetServer, AskToForgetUser, ChooseGmRole, ConfirmRestore),
    *(DeleteMacro, Export, ForgetAtNextTable, ForgetServer, ForgetUser, GiveNumber, HandOver),
    *(JoinFight, ListMacros, MusterUnit, OfferRestore, Peek, Prepare, ReplaceServer, RerollDice),
    *(Restore, RollDice, RollSecretly, SaveLog, SaveMacro, SetFigure, ShowAside, ShowFight),
    *(ShowHelp, ShowLog, ShowLuck, ShowOdds, ShowRule, ShowScreen, Soak, StartFight, TakeASeat),
    *(TakeBack, Undo),
    # service.sheets
    *(DeleteSheet, EditSheet, ExportSheet, ImportSheets, KeepSheets, ListSheets, NewSheet),
    *(PasteSheets, Refile, ShowSheet, UpdateFigures, UseSheet),
)
