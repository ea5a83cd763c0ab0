import { chips, expect, expectAccessible, expectTableFits, JAPANESE, keys, PHONE, press, reload, savedProfile, test, visit } from "./support/index.ts";
import { game, hand, pay } from "./support/poker.ts";
import { dealt, visitWith } from "./support/saves.ts";

const STOCK = "8c 7d Tc 7c 8d";

test("the lobby lists 20 games with each table's exact return", async ({ page }) => {
  await visit(page, "#/machines");
  await expect(page.locator(".machine")).toHaveCount(20);
  await expect(page.getByRole("main")).not.toContainText("…");
  for (const machine of await page.locator(".machine").all()) {
    const { tables } = game(await machine.getAttribute("data-game"));
    await expect(machine.locator(".machine-table")).toContainText(tables.map((table) => `${(table.return * 100).toFixed(2)}%`));
  }
  await page.getByRole("link", { name: "Jacks or Better 8/5" }).click();
  await expect(page).toHaveURL(/#\/machines\/jacks-or-better\?table=8\/5$/);
  await expect(page.locator(".pays b")).toHaveText(["4,000", "250", "125", "40", "25", "20", "15", "10", "5"]);
});

for (const [id, cards, name, wilds, said] of [
  ["jacks-or-better", "9s 9d 4c Kh 2s", "One Pair", 0, "A pair below jacks does not pay."],
  ["double-double-bonus", "As Ah Ad Ac 3s", "Four Aces + 2–4", 0, "You win 2,000."],
  ["deuces-wild", "Ah 4h 5h 6h 2c", "Flush", 1, "You win 10."],
  ["double-joker", "Jk Jk As Ks Qs", "Royal with Joker", 2, "You win 500."],
] as const) {
  test(`${id} pays ${cards} as ${name}, across a reload in mid-hand`, async ({ page }) => {
    await visitWith(page, `#/machines/${id}`, dealt(cards, STOCK, { id }));
    await keys(page, "1 2 3");
    await reload(page);
    await expect(page.locator("[data-card][aria-label$=wild]")).toHaveCount(wilds);
    await expectAccessible(page);
    await keys(page, "4 5 Space");
    await expect(page.locator(".status")).toHaveText(name + said);
    await expect(page.locator(".pays .lit .name > :last-child")).toHaveText(pay(id, cards) ? [name] : []);
    expect(await chips(page)).toBe(990 + 5 * pay(id, cards));
    await press(page, "Rules");
    await expect(page.locator(".examples li")).toHaveCount(game(id).lines.length);
    await expectAccessible(page);
  });
}

for (const [name, options] of [["on a desktop", {}], ["in Japanese on a phone", { ...PHONE, ...JAPANESE }]] as const) {
  test.describe(name, () => {
    test.use(options);

    test("a hundred hands share the hold, and are paid and tallied one by one", async ({ page }) => {
      await visit(page, "#/machines/bonus-deuces-wild");
      await page.locator(".wager select").selectOption({ index: 5 });
      await page.locator(".app > main").focus();
      await keys(page, "Space 1 2");
      const held = (await hand(page)).slice(0, 5);
      await reload(page);
      await expect(page.locator(".extra .mini:not(.down)")).toHaveCount(2 * 99);
      await keys(page, "Space");
      const hands = [await hand(page), ...(await page.locator("[data-hand]").evaluateAll((all) => all.map((it) => it.dataset.hand)))];
      const pays = hands.map((cards) => pay("bonus-deuces-wild", cards));
      expect(hands.filter((cards) => cards.startsWith(held))).toHaveLength(100);
      expect(await chips(page)).toBe(500 + 5 * pays.reduce((sum, pay) => sum + pay));
      await expect(page.locator(".extra.wins")).toHaveCount(pays.slice(1).filter(Boolean).length);
      const tallies = await page.locator(".tally").allTextContents();
      expect(tallies.reduce((sum, tally) => sum + Number(tally.slice(1)), 0)).toBe(pays.filter(Boolean).length);
      await expectTableFits(page);
      await expectAccessible(page);
    });
  });
}

test("the game, table, bet and hands are remembered, and none changes in mid-hand", async ({ page }) => {
  await visit(page, "#/machines/deuces-wild");
  await page.getByRole("combobox", { name: "Pay table" }).selectOption("NSUD");
  await page.getByLabel("Number of hands").selectOption("3 hands");
  await press(page, "50");
  await visit(page, "#/machines");
  await reload(page);
  await page.getByRole("link", { name: "Continue: Deuces Wild" }).click();
  await press(page, "Deal");
  expect(await chips(page)).toBe(850);
  expect((await savedProfile(page)).machines.pays.hundredths[3]).toBe(1600);
  await expect(page.locator(".felt select:enabled, .bets button:enabled")).toHaveCount(0);

  const open = await hand(page);
  await visit(page, "#/machines/all-american");
  await expect(page.locator(".status")).toContainText("Finish this open hand first; then on to All American.");
  expect(await hand(page)).toBe(open);
  await press(page, "Draw");
  await press(page, "Change machine");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("All American");
});

test("a hand that ends before this tab's turn is confirmed stays in view", async ({ page }) => {
  await page.addInitScript(() => {
    const request = navigator.locks.request.bind(navigator.locks);
    const answered = new Promise((resolve) => (window.answer = resolve));
    navigator.locks.request = (name, options, granted) =>
      answered.then(() => request(name, options, (lock) => ((window.granted = true), granted(lock))));
  });
  await visitWith(page, "#/machines/all-american", dealt("9s 9d 4c Kh 2s", STOCK, { id: "jacks-or-better" }));
  await keys(page, "Space");
  await page.evaluate("answer()");
  await page.waitForFunction(() => window.granted);
  expect(await hand(page)).toBe(STOCK);
});

test("the deck board opens at a poker table", async ({ page }) => {
  await visit(page, "#/?seed=abc");
  await keys(page, "Space 1 2 Space");
  await press(page, "Deck");
  await expect(page.locator(".board-key li")).toHaveText(["Stock 45", "Hand 5", "Discarded 3"]);
  await expect(page.getByRole("img", { name: "6 of diamonds: Discarded" })).toBeVisible();
  await expectAccessible(page);
});
