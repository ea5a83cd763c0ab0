// Builds of other sites than the standard one follow their file. `scripts/test` makes them, and names their folders.

import type { Page } from "@playwright/test";
import { colour, readSite } from "../scripts/lib/site.js";
import { serveStatic } from "../scripts/lib/static-server.js";
import { test as base, expect, expectAccessible, JAPANESE, keys, PHONE, reload, tap, visit } from "./support/index.ts";
import { main } from "./support/locators.ts";
import { game, pay } from "./support/poker.ts";
import { visitStored } from "./support/saves.ts";
import { BASE, SAVE_KEY, savedProfile, saveOf } from "./support/storage.ts";
import {
  attributes, bets, chosenBet, expectChips, expectHand, expectPhase, expectTableFits, lineFigures, mainButton, payLines, readHand, status,
} from "./support/table.ts";

/** Where each key of `[tables]` and `[pages]` leads. */
const addressOf = (key: string) => (key === "quest" ? "#/?game=quest-poker" : `#/${key}`);
const isUnknown = (page: Page) => main(page).getByRole("heading", { name: "No such page" }).isVisible();

for (const [file, folder] of [
  ["site.toml", "dist"],
  ["tests/sites/main-table-only.toml", process.env.MAIN_TABLE_DIST ?? ""],
]) {
  const site = readSite(file);
  const { bets: offered, "first-bet": firstBet } = site["main-game"];
  const pays = game("double-up").lines.map((line) => site["main-game"].pays[line]);
  const dealer = (language: string) => (typeof site.dealer === "string" ? site.dealer : (site.dealer[language] ?? site.dealer.en)).trim();

  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern
    baseURL: async ({}, use) => {
      const server = await serveStatic(folder, { base: BASE });
      await use(server.url);
      server.close();
    },
  });

  test.describe(file, () => {
    test.skip(!folder, "MAIN_TABLE_DIST names no build of it");

    test("the title, the manifest and the text have its names", async ({ page, request }) => {
      await visit(page, "#/");
      await expect(page).toHaveTitle(`Double-Up Poker · ${site.name}`);
      await expect(page.getByRole("banner").getByRole("link").first()).toHaveText(site.name);
      await expect(page.locator("#boot h1")).toHaveText(site.name);
      await expect(page.locator("meta[name=application-name]")).toHaveAttribute("content", site.name);
      await expect(status(page)).toContainText(`I'm ${dealer("en")}.`);
      const manifest = await (await request.get("app.webmanifest")).json();
      expect(manifest).toMatchObject({ name: site.name, short_name: site.name, theme_color: colour("--page") });
      await expectAccessible(page);
    });

    test("the main table has its purse, bets and pays", async ({ page }) => {
      await visit(page, "#/");
      await expectChips(page, site.purse);
      await expect(bets(page)).toHaveText(offered.map(String));
      await expect(chosenBet(page)).toHaveText(String(firstBet));
      await expect(lineFigures(payLines(page))).toHaveText(pays.map((pay) => (pay * firstBet).toLocaleString("en")));

      await keys(page, "Space");
      const dealt = await readHand(page);
      await reload(page);
      await expectHand(page, dealt);
      const profile = await savedProfile(page);
      for (const hand of ["Js Jd 5h 5c 9s", "2d 5d 7d 9d Jd", "Ts Js Qs Ks As"]) {
        Object.assign(profile.double_up.phase.dealing, { hand, stocks: ["2c 3c 4c 6c 7c"] });
        await visitStored(page, "#/", { [SAVE_KEY]: saveOf(profile) });
        await keys(page, "1 2 3 4 5 Space c");
        await expectChips(page, site.purse - firstBet + firstBet * pay("double-up", hand, pays));
      }
    });

    test("it has the tables and pages that are switched on, and no link to another", async ({ page }) => {
      const toVisit = new Set(["#/"]);
      for (const address of toVisit) {
        await visit(page, address);
        expect(await isUnknown(page), address).toBe(false);
        // A hand puts links on the table, and in the Record.
        if (address === "#/") await keys(page, "Space h Space c");
        const links = await attributes(page.locator("a[href^='#/']"), "href");
        // The machines are alike, so one stands for all.
        for (const link of links) if (!/^#\/machines\/(?!jacks-or-better$)/.test(link)) toVisit.add(link);
      }
      for (const [key, isOn] of Object.entries({ ...site.tables, ...site.pages })) {
        expect(toVisit.has(addressOf(key)), `a link to ${key}`).toBe(isOn);
        await visit(page, addressOf(key));
        expect(await isUnknown(page), key).toBe(!isOn);
      }
    });

    test.describe("on a phone, in Japanese", () => {
      test.use({ ...PHONE, ...JAPANESE });

      test("a hand is played, and all of it fits", async ({ page }) => {
        await visit(page, "#/");
        await expect(status(page)).toContainText(`${dealer("ja")}です`);
        await expectTableFits(page);
        await tap(page, "配る");
        await expectPhase(page, "dealing");
        await expectChips(page, site.purse - firstBet);
        await tap(page, mainButton(page));
        await expectPhase(page, "done");
        await expectTableFits(page);
      });
    });
  });
}
