//! Random actions at every table.

use tefuda_engine::blackjack::{House, Play, Rules};
use tefuda_engine::coach::Solvers;
use tefuda_engine::double_up::{Guess, Kind, Style};
use tefuda_engine::janken::{Opponent, Throw};
use tefuda_engine::poker::{Category, GameRules, Hold, Line, WildCards};
use tefuda_engine::{
    Action, CoachMode, Date, LanguageTag, Look, LookSlot, Profile, Seed, TableId, blackjack, draw,
    free_draw, janken,
};

use crate::dice::Dice;

/// Few enough that their solvers stay set up: no wild card, deuces, and two jokers.
const MACHINES: [&str; 3] = ["jacks-or-better", "deuces-wild", "double-joker"];

/// Tries one action, and says whether it was taken. A refused one must change nothing.
pub fn step(profile: &mut Profile, dice: &mut Dice, solvers: &Solvers) -> bool {
    let next_day = Date::new(2026, 12, dice.pick(&[24, 25, 26])).unwrap();
    let today =
        profile.daily().attempt().filter(|it| !it.is_finished()).map_or(next_day, |it| it.date());
    let action = match dice.below(11) {
        10 => Action::Quest(poker(profile, GameRules::find("quest-poker").unwrap(), dice)),
        9 => Action::Daily(today, poker(profile, GameRules::double_up(), dice)),
        0 | 1 => Action::DoubleUp(poker(profile, GameRules::double_up(), dice)),
        2 => Action::Machines(poker(profile, GameRules::find(dice.pick(&MACHINES)).unwrap(), dice)),
        3 => {
            use free_draw::Action::*;
            let hold = Hold(hold(dice));
            Action::FreeDraw(dice.pick(&[Deal, hold, hold, Exchange, Exchange, Exchange, Exchange]))
        }
        4..=6 => Action::Blackjack(blackjack(profile, dice)),
        7 => Action::Janken(janken(dice)),
        _ => away(profile, dice),
    };
    let (before, seed) = (profile.clone(), Seed::from_bytes([dice.below(256) as u8; 32]));
    let taken = profile.apply_on(today, action, &seed, solvers).is_ok();
    assert!(taken || *profile == before);
    taken
}

fn hold(dice: &mut Dice) -> Hold {
    Hold::of(|_| dice.flip())
}

fn poker(profile: &Profile, game: &'static GameRules, dice: &mut Dice) -> draw::Action {
    use draw::Action::*;
    let table = profile.table_of(game);
    let guess = Guess(dice.pick(&[self::Guess::High, self::Guess::Low]));
    let mut actions = vec![Deal, Deal, Deal, Hint, Draw, Draw, Collect, DoubleUp, guess, guess];
    actions.extend([Pick(dice.pick(&[0, 1, 2, 3])); 2]);
    actions.retain(|&action| table.allows(action, profile.purse()).is_ok());
    actions.extend([Hold(hold(dice)), Choose(game.standard())]);
    actions.extend([Bet(dice.pick(table.offered_bets())), Hands(dice.pick(table.hand_counts()))]);
    dice.pick(&actions)
}

fn blackjack(profile: &Profile, dice: &mut Dice) -> blackjack::Action {
    use blackjack::Action;
    let house = House {
        decks: dice.pick(&[0, 1, 1, 1, 2, 8]),
        hits_soft_17: dice.flip(),
        surrender: dice.flip(),
        six_to_five: dice.flip(),
    };
    let mut actions = [&Play::ALL.map(Action::Play)[..], &[Action::Deal; 12]].concat();
    actions.retain(|&action| profile.blackjack().allows(action, profile.purse()));
    actions.push(Action::SetRules(dice.pick(&[Rules::Simple, Rules::Casino(house)])));
    let others = [Action::SetBet(100), Action::Consider(Play::Hit), Action::SeeHint];
    actions.push(dice.pick(&others));
    dice.pick(&actions)
}

fn janken(dice: &mut Dice) -> janken::Action {
    use janken::Action::{Leave, SetLength, SetOpponent, Start};
    let throw = janken::Action::Throw(dice.pick(&Throw::ALL));
    let opponent = SetOpponent(dice.pick(&Opponent::ALL));
    dice.pick(&[Start, Start, throw, throw, throw, throw, opponent, SetLength(3), Leave])
}

/// Something that is done away from the tables.
fn away(profile: &Profile, dice: &mut Dice) -> Action {
    let mut settings = profile.settings();
    settings.coach =
        dice.pick(&[CoachMode::Hint, CoachMode::Warn, CoachMode::Review, CoachMode::Always]);
    settings.double_up = dice.pick(&[Kind::TwoCards, Kind::OneCard]);
    settings.goal = dice.pick(GameRules::double_up().goals());
    if let Some(tag) = LanguageTag::new(dice.pick(&["", "en", "ja", "pt-BR"])) {
        settings.set_language_tag(tag);
    }
    let look = dice.pick(&Look::all().collect::<Vec<_>>());
    let name = dice.pick(&["a", " 札 ", ""]).to_owned();
    let lines = [Line::SPADE_ROYAL, Line::any(Category::Pair)];
    let house = GameRules::house(dice.pick(WildCards::ALL), &lines, Some(dice.pick(Style::ALL)));
    let actions = [
        Action::Settings(settings),
        Action::TopUp(dice.pick(&TableId::every().collect::<Vec<_>>())),
        Action::StartStretch,
        Action::BuyLook(look),
        Action::Wear(dice.pick(&LookSlot::ALL), Some(look)),
        Action::NameTable(name.clone(), GameRules::double_up().standard()),
        Action::NameTable(name.clone(), house.unwrap().standard()),
        Action::ForgetTable(name),
    ];
    dice.pick(&actions)
}
