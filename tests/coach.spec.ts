import { expect, expectAccessible, expectTableFits, keys, PHONE, press, reload, savedProfile, test } from "./support/index.ts";
import { dealt, doubling, TWO_PAIR, visitWith } from "./support/saves.ts";

const SEVENS = dealt("7s 7d Jk 8s 9s", "4c Kh 2d 3d 5d", { bet: 100 });
const coach = (page) => page.getByRole("region", { name: "Coach" });
const holds = (page) => coach(page).locator(".advice > .holds > li");
const held = (page) => page.locator("[data-card][aria-pressed=true]").evaluateAll((cards) => cards.map((card) => card.dataset.card).join(" "));

async function graded(page) {
  const { graded, mistakes } = (await savedProfile(page)).record.lifetime.overall;
  return { graded, mistakes: mistakes.length };
}

async function setMode(page, label: string) {
  await page.getByLabel("When the coach speaks").selectOption({ label });
  await page.locator(".app > main").focus();
}

test("a hint names the best holds under each goal, and leaves the hand ungraded", async ({ page }) => {
  await visitWith(page, "#/", SEVENS);
  await expect(holds(page)).toHaveCount(0);
  await keys(page, "h");
  await expect(holds(page).first()).toContainText(/7,807Three of a KindBestwins 100%/);
  await expect(holds(page).nth(1)).toContainText(/7,2724 to a Straight Flushwins 62.5%/);
  await expect(coach(page)).toContainText("pays more on its own, but wins only 62.5% of the time");
  await expect(coach(page)).toContainText(/about 1 such hand in 1\d wins and doubles to the end \(estimated\)/);
  await expectAccessible(page);

  await press(page, "Pay only");
  await expect(holds(page).first()).toHaveAttribute("data-hold", "7s Jk 8s 9s");
  await expect(holds(page).first()).toContainText("350.0");
  await holds(page).first().getByRole("button", { name: /^Outcomes/ }).click();
  await expect(holds(page).first().getByRole("row", { name: /^Straight Flush/ })).toHaveText("Straight Flush48.3%");
  await press(page, "All 32 holds");
  await expect(page.getByRole("dialog").locator(".holds > li")).toHaveCount(32);
  await expectAccessible(page);
  await press(page, "Close");
  await press(page, "Any win");
  await holds(page).first().locator(".hold-summary").click();
  expect(await held(page)).toBe("7s 7d Jk");
  await keys(page, "Space c");
  expect(await graded(page)).toEqual({ graded: 0, mistakes: 0 });
});

test("a warning stops a worse hold once, and the first choice is graded", async ({ page }) => {
  await visitWith(page, "#/", SEVENS);
  await setMode(page, "Warn me first");
  await keys(page, "1 2 Space");
  await reload(page);
  await expect(page.locator("[data-phase]")).toHaveAttribute("data-phase", "dealing");
  await expect(page.locator(".felt [role=status]")).toContainText("Wait! Better: Three of a Kind");
  await press(page, "Hold the best");
  await keys(page, "Space c");
  expect(await held(page)).toBe("7s 7d Jk");
  expect(await graded(page)).toEqual({ graded: 1, mistakes: 1 });
});

test("a review comes after the draw, with the kind of mistake and its cost", async ({ page }) => {
  await visitWith(page, "#/machines/double-double-bonus", dealt("As Ah Ad 3c 9s", "4c Kh 2d 3d 5d", { id: "double-double-bonus" }));
  await setMode(page, "Review after");
  await keys(page, "1 2 3 4");
  await expect(holds(page)).toHaveCount(0);
  await keys(page, "Space");
  // 5 chips times (12.489362 − 11.829787).
  await expect(coach(page).locator(".verdict")).toHaveText("You kept too many cards. On average that costs 3.298 chips.");
});

test("always showing, the best hold is already made", async ({ page }) => {
  await visitWith(page, "#/", SEVENS);
  await setMode(page, "Always show");
  expect(await held(page)).toBe("7s 7d Jk");
  await keys(page, "Space c Space");
  await expect(holds(page).first()).toHaveAttribute("data-hold", await held(page));
  expect(await graded(page)).toEqual({ graded: 0, mistakes: 0 });
});

for (const places of ["4 5", "1 2 5"]) {
  test(`a tied hold is no mistake: ${places}`, async ({ page }) => {
    await visitWith(page, "#/machines/joker-poker", dealt("9s Js 6h Ah Jk", "4c Kh 2d 3d 5d", { id: "joker-poker" }));
    await setMode(page, "Warn me first");
    await keys(page, `${places} Space`);
    await expect(coach(page)).toContainText("exactly as good");
    await expect(coach(page).locator(".best")).toHaveCount(2);
    expect(await graded(page)).toEqual({ graded: 1, mistakes: 0 });
  });
}

test("in a run the coach counts the cards seen, and suggests collecting when the pot outweighs the odds", async ({ page }) => {
  await visitWith(page, "#/", (profile) => {
    doubling(TWO_PAIR, "4c Qd 6s 9h 2s Ks 8h 2c 3s 3h 3d")(profile);
    profile.purse.chips = 360;
  });
  await keys(page, "ArrowUp ArrowDown ArrowUp");
  await expect(coach(page).locator(".odds")).toHaveText("Guess LowHigh39.6%Low54.2%Tie6.3%");
  await expect(coach(page)).toContainText("Your purse can bear this guess.");
  await expect(coach(page).locator(".finish")).toContainText("(estimated)");
  await keys(page, "ArrowDown ArrowUp ArrowDown");
  await expect(coach(page)).toContainText("Consider collecting: the pot is 64.0% of all that you own");
  await expect(coach(page).locator(".finish")).not.toContainText("estimated");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the coach is a sheet that leaves the cards in view", async ({ page }) => {
    await visitWith(page, "#/", SEVENS);
    await expect(coach(page)).toBeHidden();
    await page.getByRole("button", { name: "Hint" }).tap();
    await expect(holds(page).first()).toBeInViewport({ ratio: 1 });
    await expectTableFits(page);
    await expectAccessible(page);
    await page.locator("[data-card='7s']").tap();
    await page.getByRole("button", { name: "Close" }).tap();
    await expect(page.locator(".pays")).toBeVisible();
    await expect(page.locator(".coach-line")).toContainText("Three of a Kind");
  });
});
