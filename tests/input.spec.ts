import { chips, expect, keys, press, reload, test, visit } from "./support/index.ts";
import { hand } from "./support/poker.ts";
import { dealt, doubling, RAGS, TWO_PAIR, visitWith, ZIGZAG } from "./support/saves.ts";

const phase = (page) => page.locator("[data-phase]").getAttribute("data-phase");
const held = (page) => page.locator("[data-card][aria-pressed=true]").count();

/** Two clicks in one task, so that no load on the machine can put 300 ms between them. */
function doubleTap(page, selector: string) {
  return page.locator(selector).evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const [clientX, clientY] = [x + width / 2, y + height / 2];
    const taps = [1, 2].map((detail) => new MouseEvent("click", { bubbles: true, cancelable: true, detail, clientX, clientY }));
    for (const tap of taps) {
      document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
    }
  });
}

test("a double tap on Draw does not deal or double up, and one on a guess guesses once", async ({ page }) => {
  await visitWith(page, "#/", dealt(TWO_PAIR, RAGS));
  await doubleTap(page, ".actions .main");
  expect([await phase(page), await chips(page)]).toEqual(["done", 990]);

  await visitWith(page, "#/", doubling(TWO_PAIR, ZIGZAG));
  await doubleTap(page, ".guesses button:first-child");
  await expect(page.locator("[data-pot]")).toHaveAttribute("data-pot", "20");
});

test("a double tap on a losing guess reaches neither the bets nor the prize that take its place", async ({ page }) => {
  for (const [side, cards] of [["first", "As 2s"], ["last", "2s As"]]) {
    await visitWith(page, "#/", doubling(TWO_PAIR, `${cards} 2h Ah Ad 3s Ks 3h Kh 3d Kd`));
    await doubleTap(page, `.guesses button:${side}-child`);
    await expect(page.locator(".bets [aria-pressed=true]")).toHaveText("10");
    await expect(page).toHaveURL(/#\/$/);
  }
});

test("a key's hold is announced, and the focus outlives the button that had it", async ({ page }) => {
  await visitWith(page, "#/", dealt(TWO_PAIR, RAGS));
  await keys(page, "1 2");
  await expect(page.getByRole("status")).toHaveText("Holding: Jack of spades, Jack of diamonds.");
  await keys(page, "3 4 Space");
  await page.getByRole("button", { name: "Collect" }).focus();
  await keys(page, "Enter");
  await expect(page.getByRole("button", { name: "Deal" })).toBeFocused();
});

test("the main button stays in one place", async ({ page }) => {
  await visitWith(page, "#/", dealt(TWO_PAIR, RAGS));
  const place = await page.locator(".actions .main").boundingBox();
  for (const step of ["1 2 3 4 Space", "Space", "c"]) {
    await keys(page, step);
    expect(await page.locator(".actions .main").boundingBox()).toEqual(place);
  }
});

test("after a click on a card Space draws, but a card reached by Tab keeps Space", async ({ page }) => {
  await visitWith(page, "#/", dealt(TWO_PAIR, RAGS));
  await page.locator("[data-card=Js]").click();
  await keys(page, "Tab Space");
  expect([await phase(page), await held(page)]).toEqual(["dealing", 2]);
  await page.locator("[data-card='5h']").click();
  await keys(page, "Space");
  expect(await hand(page)).toBe("Js Jd 5h 2c 4d");
});

test("Space never guesses, even after a click on a guess", async ({ page }) => {
  await visitWith(page, "#/", doubling(TWO_PAIR, ZIGZAG));
  await press(page, /^High/);
  await keys(page, "Space Space");
  await expect(page.locator("[data-pot]")).toHaveAttribute("data-pot", "20");
});

test("repeats and keys with a modifier do nothing", async ({ page }) => {
  await visit(page, "#/");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await keys(page, "Control+1 Alt+2 Meta+3 Numpad4");
  expect([await phase(page), await held(page)]).toEqual(["dealing", 1]);
});

test("keys that come faster than the page can draw each act on the state that the last one left", async ({ page }) => {
  await visit(page, "#/?seed=abc");
  await page.evaluate(() => {
    for (const code of ["Space", "Digit1", "Digit2", "Space", "KeyC", "Space", "Digit5"]) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
    }
  });
  expect([await hand(page), await held(page)]).toEqual(["Js 9h 5d 7h Jk", 1]);
});

test("a dialog keeps its keys, and gives the table back", async ({ page }) => {
  await visitWith(page, "#/", dealt(TWO_PAIR, RAGS));
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText("The joker is wild");
  await keys(page, "Tab 1 Space Enter Shift+Tab Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect([await phase(page), await held(page)]).toEqual(["dealing", 0]);
  await press(page, "Rules");
  await keys(page, "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await keys(page, "Space");
  expect(await phase(page)).toBe("done");
});

test("Tab and Enter alone play a hand", async ({ page }) => {
  await visit(page, "#/?seed=abc");
  const pressByTab = async (name: string) => {
    const button = page.getByRole("button", { name, exact: true });
    for (let tabs = 0; tabs < 60 && !(await button.evaluate((it) => it === document.activeElement)); tabs++) await keys(page, "Tab");
    await keys(page, "Enter");
  };
  for (const name of ["100", "Deal", "Queen of diamonds", "Draw"]) await pressByTab(name);
  expect([await phase(page), await chips(page), (await hand(page)).slice(0, 2)]).toEqual(["done", 900, "Qd"]);
  await expect(page.locator(".actions .main")).toBeFocused();
});

test.describe("with animation", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("leaving during it pays nothing twice and leaves no phantom hand", async ({ page }) => {
    await visitWith(page, "#/machines/jacks-or-better", dealt("Ts Js Qs Ks 3d", "As 4d 5d 6d 7d", { id: "jacks-or-better" }));
    await keys(page, "1 2 3 4 Space");
    await expect(page.locator(".banner")).toContainText("4,000");
    expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(80);
    await visit(page, "#/record");
    await page.goBack();
    await reload(page);
    expect([await phase(page), await chips(page), await hand(page)]).toEqual(["done", 4990, "Ts Js Qs Ks As"]);
    await expect(page.locator(".celebration")).toHaveCount(0);
  });
});

test("a deal makes a sound, unless sound is off", async ({ page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  });
  await visit(page, "#/");
  await press(page, "Deal");
  expect(await page.evaluate("notes")).toBe(5);
  await press(page, "Settings");
  await press(page, "Off");
  await press(page, "Close");
  await press(page, "Draw");
  expect(await page.evaluate("notes")).toBe(5);
});
