// A device's ways back into its room. They arrive a moment after a link does, so a test waits for them before a reload.

import { type Page, expect } from "@playwright/test";
import { stored } from "./storage";

export async function ticketPorts(page: Page): Promise<number[]> {
  const tickets = Object.values(await stored(page, "tickets/")).flatMap((text) => JSON.parse(text).record);
  return tickets.map(({ offer }) => offer.addresses[0][1]);
}

/** A device holds two for each that it is linked to. */
export const holdsTickets = (page: Page, count = 2) => expect.poll(() => ticketPorts(page)).toHaveLength(count);

/** For another device's new sockets. A dial changes the stored tickets too, but only their order. */
export async function holdsNewTickets(page: Page, oldPorts: number[]) {
  const newPorts = async () => (await ticketPorts(page)).filter((port) => !oldPorts.includes(port));
  await expect.poll(async () => (await newPorts()).length).toBeGreaterThanOrEqual(2);
}
