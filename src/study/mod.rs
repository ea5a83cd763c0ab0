//! The pages and panels that teach: the Coach, the Advisor, the Lab and the Record.

mod advice;
pub mod advisor;
pub mod coach;
pub mod lab;
mod odds;
pub mod record;
pub mod setup;
