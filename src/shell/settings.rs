//! The Settings dialog.

use tefuda_engine::double_up::Kind;
use tefuda_engine::{Language, Settings, Speed};

use crate::ctx::{Ctx, Dialog, Request};
use crate::markup::{El, div};
use crate::text::{self, Text, shell as t};
use crate::widgets::controls::{button, choice, field, note, segments};

/// An option's name, and what choosing it does.
type Change = (Text, fn(&mut Settings));

pub fn settings(ctx: &Ctx) -> El {
    let mut now = ctx.profile.settings();
    now.language = Some(text::language());
    let setting = |name: Text, options: &[Change]| {
        let option = |&(label, change): &Change| {
            let mut changed = now;
            change(&mut changed);
            choice(label, changed == now, ctx.set(change))
        };
        field(name, segments(name, options.iter().map(option).collect()))
    };
    div("stack")
        .add(setting(
            t::LANGUAGE,
            &[
                (t::ENGLISH, |it| it.language = Some(Language::English)),
                (t::JAPANESE, |it| it.language = Some(Language::Japanese)),
            ],
        ))
        .add(setting(t::SOUND, &[(t::ON, |it| it.sound = true), (t::OFF, |it| it.sound = false)]))
        .add(setting(
            t::ANIMATION,
            &[
                (t::NORMAL, |it| it.speed = Speed::Normal),
                (t::FAST, |it| it.speed = Speed::Fast),
                (t::NONE, |it| it.speed = Speed::Off),
            ],
        ))
        .add(setting(
            t::SUIT_COLOURS,
            &[
                (t::TWO_COLOURS, |it| it.four_colour = false),
                (t::FOUR_COLOURS, |it| it.four_colour = true),
            ],
        ))
        .add(setting(
            t::DOUBLE_UP_KIND,
            &[
                (t::TWO_CARDS, |it| it.double_up = Kind::TwoCards),
                (t::ONE_CARD, |it| it.double_up = Kind::OneCard),
            ],
        ))
        .add(note(t::KIND_NOTE))
        .add(button(t::SAVE_TOOLS, ctx.ask(Request::Show(Some(Dialog::Saves)))))
}
