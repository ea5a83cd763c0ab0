import type { Page } from "@playwright/test";
import {
  chips, expect, expectAccessible, expectTableFits, fixEntropy, JAPANESE, keys, PHONE, press, reload, savedProfile,
  settled, test, visit,
} from "./support/index.ts";

// Seeds, by their first round under Simple rules.
const NATURAL = "s13"; // Qd Ac against Jc 9s
const TWENTY = "s3"; // Td Jc against 4d, and then a 9
const PUSH = "s38"; // 8c Kh against 7c, which becomes 18
const SOFT = "s27"; // Ad 6s against Th, and then a queen
// And under Casino rules.
const SIXES = "c95"; // 6d 6c against Qs Ts; then 5h, Td, 4c
const FOUR_HANDS = "c212"; // Ks Qs against 9d, which busts
const INSURANCE_PAYS = "c189"; // 4d 2s against Ah Qh
const INSURANCE_FAILS = "c52"; // Tc Jh against Ad, without a natural

const title = (page: Page) => page.locator(".status h2");
const line = (page: Page) => page.locator(".status p").first();
const spoken = (page: Page) => page.locator(".felt [role=status]");
const totals = (page: Page) => page.locator(".player .total");
const button = (page: Page, name: string) => page.locator(".felt").getByRole("button", { name, exact: true });
const expectPhase = (page: Page, phase: string) => expect(page.locator(".felt")).toHaveAttribute("data-phase", phase);

function cards(page: Page, whose: "dealer" | "player") {
  return page.locator(`.${whose} [data-shown]`).evaluateAll((all) => all.map((card) => card.dataset.shown).join(" "));
}

/** Picks an option of a list, and gives the keys back to the table. */
async function pick(page: Page, list: string, index: number) {
  await page.locator(list).selectOption({ index });
  await page.locator(list).blur();
  await settled(page);
}

async function sit(page: Page, seed: string, rules: "simple" | "casino" = "simple") {
  await visit(page, `#/blackjack?seed=${seed}`);
  await expectPhase(page, "betting");
  if (rules === "casino") await pick(page, ".felt select", 1);
}

/** Presses the button at `index` among the Casino settings. */
async function setHouse(page: Page, index: number) {
  await page.locator(".felt-bar .link").click();
  await page.locator(".house-settings button").nth(index).click();
  await page.locator("dialog .close").click();
  await expect(page.locator("dialog")).toBeHidden();
}
const [SIX_TO_FIVE, HITS_SOFT_17, SURRENDER] = [1, 3, 5];

/** Deals saved rounds until one waits for a play. */
async function dealToDecision(page: Page) {
  do await keys(page, "Space");
  while ((await page.locator(".felt").getAttribute("data-phase")) !== "playing");
}

test("a natural is paid 3:2 at once", async ({ page }) => {
  await sit(page, NATURAL);
  await press(page, "100");
  await press(page, "Deal");
  await expectPhase(page, "done");
  await expect(title(page)).toHaveText("Blackjack!");
  await expect(line(page)).toHaveText("You win 150.");
  expect(await chips(page)).toBe(1150);
});

test("a bust loses, and the dealer does not draw", async ({ page }) => {
  await sit(page, TWENTY);
  await keys(page, "Space");
  await press(page, "Hit");
  await expect(title(page)).toHaveText("Bust");
  await expect(line(page)).toHaveText("29 is over 21. You lose 10.");
  expect([await cards(page, "dealer"), await chips(page)]).toEqual(["4d 4c", 990]);
});

test("a push gives the bet back, and is read out with the cards", async ({ page }) => {
  await sit(page, PUSH);
  await keys(page, "Space");
  expect(await chips(page)).toBe(990);
  await keys(page, "2");
  await expect(spoken(page)).toHaveText(/^You: .+ Hard 18\. Dealer: .+ Hard 18\. Push\. 18 against 18\. You keep your chips\.$/);
  expect(await chips(page)).toBe(1000);
});

test("a soft total turns hard, and Simple rules offer only Hit and Stand", async ({ page }) => {
  await sit(page, SOFT);
  await keys(page, "Space Space 3 4 5");
  await expect(totals(page)).toHaveText("Soft 17");
  await expect(page.locator(".play")).toHaveText([/^Hit/, /^Stand/]);
  await keys(page, "1");
  await expect(totals(page)).toHaveText("Hard 17");
});

test("a split, with a double on the first hand", async ({ page }) => {
  await sit(page, SIXES, "casino");
  await keys(page, "Space");
  await press(page, "Split");
  await expect(page.locator(".spot[aria-current]")).toHaveAccessibleName("Hand 1");
  await expect(button(page, "Split")).toBeDisabled();
  await press(page, "Double");
  await expect(page.locator(".spot[aria-current]")).toHaveAccessibleName("Hand 2");
  expect([await cards(page, "player"), await chips(page)]).toEqual(["6d 5h Td 6c 4c", 970]);
  await press(page, "Stand");
  await expect(page.locator(".result")).toHaveText(["Win +20", "Loss −10"]);
  await expect(line(page)).toHaveText("Hands won: 1, pushed: 0, lost: 1. You win 10.");
  expect(await chips(page)).toBe(1010);
});

test("insurance pays 2:1 against a natural, and is otherwise lost", async ({ page }) => {
  await sit(page, INSURANCE_PAYS, "casino");
  await keys(page, "Space");
  await expectPhase(page, "insuring");
  await press(page, "Insure");
  await expect(title(page)).toHaveText("Dealer has Blackjack");
  await expect(line(page)).toHaveText("Insurance pays 10. You keep your chips.");
  expect(await chips(page)).toBe(1000);

  await sit(page, INSURANCE_FAILS, "casino");
  await keys(page, "Space 1");
  await expect(title(page)).toHaveText("Hard 20 against A");
  await expect(line(page)).toContainText("Insurance of 5 is lost.");
  expect(await chips(page)).toBe(985);
});

test("a play that the purse does not cover cannot be pressed, and a broke player tops up", async ({ page }) => {
  await sit(page, SIXES, "casino");
  await press(page, "1000");
  await keys(page, "Space 3 4");
  await expect(button(page, "Double")).toBeDisabled();
  await expect(button(page, "Split")).toBeDisabled();
  await keys(page, "2");
  await expect(line(page)).toContainText("You lose 1,000. Out of chips?");
  await press(page, "Top up");
  await expect(page.locator(".bets [aria-pressed=true]")).toHaveText("10");
  expect(await chips(page)).toBe(1000);
});

test("the house rules take effect, and are fixed during a round", async ({ page }) => {
  await sit(page, SIXES, "casino");
  for (const setting of [SIX_TO_FIVE, HITS_SOFT_17, SURRENDER]) await setHouse(page, setting);
  await expect(page.locator(".felt-print p")).toHaveText(["Pays 6:5", "Dealer hits soft 17"]);
  await keys(page, "Space");
  await expect(page.getByLabel("Table rules")).toBeDisabled();
  await expect(page.locator(".shoe")).toHaveText("Shoe: 308");
  await keys(page, "5");
  await expect(title(page)).toHaveText("Surrendered");
  expect(await chips(page)).toBe(995);
  await press(page, "House rules");
  await page.getByLabel("Decks").selectOption("2");
  await expect(page.locator(".shoe")).toHaveText("Shoe: 104");
});

test("a reload in mid-round keeps the cards and the chips, and the hole card is not in the page", async ({ page }) => {
  await fixEntropy(page, 1);
  await visit(page, "#/blackjack");
  await dealToDecision(page);
  const table = async () => [await cards(page, "dealer"), await cards(page, "player"), await chips(page)];
  const before = await table();
  const [up, hole] = (await savedProfile(page)).blackjack.phase.playing.round.dealer;
  await reload(page);
  await expectPhase(page, "playing");
  expect(await table()).toEqual(before);
  expect(before[0]).toBe(up);
  await expect(page.locator(".dealer .card-face")).toHaveCount(1);
  expect(await page.locator(".app").innerHTML()).not.toMatch(new RegExp(`[" ]${hole}[" ]`));
  await keys(page, "2");
  expect(await cards(page, "dealer")).toContain(`${up} ${hole}`);
  const paid = await chips(page);
  await reload(page);
  await expectPhase(page, "done");
  expect(await chips(page)).toBe(paid);
});

test("the hint gives each play's value, and marks the best", async ({ page }) => {
  await sit(page, FOUR_HANDS, "casino");
  await keys(page, "Space h");
  // Eric Farmer's analyzer, for two tens against a 9 from six decks.
  await expect(page.locator(".play-values li")).toHaveText(["Hit−8.49", "StandBest+7.56", "Double−16.99", "Split+2.25"]);
  await expect(page.locator(".coach")).toContainText("A split is valued as one split");
  await expect(page.locator(".play.advised")).toHaveAccessibleName("Stand");
  await expect(spoken(page)).toContainText("Coach: Stand");
  await keys(page, "2");
  await expect(page.locator(".coach .figures")).toContainText("Accuracy–");
});

test("the warning stops a mistake once, and lets the best play through", async ({ page }) => {
  await sit(page, TWENTY);
  await pick(page, ".coach select", 1);
  await keys(page, "Space 1");
  await expect(page.locator(".verdict")).toContainText("Stand is better than Hit");
  expect(await cards(page, "player")).toBe("Td Jc");
  await keys(page, "1");
  await expect(title(page)).toHaveText("Bust");
  await expect(page.locator(".coach .figures")).toContainText("Accuracy0.0%");

  await sit(page, PUSH);
  await keys(page, "Space 2");
  await expect(title(page)).toHaveText("Push");
  await expect(page.locator(".coach .figures")).toContainText("Accuracy100.0%");
});

test("a saved round and its accuracy reach the Record", async ({ page }) => {
  await fixEntropy(page, 1);
  await visit(page, "#/blackjack");
  await dealToDecision(page);
  await keys(page, "2");
  const { rounds, right, decisions } = (await savedProfile(page)).blackjack.lifetime;
  expect(decisions).toBe(1);
  await visit(page, "#/record");
  const figures = page.locator(".panel", { has: page.getByRole("heading", { name: "Blackjack" }) });
  await expect(figures).toContainText(`Rounds${rounds}`);
  await expect(figures).toContainText(`Accuracy${right * 100}.0%`);
});

test("a second click on Deal does not also stand", async ({ page }) => {
  await sit(page, PUSH);
  // The guard's clock is held ahead, so that a slow machine cannot outlast the guard.
  await page.evaluate(() => (performance.now = () => 1e9));
  const { x, y, width, height } = (await button(page, "Deal").boundingBox())!;
  for (let click = 0; click < 2; click++) {
    await page.mouse.click(x + width - 20, y + height / 2);
    await settled(page);
  }
  await expect(button(page, "Stand")).toBeFocused();
  await expectPhase(page, "playing");
});

test("with animation, the chips are paid before the dealer's cards have turned", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await sit(page, PUSH);
  await page.addStyleTag({ content: ".app { --beat: 100s !important }" });
  await keys(page, "Space 2");
  await expect(page.locator(".status")).toHaveCSS("opacity", "0");
  expect(await chips(page)).toBe(1000);
});

/** Calls `check` in every phase, with the most on the table that it can hold. */
async function tour(page: Page, check: (page: Page) => Promise<void>) {
  await sit(page, FOUR_HANDS, "casino");
  await setHouse(page, SURRENDER);
  await page.locator(".felt-bar .link").blur();
  for (const [list, phase] of [["", "betting"], ["Space h", "playing"], ["4 4 2 4", "playing"], ["2 3", "done"]]) {
    await keys(page, list);
    await expectPhase(page, phase);
    await check(page);
  }
  await expect(totals(page)).toHaveCount(4);
  await sit(page, INSURANCE_FAILS, "casino");
  await keys(page, "Space");
  await expectPhase(page, "insuring");
  await check(page);
}

async function expectCardsInView(page: Page) {
  await expectTableFits(page);
  for (const card of await page.locator(".fan .card").all()) {
    await expect(card).toBeInViewport({ ratio: 0.99 });
    expect((await card.boundingBox())?.width).toBeGreaterThan(24);
  }
}

test("every phase is accessible, and so are the rules", async ({ page }) => {
  await tour(page, expectAccessible);
  await press(page, "House rules");
  await expect(page.getByRole("dialog")).toContainText("Get closer to 21 than the dealer");
  await expectAccessible(page);
});

test("every phase fits a desktop", ({ page }) => tour(page, expectCardsInView));

for (const [width, height] of [[375, 667], [375, 550], [320, 568], [667, 375]]) {
  for (const [language, options] of [["English", {}], ["Japanese", JAPANESE]] as const) {
    test.describe(`at ${width}×${height}, in ${language}`, () => {
      test.use({ ...PHONE, ...options, viewport: { width, height } });
      test("every phase fits, with four hands too", ({ page }) => tour(page, expectCardsInView));
    });
  }
}

test.describe("on a phone, in Japanese", () => {
  test.use({ ...PHONE, ...JAPANESE });

  test("the hint opens as a sheet, which closes as play moves on", async ({ page }) => {
    await sit(page, PUSH);
    await button(page, "配る").tap();
    await button(page, "ヒント").tap();
    await expect(page.locator(".play-values .best")).toContainText("スタンド");
    await expectAccessible(page);
    await press(page, "スタンド");
    await expect(page.locator(".coach")).toBeHidden();
    await expect(title(page)).toHaveText("引き分け");
  });
});
