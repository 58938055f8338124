use std::rc::Rc;

use crate::prelude::*;

/// Changes a state as it is when the change is made. A pointer or a typist can be faster than the screen is redrawn.
#[derive(Clone, PartialEq)]
pub struct Editor<T: Clone + 'static>(UseReducerDispatcher<Edited<T>>);

#[derive(PartialEq)]
struct Edited<T>(Rc<T>);

impl<T: Clone + 'static> Reducible for Edited<T> {
    type Action = Box<dyn FnOnce(&mut T)>;

    fn reduce(self: Rc<Self>, change: Self::Action) -> Rc<Self> {
        let mut state = (*self.0).clone();
        change(&mut state);
        Rc::new(Self(Rc::new(state)))
    }
}

impl<T: Clone + 'static> Editor<T> {
    pub fn edit(&self, change: impl FnOnce(&mut T) + 'static) {
        self.0.dispatch(Box::new(change));
    }

    pub fn on(&self, change: impl FnOnce(&mut T) + Clone + 'static) -> Callback<()> {
        let editor = self.clone();
        Callback::from(move |()| editor.edit(change.clone()))
    }
}

#[hook]
pub fn use_editor<T>() -> (Rc<T>, Editor<T>)
where
    T: Clone + Default + 'static,
{
    let state = use_reducer(|| Edited::<T>(Rc::default()));
    (state.0.clone(), Editor(state.dispatcher()))
}
