//! The parts that pages share: values in, callbacks out, and no rule of any game.

pub mod board;
pub mod card;
pub mod celebration;
pub mod chart;
pub mod controls;
pub mod dialog;
pub mod felt;
pub mod hand;
pub mod job;
pub mod pay_table;
