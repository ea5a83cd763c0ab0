import { expect, fixEntropy, reload, test } from "./support/index.ts";
import { PAGES } from "./support/pages.ts";
import { visitWith } from "./support/saves.ts";
import { Tally } from "./support/tally.ts";

const [STEPS, START] = [2000, 15_000];
const KEYS = ["Space", "Space", "Space", "Space", "1", "2", "3", "4", "5", "c", "h", "ArrowUp", "ArrowDown", "Tab", "Enter", "Escape"];
const ADDRESSES = [
  ...PAGES.map(([hash]) => hash),
  ...["#/", "#/", "#/blackjack", "#/machines/deuces-wild", "#/machines/double-joker", "#/?seed=x", "#/record?drill=close"],
  ...["#/machines/all-american?pays=1-2-3-4-5-6-7-8-0.5", "#/lab?game=%FF&pays=--&goal=x", "#/advisor?hand=%F0%9F&pays=1e3", "#/%"],
];

/** The middle of the control that `pick` falls on. A choice in a list is made at once instead. */
function aim([pick, option]: number[]) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(option < 0.85 ? ".app > main" : ".app");
  const controls = [...scope.querySelectorAll("a, button, select, summary, input:not([type=file])")].filter((it) => it.checkVisibility() && !it.disabled);
  const control = controls[Math.floor(pick * controls.length)];
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.floor(option * control.length);
    control.dispatchEvent(new Event("change", { bubbles: true }));
    return null;
  }
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

test("2,000 random clicks, keys, addresses and reloads lose no chip and raise no error", async ({ page }) => {
  test.setTimeout(900_000);
  let state = Number(process.env.MONKEY_SEED ?? 1);
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const one = (list: string[]) => list[Math.floor(random() * list.length)];
  await fixEntropy(page, state);
  await page.addInitScript(() => {
    window.print = () => {};
    // One step can save twice, and the tally must see the round that ended in between.
    const setItem = Storage.prototype.setItem;
    window.saves = [];
    Storage.prototype.setItem = function (key, text) {
      if (key === "tefuda:save") window.saves.push(text);
      setItem.call(this, key, text);
    };
    // A reset would end the books that the tally keeps.
    addEventListener("click", (event) => event.target.closest?.("dialog .danger") && event.stopPropagation(), true);
  });
  page.on("filechooser", () => {});
  await visitWith(page, "#/", (profile) => (profile.purse.chips = START));

  const [tally, visited] = [new Tally(START), new Set<string>()];
  for (let step = 0; step < STEPS; step++) {
    const roll = random();
    if (roll < 0.015) await reload(page);
    else if (roll < 0.075) await page.evaluate((hash) => void (location.hash = hash), one(ADDRESSES));
    else if (roll < 0.65) await page.keyboard.press(one(KEYS));
    else {
      const spot = await page.evaluate(aim, [random(), random()]);
      if (spot) await page.mouse.click(spot[0], spot[1]);
    }
    const { saves, shown, hash } = await page.evaluate(() => ({
      saves: [...window.saves.splice(0), localStorage["tefuda:save"]],
      shown: document.querySelector(".purse small") ? null : Number(document.querySelector("[data-chips]").dataset.chips),
      hash: location.hash,
    }));
    const purses = saves.map((save) => JSON.parse(save).profile).map((profile) => [profile.purse.chips, tally.chips(profile)]);
    const pairs = [...purses, [shown ?? purses.at(-1)[1], purses.at(-1)[1]]];
    for (const [chips, tallied] of pairs.filter(([chips, tallied]) => chips !== tallied)) expect(chips, `step ${step} at ${hash}`).toBe(tallied);
    visited.add(hash.split("?")[0]);
  }
  expect([...visited]).toEqual(expect.arrayContaining(PAGES.map(([hash]) => hash.split("?")[0])));
  expect(new Set([...tally.rounds.keys()].map((round) => round.split(" ")[0])).size).toBe(3);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("damaged")))).toEqual([]);
});
