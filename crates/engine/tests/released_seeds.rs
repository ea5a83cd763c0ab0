//! A seed still deals what it dealt in the first release, at each table that the release had.
//! `data/seeds-1.txt` is what `transcript` gave there, and never changes.

#![allow(deprecated)]

use std::fmt::Display;

use tefuda_engine::coach::Solvers;
use tefuda_engine::double_up::{Guess, Kind};
use tefuda_engine::draw::{self, Phase};
use tefuda_engine::poker::{Game, Hold};
use tefuda_engine::{Action, Profile, Seed, blackjack, free_draw, janken};

struct Sitting {
    profile: Profile,
    seed: Seed,
    solvers: Solvers,
    seen: Vec<String>,
}

impl Sitting {
    /// Returns whether the action was allowed.
    fn act(&mut self, action: Action) -> bool {
        self.profile.apply(action, &self.seed, &self.solvers).is_ok()
    }
}

fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn main_table(sitting: &mut Sitting, kind: Kind) {
    use draw::Action::{Collect, Deal, DoubleUp, Draw};

    let mut settings = sitting.profile.settings();
    settings.double_up = kind;
    sitting.act(Action::Settings(settings));
    for hold in Hold::every().take(24) {
        let high = draw::Action::Guess(Guess::High);
        for action in [Deal, draw::Action::Hold(hold), Draw, DoubleUp, high, high, Collect] {
            sitting.act(Action::DoubleUp(action));
        }
        let phase = sitting.profile.poker(Game::double_up()).phase();
        sitting.seen.push(phase.hand().unwrap().to_string());
        if let Phase::Doubling { run, .. } = phase {
            sitting.seen.push(spaced(run.seen()));
        }
    }
}

fn machine(sitting: &mut Sitting, id: &str) {
    use draw::Action::{Choose, Deal, Draw, Hands};

    for action in [Choose(Game::find(id).unwrap().standard()), Hands(5), Deal, Draw] {
        sitting.act(Action::Machines(action));
    }
    if let Phase::Done { play, hands, .. } = sitting.profile.machines().phase() {
        sitting.seen.extend([play.dealt.to_string(), spaced(hands)]);
    }
}

/// For long enough that the discards are shuffled again.
fn free_draw(sitting: &mut Sitting) {
    sitting.act(Action::FreeDraw(free_draw::Action::Deal));
    for _ in 0..12 {
        sitting.seen.push(sitting.profile.free_draw().round().unwrap().hand().to_string());
        sitting.act(Action::FreeDraw(free_draw::Action::Exchange));
    }
}

fn blackjack(sitting: &mut Sitting) {
    for _ in 0..8 {
        sitting.act(Action::Blackjack(blackjack::Action::Deal));
        while sitting.profile.blackjack().is_open() {
            let plays = [blackjack::Play::Decline, blackjack::Play::Stand];
            let plays = plays.map(|play| Action::Blackjack(blackjack::Action::Play(play)));
            assert!(plays.into_iter().any(|play| sitting.act(play)));
        }
        let table = sitting.profile.blackjack();
        sitting.seen.push(spaced(table.hands()[0].cards.iter().chain(table.dealer())));
    }
}

fn janken(sitting: &mut Sitting) {
    use janken::Throw::{Paper, Rock, Scissors};

    sitting.act(Action::Janken(janken::Action::Start));
    for throw in [Rock, Rock, Paper, Scissors].repeat(5) {
        sitting.act(Action::Janken(janken::Action::Throw(throw)));
    }
    let rounds = sitting.profile.janken().rounds();
    sitting.seen.push(spaced(rounds.iter().map(|round| format!("{:?}", round.theirs))));
}

fn transcript() -> String {
    type Play = fn(&mut Sitting);
    let tables: [(&str, Play); 7] = [
        ("two cards", |sitting| main_table(sitting, Kind::TwoCards)),
        ("one card", |sitting| main_table(sitting, Kind::OneCard)),
        ("jacks", |sitting| machine(sitting, "jacks-or-better")),
        ("jokers", |sitting| machine(sitting, "double-joker")),
        ("free draw", free_draw),
        ("blackjack", blackjack),
        ("janken", janken),
    ];
    let mut lines = Vec::new();
    for text in ["abc", "2026", "手札 🃏"] {
        for (name, play) in tables {
            let mut sitting = Sitting {
                profile: Profile::default(),
                seed: Seed::from_text(text),
                solvers: Solvers::default(),
                seen: Vec::new(),
            };
            play(&mut sitting);
            lines.push(format!("{text}, {name}: {}\n", sitting.seen.join(" | ")));
        }
    }
    lines.concat()
}

#[test]
fn every_released_table_deals_the_kept_cards() {
    assert_eq!(transcript(), include_str!("data/seeds-1.txt"));
}
