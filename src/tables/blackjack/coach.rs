//! The Coach at Blackjack: the hint, the warning and the figures.

use tefuda_engine::blackjack::{Action, Advice, Play};

use super::{act, last};
use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, span, wrap};
use crate::text::{blackjack as t, coach, numbers, record, sentences};
use crate::widgets::controls::{bar, button, choice, figures, note, select};
use crate::widgets::felt;

/// The advice on the open decision, while it is showing or a warning may need it.
pub struct Counsel {
    advice: Advice,
    showing: bool,
    /// The play that was just stopped by a warning.
    stopped: Option<Play>,
}

impl Counsel {
    pub fn at(ctx: &Ctx) -> Option<Counsel> {
        let showing = ctx.profile.blackjack().is_advised();
        let stopped = if let Some(Action::Consider(play)) = last(ctx) { Some(play) } else { None };
        if !showing && !ctx.profile.settings().blackjack_warning {
            return None;
        }
        Some(Counsel {
            advice: ctx.profile.blackjack().advice(ctx.profile.purse())?,
            showing,
            stopped,
        })
    }

    /// Whether pressing `play` brings a warning instead.
    pub fn warns_of(&self, play: Play) -> bool {
        !self.showing && !self.advice.is_best(play)
    }

    pub fn advises(&self, play: Play) -> bool {
        self.showing && self.advice.is_best(play)
    }

    /// What the coach has to say in a line: for a narrow screen, and for a screen reader.
    pub fn brief(&self) -> Option<String> {
        let text = if self.stopped.is_some() { coach::BRIEF_WARNING } else { coach::BRIEF_BEST };
        Some(text.with([self.best()?]))
    }

    fn best(&self) -> Option<&'static str> {
        Play::ALL.into_iter().find(|&play| self.advises(play)).map(t::play)
    }

    fn warning(&self, bet: f64) -> Option<El> {
        let stopped = self.stopped?;
        let cost = numbers::average(self.advice.cost(stopped)? * bet);
        let text = t::WARNING.with([self.best()?, t::play(stopped), &cost]);
        Some(div("verdict wrong").add(wrap("p", text)))
    }

    fn view(&self, bet: f64) -> El {
        let row = |&(play, value): &(Play, f64)| {
            let best = self.advises(play);
            let name = span("").add(t::play(play)).add(best.then(|| span("tag").add(coach::BEST)));
            let worth = wrap("b", numbers::signed(value * bet, if bet < 100.0 { 2 } else { 1 }));
            let summary = div("hold-summary").add(name).add(worth).add(bar((value + 1.0) / 2.0));
            wrap("li", summary).class_if(best, "best")
        };
        let if_open = |play, text: &'static str| self.advice.value(play).map_or("", |_| text);
        let notes = sentences(&[
            t::UNIT.get(),
            if_open(Play::Split, t::ONE_SPLIT.get()),
            if_open(Play::Decline, t::UNIT_INSURANCE.get()),
        ]);
        div("stack advice")
            .add(self.warning(bet))
            .add(el("ul", "holds play-values").all(self.advice.values().iter().map(row)))
            .add(note(notes))
    }
}

pub fn panel(ctx: &Ctx, counsel: Option<&Counsel>) -> El {
    let warns = ctx.profile.settings().blackjack_warning;
    let mode = |name, on| choice(name, on == warns, ctx.set(|it| it.blackjack_warning = on));
    let modes =
        select(coach::MODE, vec![mode(coach::MODE_HINT, false), mode(coach::MODE_WARN, true)]);
    let body = match counsel {
        Some(counsel) if counsel.showing => counsel.view(ctx.profile.blackjack().bet() as f64),
        _ => idle(ctx, warns),
    };
    felt::side(coach::COACH.get(), Some(modes), ctx.ask(Request::Sheet(false)))
        .class("coach")
        .add(body)
}

fn idle(ctx: &Ctx, warns: bool) -> El {
    let table = ctx.profile.blackjack();
    let played = Some(table.stretch()).filter(|played| played.rounds > 0).map(|played| {
        figures(vec![
            (record::ROUNDS.get(), numbers::whole(played.rounds)),
            (record::ACCURACY.get(), record::accuracy(played.accuracy())),
            (record::BEST_WIN.get(), numbers::whole(played.best_win)),
            (record::NET.get(), numbers::signed(played.won as f64 - played.bet as f64, 0)),
        ])
    });
    div("stack")
        .add(el("p", "why").add(if warns { t::ABOUT_WARN } else { t::ABOUT_HINT }))
        .add(played)
        .add(table.is_open().then(|| button(t::SHOW_BEST, act(ctx, Action::SeeHint))))
}
