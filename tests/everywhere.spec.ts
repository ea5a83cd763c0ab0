// Every page, and every phase of the poker tables, on every kind of screen.

import { expect, expectAccessible, expectNoSideScroll, expectTableFits, JAPANESE, keys, PHONE, test, visit } from "./support/index.ts";
import { PAGES } from "./support/pages.ts";
import { dealt, KEPT, TWO_PAIR, visitStored, visitWith } from "./support/saves.ts";

const phone = (width: number, height: number) => ({ ...PHONE, viewport: { width, height } });
const SCREENS = {
  "a desktop": {},
  "a desktop, in Japanese": JAPANESE,
  "a desktop at 200% zoom": { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
  "a tablet": phone(768, 1024),
  "a phone": PHONE,
  "a phone with its bars, in Japanese": { ...phone(375, 550), ...JAPANESE },
  "a phone of 320 px": phone(320, 568),
  "a phone of 320 px, in Japanese": { ...phone(320, 568), ...JAPANESE },
  "a phone held sideways": phone(667, 375),
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("the poker tables fit in every phase", async ({ page }) => {
      await visitWith(page, "#/", dealt(TWO_PAIR, "2c 4d 7h 9c Qd"));
      for (const step of ["", "h", "1 2 3 4 Space", "Space", "h", "h ArrowUp c"]) {
        await keys(page, step);
        await expectTableFits(page);
      }
      for (const hands of [0, 2, 3, 5]) {
        await visit(page, `#/machines/triple-double-bonus?seed=${hands}`);
        await page.locator(".wager select").selectOption({ index: hands });
        await page.locator(".app > main").focus();
        for (const step of ["", "Space 1 2", "Space"]) {
          await keys(page, step);
          await expectTableFits(page);
        }
      }
      await visit(page, "#/free-draw");
      await keys(page, "Space");
      await expectTableFits(page);
    });

    test("no page is wider than the screen", async ({ page }) => {
      await visitStored(page, "#/", { "tefuda:save": KEPT, "tefuda:history": KEPT });
      for (const [hash] of PAGES) {
        await visit(page, hash);
        await test.step(hash, () => expectNoSideScroll(page));
      }
    });
  });
}

for (const [screen, options] of Object.entries({
  "a desktop": {},
  "a phone, in Japanese": { ...PHONE, ...JAPANESE },
  "a desktop in forced colours": { contextOptions: { forcedColors: "active", reducedMotion: "reduce" }, colorScheme: "dark" },
})) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    for (const [player, entries] of [["a new player", {}], ["a player with open rounds", { "tefuda:save": KEPT, "tefuda:history": KEPT }]] as const) {
      test(`every page is accessible to ${player}`, async ({ page }) => {
        test.slow();
        await visitStored(page, "#/", entries);
        for (const [hash] of PAGES) {
          await visit(page, hash);
          await test.step(hash, () => expectAccessible(page));
        }
      });
    }
  });
}

test("keys alone reach every page", async ({ page }) => {
  await visit(page, "#/");
  for (const [hash, title] of PAGES.filter(([hash]) => !/machines\//.test(hash)).reverse()) {
    const link = page.locator(`nav a[href='${hash.split("?")[0]}']`);
    for (let tabs = 0; tabs < 20 && !(await link.evaluate((it) => it === document.activeElement)); tabs++) {
      await keys(page, "Shift+Tab");
      if ((await link.isHidden()) && (await page.locator(".more summary:focus").count())) await keys(page, "Enter Tab Tab Tab");
    }
    await keys(page, "Enter");
    await expect(page).toHaveTitle(`${title} · Tefuda`);
    await expect(page.locator(".app > main")).toBeFocused();
  }
});
