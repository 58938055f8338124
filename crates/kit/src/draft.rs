//! Input that shows at once, is saved at each edit, and outlasts a reload.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_core::engine::Seat;

use crate::prelude::*;

/// Whose draft it is, and for which step or round.
#[derive(Clone, Copy, PartialEq)]
pub struct DraftTurn {
    pub number: usize,
    pub seat: Seat,
}

/// A draft as it is now, even in a callback of an earlier render. A typist can be faster than the screen is redrawn.
#[derive(Clone)]
pub struct Drafted<T> {
    memory: Rc<RefCell<Memory<T>>>,
    redraw: UseForceUpdateHandle,
}

#[derive(Default)]
struct Memory<T> {
    turn: Option<DraftTurn>,
    /// A seat has one saved draft, so this is remembered in case another kind of action takes its place.
    restored: Option<Version<T>>,
    edited: Option<Version<T>>,
    save: Callback<T>,
}

struct Version<T> {
    turn: Option<DraftTurn>,
    value: T,
}

/// Follows `saved` until the first edit, and gives each edit to `save`.
#[hook]
pub fn use_draft<T>(saved: Option<T>, save: Callback<T>) -> Drafted<T>
where
    T: Default + 'static,
{
    use_draft_for(None, saved, save)
}

/// [`use_draft`] for a component that outlives a turn. What was drafted in one turn does not show in another.
#[hook]
pub fn use_draft_for<T>(turn: Option<DraftTurn>, saved: Option<T>, save: Callback<T>) -> Drafted<T>
where
    T: Default + 'static,
{
    let memory = use_mut_ref(Memory::default);
    let redraw = use_force_update();
    memory.borrow_mut().follow(turn, saved, save);
    Drafted { memory, redraw }
}

impl<T> Memory<T> {
    fn follow(&mut self, turn: Option<DraftTurn>, saved: Option<T>, save: Callback<T>) {
        self.turn = turn;
        self.save = save;
        if let Some(value) = saved {
            self.restored = Some(Version { turn, value });
        }
    }
}

impl<T: Clone + Default + 'static> Drafted<T> {
    /// `None` if nothing has been saved or edited in this turn.
    pub fn get(&self) -> Option<T> {
        let memory = self.memory.borrow();
        let latest = memory.edited.iter().chain(&memory.restored).find(|version| version.turn == memory.turn);
        latest.map(|version| version.value.clone())
    }

    pub fn value(&self) -> T {
        self.get().unwrap_or_default()
    }

    pub fn set(&self, value: T) {
        let turn = self.memory.borrow().turn;
        self.memory.borrow_mut().edited = Some(Version { turn, value });
        self.save_again();
        self.redraw.force_update();
    }

    pub fn edit(&self, change: impl FnOnce(&mut T)) {
        let mut value = self.value();
        change(&mut value);
        self.set(value);
    }

    /// A callback that edits the draft with whatever it is given.
    pub fn on<I: 'static>(&self, change: impl Fn(&mut T, I) + 'static) -> Callback<I> {
        let draft = self.clone();
        Callback::from(move |input| draft.edit(|value| change(value, input)))
    }

    pub fn setter(&self) -> Callback<T> {
        self.on(|value, new| *value = new)
    }

    /// For a draft that must outlast the phase that it was saved in. Does nothing before the first edit.
    pub fn save_again(&self) {
        if self.memory.borrow().edited.is_some() {
            // Saving may draw the screen again, so nothing stays borrowed.
            let save = self.memory.borrow().save.clone();
            save.emit(self.value());
        }
    }
}
