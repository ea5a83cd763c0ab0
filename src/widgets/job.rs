//! Long work, cut into slices between which the page stays responsive.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

use crate::platform::browser::now;

/// A slice takes no further step after this long.
const SLICE_MS: f64 = 8.0;
const REDRAW_MS: f64 = 100.0;

/// Makes a job with `start`, and calls `step` on it until that returns `true` for done. The
/// component is drawn again now and then, and at the end. A new `key` cancels the job for a new one.
#[hook]
pub fn use_job<K, J, S>(key: K, start: S, step: fn(&mut J) -> bool) -> Rc<RefCell<J>>
where
    K: PartialEq + 'static,
    J: 'static,
    S: FnOnce(&K) -> J,
{
    let redraw = use_force_update();
    let kept = use_memo(key, |key| {
        let job = Rc::new(RefCell::new(start(key)));
        let working = job.clone();
        let work: Rc<dyn Fn() -> bool> = Rc::new(move || step(&mut working.borrow_mut()));
        drive(Rc::downgrade(&work), redraw);
        (job, work)
    });
    kept.0.clone()
}

/// Runs `work` until it is done, or nobody holds it.
fn drive(work: Weak<dyn Fn() -> bool>, redraw: UseForceUpdateHandle) {
    spawn_local(async move {
        let mut drawn = now();
        loop {
            sleep(Duration::ZERO).await;
            let (Some(work), started) = (work.upgrade(), now()) else { return };
            let mut done = work();
            while !done && now() - started < SLICE_MS {
                done = work();
            }
            drop(work);
            if done || now() - drawn > REDRAW_MS {
                // Drawing gets a task of its own, so that it does not lengthen a slice.
                sleep(Duration::ZERO).await;
                redraw.force_update();
                drawn = now();
            }
            if done {
                return;
            }
        }
    });
}
