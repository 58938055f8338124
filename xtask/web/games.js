// The list of games, which is the `[dependencies]` of their manifest.

import { readFileSync } from "node:fs";

export const GAMES = [...readFileSync("games/Cargo.toml", "utf8").matchAll(/^([\w-]+) = \{ path/gm)].map(
  ([, id]) => id,
);

/** Their seed links go straight to play. */
export const OPENING_ON_DEAL = GAMES.filter((id) =>
  readFileSync(`games/${id}/src/card.rs`, "utf8").includes("opens_on_deal: true"),
);
