from characters.forms.deed import Deed
from characters.forms.gold_glory import day, goals, spending

DEEDS: dict[str, type[Deed]] = {
    "practice": day.Practice,
    "cast": day.Cast,
    "use-item": day.UseItem,
    "use-move": day.UseMove,
    "harm": day.Harm,
    "heal": day.Heal,
    "new-day": day.NewDay,
    "train": spending.Train,
    "take-back": spending.TakeBack,
    "buy": spending.Buy,
    "sell": spending.Sell,
    "equip": spending.Equip,
    "unequip": spending.Unequip,
    "take-up": goals.TakeUp,
    "complete": goals.Complete,
    "give-up": goals.GiveUp,
    "feast": goals.Feast,
    "take-back-award": goals.TakeBackAward,
}
