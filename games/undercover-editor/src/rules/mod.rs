//! The rules.

pub mod aloud;
mod options;
mod reveal;
mod scoring;
mod steps;
mod story;
mod swaps;
#[cfg(test)]
mod tests;
mod view;
mod words;

use parlour_core::engine::aloud::Refereed;
use parlour_core::engine::text::tidy;
use parlour_core::engine::{
    Actor, Answer, Company, Content, Dealing, Event, Game, GameCard, GameEntry, Limit, Mask, Phase, Query, Recap,
    Refusal, Reveal, Rng, RollCall, Seat, Settings, Setup, Viewer, require,
};
use serde::{Deserialize, Serialize};

use self::options::Options;
pub use self::reveal::Moment;
pub use self::scoring::{Detail, Outcome};
use self::steps::{Planned, Step};
pub use self::story::{Edit, Line, Plot, Story};
pub use self::swaps::Swap;
pub use self::view::{Task, View};
pub use self::words::{MAX_WORD_CHARS, SENTENCE_CHARS, core, sentence, swap};
use crate::card::{KEYWORDS, MIN_PLAYERS, OPENERS};
use crate::{card, text};

const REVIEW_MS: u32 = 20_000;
const UNWRITTEN: &str = "…";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Write(String),
    Swap {
        line: u8,
        word: u8,
        text: String,
    },
    /// For each story, who is taken to be its editor.
    Accuse(Vec<Option<Seat>>),
    /// Skips an edit, or has read enough. As a draft, it cancels a swap that was being typed.
    Done,
}

#[derive(Clone, Debug)]
pub struct UndercoverEditor {
    /// Its lone editor could swap in every step.
    is_first_version: bool,
    options: Options,
    players: usize,
    /// The seats on shared devices.
    sharers: Vec<Seat>,
    steps: Vec<Planned>,
    at: usize,
    waiting: RollCall,
    gone: Vec<Seat>,
    dealing: [Dealing; 2],
    editors: Vec<Seat>,
    stories: Vec<Story>,
    plots: Vec<Plot>,
    /// By seat, and then by story.
    votes: Vec<Vec<Option<Seat>>>,
    /// The latest round in which the lone editor swapped a word.
    swapped_in: Option<usize>,
    /// What the lone editor has typed and not sent. It waits through the round, and is made at its end.
    pencilled: Option<Swap>,
    /// The lone editor was gone when the votes were counted.
    editor_fled: bool,
}

impl Game for UndercoverEditor {
    const CARD: &'static GameCard = &card::CARD;
    const SECOND_FORM: Option<&'static GameEntry> = Some(&GameEntry::of::<Refereed<aloud::Yarn>>());
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        let options = Options::read(&settings.settled(card::SETTINGS, company));
        let people = company.people as u32;
        let sentences = options.sentences(company.people) as u32;
        if options.one_editor {
            (options.rounds as u32 * people * 40).div_ceil(60) + company.minutes(1, 30, 45)
        } else {
            company.minutes(options.rounds as u32, sentences * 45 + 30, 0) + company.minutes(1, 90, people * 20)
        }
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let options = Options::read(&setup.settings.settled(card::SETTINGS, setup.company()));
        let players = setup.seats.len();
        if players < MIN_PLAYERS {
            return Err(Refusal::new(text::REFUSAL_TOO_FEW_PLAYERS).with(MIN_PLAYERS));
        }
        let mut editors = Seat::all(players).collect::<Vec<_>>();
        let mut rng = Rng::new(setup.seed, "roles");
        rng.shuffle(&mut editors);
        while !options.one_editor && editors.iter().enumerate().any(|(story, editor)| editor.index() == story) {
            rng.shuffle(&mut editors);
        }
        editors.truncate(if options.one_editor { 1 } else { players });
        Ok(Self {
            is_first_version: setup.version == 1,
            options,
            players,
            sharers: Seat::all(players).filter(|seat| setup.shares_device(*seat)).collect(),
            steps: steps::plan(options, setup),
            at: 0,
            waiting: RollCall::default(),
            gone: Vec::new(),
            dealing: dealing(setup, editors.len()),
            votes: vec![vec![None; editors.len()]; players],
            editors,
            stories: Vec::new(),
            plots: Vec::new(),
            swapped_in: None,
            pencilled: None,
            editor_fled: false,
        })
    }

    fn phase(&self) -> Phase {
        let Options { one_editor, write_ms, edit_ms, accuse_ms, rounds, .. } = self.options;
        let (own_ms, limit) = match self.step() {
            Step::Write(_) => (Some(write_ms), None),
            Step::Edit => (Some(edit_ms), None),
            Step::Accuse => (one_editor.then_some(accuse_ms), None),
            Step::Review => (None, Some(Limit::Thinking { ms: REVIEW_MS })),
            Step::Reveal(_) => (None, Some(Limit::NONE)),
            Step::Deal | Step::Over => (None, None),
        };
        Phase {
            id: self.at as u32,
            private: matches!(self.step(), Step::Write(_) | Step::Edit | Step::Accuse),
            limit,
            reveal: matches!(self.step(), Step::Reveal(_)).then_some(self.at as u32),
            keeps_curtain: true,
            awaited: self.waiting.awaited(own_ms),
            // A lone writer who drops is given time to come back.
            ends_without_absent: !(one_editor && matches!(self.step(), Step::Write(_)))
                || self.waiting.waiting().iter().all(|seat| self.gone.contains(seat)),
            progress: Some(match self.step() {
                Step::Reveal(story) => (story + 1, self.stories.len()),
                _ => (self.steps[self.at].round + 1, rounds),
            }),
            ..Phase::default()
        }
    }

    fn needs(&self) -> Option<Query> {
        self.dealing[Dealing::next_of(&self.dealing)?].query()
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        let is_running = !matches!(self.step(), Step::Deal | Step::Over);
        let is_over = match event {
            Event::Answered(Answer::Dealt(entries)) => {
                let next = Dealing::next_of(&self.dealing).ok_or(text::REFUSAL_NOT_NOW)?;
                self.dealing[next].take(entries)?;
                self.needs().is_none()
            }
            Event::Act { actor, action, .. } if is_running => self.act(actor, action)?,
            Event::TimedOut { seat, draft } if self.waiting.awaits(seat) => self.time_out(seat, draft),
            Event::Drafted { seat, draft } => self.pencil(seat, draft).map(|()| false)?,
            Event::PhaseEnded if is_running => {
                self.waiting.waiting().to_vec().into_iter().for_each(|seat| _ = self.time_out(seat, None));
                true
            }
            Event::Gone(seat) | Event::Back(seat) => {
                self.gone.retain(|gone| *gone != seat);
                self.gone.extend(matches!(event, Event::Gone(_)).then_some(seat));
                false
            }
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        };
        if is_over {
            self.advance();
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn mask_view(view: &mut View, mask: Mask) {
        view.stories.iter_mut().for_each(|story| story.mask(mask));
        view.plots.iter_mut().for_each(|(_, plot)| plot.mask(mask));
    }

    fn mask_recap(recap: &mut Recap, mask: Mask) {
        recap.mask(mask, |detail: &mut Detail| {
            for (story, outcome) in &mut detail.stories {
                story.mask(mask);
                outcome.plot.mask(mask);
            }
        });
    }

    fn reveal(&self, mask: Mask) -> Reveal<Moment> {
        self.staged(mask).unwrap_or_default()
    }

    fn recap(&self) -> Option<Recap> {
        (*self.step() == Step::Over).then(|| self.summed_up())
    }

    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        let Viewer::Seat(me) = viewer else { return None };
        let swap = |rng: &mut Rng| {
            let (number, plot) = view.plots.first().filter(|_| view.may_swap)?;
            let story = view.stories.get(*number)?;
            let line = rng.below(story.lines.len().max(1));
            let word = rng.below(story.lines.get(line)?.words.len().max(1));
            plot.may_edit(story, line, word).then(|| Action::Swap {
                line: line as u8,
                word: word as u8,
                text: plot.keyword.clone(),
            })
        };
        match view.task {
            _ if view.may_swap && rng.one_in(2) => swap(rng),
            _ if !view.waiting.contains(&me) => None,
            // It cannot write, so it borrows another story's opening.
            Task::Write(_) => Some(Action::Write(
                rng.pick(content.entries(&OPENERS.pool(view.language)))
                    .and_then(|entry| sentence(&entry.text).ok())
                    .unwrap_or_else(|| UNWRITTEN.repeat(*SENTENCE_CHARS.start())),
            )),
            Task::Accuse => Some(Action::Accuse(
                (0..view.stories.len()).map(|story| rng.pick(&view.suspects(me, story)).copied()).collect(),
            )),
            _ => Some(Action::Done),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}

impl UndercoverEditor {
    fn step(&self) -> &Step {
        &self.steps[self.at].step
    }

    fn story_for(&self, seat: Seat) -> Option<usize> {
        let Step::Write(tasks) = self.step() else { return None };
        tasks.iter().find(|(writer, _)| *writer == seat).map(|(_, story)| *story)
    }

    /// Says whether the step is over.
    fn act(&mut self, actor: Actor, action: Action) -> Result<bool, Refusal> {
        match (action, self.step()) {
            (Action::Swap { line, word, text }, _) => {
                let seat = actor.seat().ok_or(text::REFUSAL_PLAYERS_ONLY)?;
                self.swap(seat, &Swap { line, word, text })?;
                Ok(*self.step() == Step::Edit && self.waiting.tick(seat))
            }
            (Action::Write(typed), Step::Write(_)) => {
                require(actor.seat().is_none_or(|seat| self.story_for(seat).is_some()), text::REFUSAL_NOT_YOUR_TURN)?;
                Ok(self.write(self.waiting.expect(actor)?, &sentence(&typed)?))
            }
            (Action::Accuse(votes), Step::Accuse) => {
                let seat = self.waiting.expect(actor)?;
                self.accuse(seat, votes)?;
                Ok(self.waiting.tick(seat))
            }
            (Action::Done, Step::Edit) => {
                self.waiting.expect(actor).map(|seat| self.time_out(seat, Some(Action::Done)))
            }
            (Action::Done, Step::Review | Step::Reveal(_)) => self.waiting.tick_actor(actor),
            _ => Err(text::REFUSAL_NOT_NOW.into()),
        }
    }

    fn time_out(&mut self, seat: Seat, draft: Option<Action>) -> bool {
        match (self.step(), draft) {
            (Step::Write(_), draft) => {
                let typed = if let Some(Action::Write(typed)) = draft { tidy(&typed) } else { String::new() };
                let kept: String = typed.chars().take(*SENTENCE_CHARS.end()).collect();
                return self.write(seat, if kept.is_empty() { UNWRITTEN } else { &kept });
            }
            // A draft that the rules refuse is as good as none.
            (Step::Edit, Some(Action::Swap { line, word, text })) => {
                self.rub_out(seat);
                self.swap(seat, &Swap { line, word, text }).ok();
            }
            (Step::Edit, Some(Action::Done)) => self.rub_out(seat),
            (Step::Accuse, Some(Action::Accuse(votes))) => _ = self.accuse(seat, votes),
            _ => {}
        }
        self.waiting.tick(seat)
    }

    fn write(&mut self, author: Seat, text: &str) -> bool {
        if let Some(story) = self.story_for(author) {
            self.stories[story]
                .lines
                .push(Line { author, words: text.split_whitespace().map(str::to_owned).collect() });
        }
        self.waiting.tick(author)
    }

    fn accuse(&mut self, seat: Seat, votes: Vec<Option<Seat>>) -> Result<(), Refusal> {
        let view = self.view_for(Viewer::Seat(seat));
        let is_fair = |(story, vote): (usize, &Option<Seat>)| {
            vote.is_none_or(|named| view.suspects(seat, story).contains(&named))
        };
        require(votes.len() == self.stories.len() && votes.iter().enumerate().all(is_fair), text::REFUSAL_SUSPECT)?;
        self.votes[seat.index()] = votes;
        Ok(())
    }

    fn open_stories(&mut self) {
        let [openers, keywords] = self.dealing.each_ref().map(|dealing| dealing.hands.iter().flatten());
        for ((owner, editor), (opener, keyword)) in
            Seat::all(self.players).zip(&self.editors).zip(openers.zip(keywords))
        {
            let owner = Some(owner).filter(|_| !self.options.one_editor);
            self.stories.push(Story { owner, prompt: opener.text.clone(), lines: Vec::new() });
            self.plots.push(Plot { editor: *editor, keyword: keyword.text.clone(), edits: Vec::new(), pending: None });
        }
    }

    fn advance(&mut self) {
        match self.step() {
            Step::Deal => self.open_stories(),
            Step::Accuse => self.editor_fled = self.options.one_editor && self.gone.contains(&self.plots[0].editor),
            _ => {}
        }
        self.show_swaps();
        self.at += 1;
        self.waiting = match self.step() {
            Step::Write(tasks) => RollCall::of(tasks.iter().map(|(seat, _)| *seat)),
            Step::Deal | Step::Over => RollCall::default(),
            _ => RollCall::of(Seat::all(self.players)),
        };
    }
}

/// An opener and a keyword for each story.
fn dealing(setup: Setup, stories: usize) -> [Dealing; 2] {
    let pools = [OPENERS, KEYWORDS].map(|kind| kind.pool(setup.settings.language()));
    pools.map(|pool| Dealing::new(pool, [(None, stories)], Some(2)).one_by_one(setup.edition))
}
