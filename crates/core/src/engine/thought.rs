use std::task::Poll;

use super::Content;

type Slice<A> = dyn FnMut(&dyn Content) -> Poll<Option<A>>;

/// A bot's work on a move that takes long, in slices of a few milliseconds.
pub struct Thought<A>(Box<Slice<A>>);

impl<A: 'static> Thought<A> {
    pub fn new(slice: impl FnMut(&dyn Content) -> Poll<Option<A>> + 'static) -> Self {
        Self(Box::new(slice))
    }

    pub fn step(&mut self, content: &dyn Content) -> Poll<Option<A>> {
        (self.0)(content)
    }

    pub fn finish(mut self, content: &dyn Content) -> Option<A> {
        loop {
            if let Poll::Ready(action) = self.step(content) {
                return action;
            }
        }
    }

    pub fn map<B: 'static>(mut self, convert: fn(A) -> B) -> Thought<B> {
        Thought::new(move |content| self.step(content).map(|action| action.map(convert)))
    }
}
