// Answering a question.
import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { DIST } from "../../../tests/support/network";
import { button } from "../../../tests/support/room";
import { skipReveal } from "../../../tests/support/rounds";

export const QUESTIONS = JSON.parse(readFileSync(`${DIST}/packs/questions-en.json`, "utf8"));

/** Waits until answers are open, and gives the question's entry. */
export async function asked(page: Page) {
  await button(page, "Pass").waitFor();
  const text = await page.locator(".prompt h2").innerText();
  return QUESTIONS.find((entry) => entry.text === text);
}

/** The first field is the right answer. */
export async function choose(page: Page, field: number) {
  const { fields } = await asked(page);
  await page
    .locator(".option")
    .filter({ has: page.getByText(fields[field], { exact: true }) })
    .click();
  return fields;
}

/** Plays alone, with a letter for each question: right, wrong or pass. It gives the questions. */
export async function answerAlone(page: Page, plan: string) {
  const questions = [];
  for (const letter of plan) {
    questions.push((await asked(page)).text);
    await (letter === "p" ? button(page, "Pass").click() : choose(page, "rw".indexOf(letter)));
    await skipReveal(page);
  }
  return questions;
}
