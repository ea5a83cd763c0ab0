//! The bets and the buttons, phase by phase.

use std::rc::Rc;

use tefuda_app::{Command, Key};
use tefuda_engine::daily;
use tefuda_engine::double_up::{Guess, Run, Verdict};
use tefuda_engine::draw::{self, Action, Phase, Table};
use yew::prelude::*;

use crate::components::{
    Bets, Button, Choice, Controls, MainButton, MiniCards, NextPrize, NextRoundButton, Select,
    SheetButton,
};
use crate::hooks::{use_app_state, use_dispatch};
use crate::text::use_text;

#[derive(PartialEq, Properties)]
pub struct PokerControlsProps {
    pub table: Rc<Table>,
    /// Whether cards are turning, of which the odds must tell nothing.
    pub revealing: bool,
}

#[component]
pub fn PokerControls(&PokerControlsProps { ref table, revealing }: &PokerControlsProps) -> Html {
    let text = use_text();
    let state = use_app_state();
    let dispatch = use_dispatch();
    let play = |action| dispatch.on(Command::Poker(action));
    let phase = table.phase();

    let wager = html! { <Wager {table} /> };
    let sheet_button = |label: String| {
        html! { <SheetButton onclick={dispatch.on(Command::ToggleSheet)}>{ label }</SheetButton> }
    };
    let collect = html! {
        <Button hotkey={Key::C} guarded=true onclick={play(Action::Collect)}>
            { text.collect() }
        </Button>
    };
    let doubling = format!("{} → {}", text.whole(phase.pot()), text.whole(phase.doubled_pot()));

    match phase {
        Phase::Dealing { choice, .. } => {
            let main =
                html! { <MainButton onclick={play(Action::Draw)}>{ text.draw() }</MainButton> };
            html! {
                <Controls key="draw" {wager} {main}>
                    if *choice != draw::Choice::Open {
                        { sheet_button(text.coach_why()) }
                    } else if state.daily().is_none() {
                        <Button hotkey={Key::H} onclick={play(Action::Hint)}>
                            { text.hint() }
                        </Button>
                    }
                </Controls>
            }
        }
        _ if phase.is_open() && phase.run().is_none_or(Run::is_between_rounds) => {
            let wager = html! { <p class="wager pot">{ text.gain(phase.pot()) }</p> };
            let main = html! {
                <MainButton onclick={play(Action::DoubleUp)}>
                    <span>{ text.double_up() }<small aria-hidden="true">{ doubling }</small></span>
                </MainButton>
            };
            html! { <Controls key="win" {wager} {main}>{ collect }</Controls> }
        }
        // The cards are the buttons.
        Phase::Doubling { run, .. } if run.card_to_beat().is_some() => {
            let wager = html! { <PickNote run={run.clone()} /> };
            let main = html! { <p class="pot">{ doubling }</p> };
            html! {
                <Controls key="pick" {wager} {main}>{ sheet_button(text.coach_coach()) }</Controls>
            }
        }
        // There is no main button, so Space never guesses.
        Phase::Doubling { run, .. } if phase.is_open() => {
            let odds = (!revealing).then(|| run.odds());
            let guesses = html! {
                <div class="wager guesses">
                    for (guess, hotkey) in [(Guess::High, Key::Up), (Guess::Low, Key::Down)] {
                        <Button
                            {hotkey}
                            guarded=true
                            disabled={odds.is_some_and(|odds| !odds.can_win(guess))}
                            onclick={play(Action::Guess(guess))}
                        >
                            <span>
                                { text.guess_name(guess) }
                                if !state.settings().hides_odds {
                                    { " " }
                                    <small>
                                        { odds.map(|odds| text.percent(odds.win(guess), 0)) }
                                    </small>
                                }
                            </span>
                        </Button>
                    }
                </div>
            };
            let main = html! { <p class="pot">{ doubling }</p> };
            html! { <Controls key="run" wager={guesses} {main}>{ collect }</Controls> }
        }
        _ => {
            let main = html! {
                <NextRoundButton
                    next={state.next_round(table.id())}
                    again={phase.hand().is_some()}
                    on_press={dispatch.callback()}
                />
            };
            html! {
                <Controls key="deal" {wager} {main}>{ sheet_button(text.coach_coach()) }</Controls>
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct PickNoteProps {
    run: Run,
}

/// The chance that a pick wins, and the cards of a tie that have just been cleared away.
#[component]
fn PickNote(PickNoteProps { run }: &PickNoteProps) -> Html {
    let text = use_text();
    let hides_odds = use_app_state().settings().hides_odds;
    let tie = run.turns().pop().filter(|turn| turn.verdict == Verdict::Tied);
    html! {
        <p class="wager note pick-odds">
            if let Some((against, pick)) = tie.and_then(|turn| turn.against.zip(turn.pick)) {
                <span>{ text.pick_tied() }</span>
                <MiniCards cards={vec![against]} />
                <MiniCards cards={pick.cards.to_vec()} />
            } else if !hides_odds {
                { text.pick_chance(&text.percent(run.odds().win(Guess::High), 0)) }
            }
        </p>
    }
}

#[derive(PartialEq, Properties)]
struct WagerProps {
    table: Rc<Table>,
}

/// The bet, the number of hands, and the next prize.
#[component]
fn Wager(WagerProps { table }: &WagerProps) -> Html {
    let text = use_text();
    let state = use_app_state();
    let on_choose = use_dispatch().callback();
    let purse = state.purse();
    let stake = table.stake(purse);
    if state.daily().is_some() {
        let hand = table.deals().max(1);
        return html! { <p class="wager note">{ text.daily_progress(hand, daily::BET) }</p> };
    }
    let choice = |label, action, is_chosen| {
        Choice::new(label, Command::Poker(action), is_chosen)
            .enabled(table.allows(action, purse).is_ok())
    };
    let bets: Vec<_> = (table.offered_bets().iter())
        .map(|&bet| choice(bet.to_string(), Action::Bet(bet), bet == stake.bet))
        .collect();
    let counts: Vec<_> = (table.hand_counts().iter())
        .map(|&hands| choice(text.hands(hands), Action::Hands(hands), hands == stake.hands))
        .collect();
    html! {
        <div class="wager">
            <Bets choices={bets} on_choose={&on_choose} />
            if counts.len() > 1 {
                <Select<Command>
                    label={text.number_of_hands()}
                    choices={counts}
                    disabled={table.phase().is_open()}
                    {on_choose}
                />
            } else if !state.is_practice() {
                <NextPrize prizes={state.profile().prizes().clone()} {purse} />
            }
        </div>
    }
}
