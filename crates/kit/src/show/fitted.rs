use parlour_browser::fit;

use crate::prelude::*;

const LARGEST_PERCENT: i32 = 170;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// While it stays the same the type only ever shrinks, so that the picture holds still.
    pub scene: String,
    pub children: Html,
}

/// Fills the space that it is given, with type as large as its content allows.
#[component]
pub fn Fitted(props: &Props) -> Html {
    let node = use_node_ref();
    let percent = use_mut_ref(|| LARGEST_PERCENT);
    use_memo(props.scene.clone(), |_| percent.replace(LARGEST_PERCENT));
    use_memo((), |()| {
        let node = node.clone();
        let percent = percent.clone();
        fit::on_reflow(move || _ = percent.replace(fit::shrink_to_fit(&node, LARGEST_PERCENT)))
    });
    let fitted = node.clone();
    use_effect(move || _ = percent.replace_with(|percent| fit::shrink_to_fit(&fitted, *percent)));
    html! {
        <div class="fitted" ref={node} tabindex="0" role="group" aria-labelledby="stage-name">
            <div>{ props.children.clone() }</div>
        </div>
    }
}
