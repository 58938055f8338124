//! The Table screen: who is at work, and the stories a leaf at a time.

use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::show::{Face, Fitted, roll};
use parlour_kit::{Play, use_ticks, use_ui};

use super::page::{Marks, page};
use crate::rules::{Line, Story, Task, View};
use crate::text;

const LEAF_MS: u32 = 9000;
/// What a leaf holds at a size that a room can read. A line's end and its author count as some letters more.
const LEAF_CHARS: usize = 420;
const LINE_END_CHARS: usize = 40;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub play: Play,
    pub view: View,
}

#[component]
pub fn Watching(props: &Props) -> Html {
    let ui = use_ui();
    let Props { play, view } = props;
    let cast = Cast::of_play(play);
    let is_writing = matches!(view.task, Task::Write(_));
    let shown = |story: &Story| leaves(story).into_iter().take(if is_writing { 1 } else { usize::MAX }).rev();
    let all: Vec<Story> = view.stories.iter().flat_map(shown).collect();
    let turned = (use_ticks(view.step, LEAF_MS) + if is_writing { view.step } else { 0 }) % all.len().max(1);
    let leaf = all.get(turned).map(|leaf| page(&ui, &cast, view.language, leaf, &Marks::default()));
    let face = |seat| {
        let is_busy = view.waiting.contains(&seat);
        let is_done = match view.task {
            Task::Edit => None,
            Task::Write(_) if view.one_editor => is_busy.then_some(false),
            _ => Some(!is_busy),
        };
        Face { seat, is_done, note: Html::default() }
    };
    let news = match (view.task, &view.waiting[..]) {
        (Task::Edit, _) => Some(ui.with(text::ROUNDS_DONE_COUNT, &[&view.done.to_string(), &view.players.to_string()])),
        (Task::Write(_), [writer]) => Some(ui.with(text::IS_WRITING, &[cast.name(*writer)])),
        _ => None,
    };
    html! {
        <>
            <div class="lectern">
                <Fitted key={turned} scene={format!("{}/{turned}", view.step)}>{ leaf }</Fitted>
            </div>
            { news.map(|news| html! { <p class="cue" role="status">{ news }</p> }) }
            { roll(&ui, &cast, cast.seats().map(face).collect()) }
        </>
    }
}

/// From the last to the first, which alone has the opening.
fn leaves(story: &Story) -> Vec<Story> {
    let size = |line: &Line| LINE_END_CHARS + line.words.iter().map(|word| word.chars().count() + 1).sum::<usize>();
    let blank = Story { owner: story.owner, prompt: String::new(), lines: Vec::new() };
    let mut leaves = Vec::new();
    let mut leaf = blank.clone();
    let mut used = 0;
    for line in story.lines.iter().rev() {
        if used > 0 && used + size(line) > LEAF_CHARS {
            leaves.push(std::mem::replace(&mut leaf, blank.clone()));
            used = 0;
        }
        used += size(line);
        leaf.lines.insert(0, line.clone());
    }
    if used > 0 && used + story.prompt.chars().count() > LEAF_CHARS {
        leaves.push(std::mem::replace(&mut leaf, blank));
    }
    leaves.push(Story { prompt: story.prompt.clone(), ..leaf });
    leaves
}
