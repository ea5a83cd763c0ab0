// The page in Safari's engine, with motion on, and nothing in its console.

import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { EIGHT_FIVE, FULL_PAY } from "./support/lab.ts";
import { pay } from "./support/poker.ts";
import { dealt, doubling, RAGS, TWO_PAIR, ZIGZAG } from "./support/saves.ts";
import { type Profile, SAVE_KEY, saveOf } from "./support/storage.ts";
import { type Tab, test } from "./support/webkit.ts";

test.skip(!process.env.WEBKIT_DRIVER, "WEBKIT_DRIVER names no WebKitWebDriver");

const MAIN_BUTTON = "[data-key=Space]";
const FITS = { across: 0, down: 0 };
const number = async (tab: Tab, name: string) => Number(await tab.attributes(`[${name}]`, name));

async function changeSave(tab: Tab, change: (profile: Profile) => void) {
  const { profile } = JSON.parse(await tab.driver.executeScript("return localStorage[arguments[0]]", SAVE_KEY));
  change(profile);
  await tab.driver.executeScript("localStorage[arguments[0]] = arguments[1]", SAVE_KEY, saveOf(profile));
  await tab.reload();
}

for (const [screen, width, height, language] of [
  ["a phone, in Japanese", 375, 667, "ja"],
  ["a desktop, in English", 1280, 720, "en"],
] as const) {
  test.describe(`WebKit on ${screen}`, () => {
    test.use({ viewport: { width, height } });

    /** Deals a hand, so that there is a save, and reloads with that hand made Two Pair, and in the language. */
    async function sitDown(tab: Tab) {
      await tab.visit("#/");
      await tab.click(MAIN_BUTTON, "[data-phase=dealing]");
      await changeSave(tab, (profile) => {
        dealt(TWO_PAIR, RAGS)(profile);
        profile.settings.language = language;
      });
      await tab.expectAttributes("html", "lang", language);
    }

    test("a hand is reloaded half played, won and doubled", async ({ tab }) => {
      await sitDown(tab);
      for (const card of ["Js", "Jd", "5h", "5c"]) await tab.click(`[data-card="${card}"]`, `[data-card="${card}"][aria-pressed=true]`);
      await tab.reload();
      await tab.expectAttributes("[data-card][aria-pressed=true]", "data-card", "Js Jd 5h 5c");
      expect(await tab.look("held")).toEqual(FITS);
      await tab.click(MAIN_BUTTON, "[data-phase=done]");
      await tab.expectAttributes("[data-card]", "data-card", "Js Jd 5h 5c 2c");
      await tab.expectAttributes("[data-pot]", "data-pot", "10");
      expect(await tab.look("won")).toEqual(FITS);
      await tab.click(MAIN_BUTTON, "[data-phase=doubling]");
      expect(await tab.look("doubling")).toEqual(FITS);

      await changeSave(tab, doubling(TWO_PAIR, ZIGZAG));
      await tab.keys(Key.ARROW_UP);
      await tab.expectAttributes("[data-pot]", "data-pot", "20");
      await tab.click("[data-key=KeyC]", "[data-pot='0']");
      await tab.expectAttributes("[data-chips]", "data-chips", "1010");
      expect(await tab.look("guessed")).toEqual(FITS);
    });

    test("a machine pays each of ten hands, and of a hundred", async ({ tab }) => {
      await sitDown(tab);
      for (const count of [10, 100]) {
        await tab.visit(`#/machines/deuces-wild?play=${count}`);
        const before = await number(tab, "data-chips");
        await tab.click(MAIN_BUTTON, "[data-phase=dealing]");
        await tab.keys("1", "2", " ");
        await tab.find("[data-phase=done]");
        const hands = () => tab.attributes("[data-hand]", "data-hand").then((cards) => cards.match(/(\S+ ?){5}/g) ?? []);
        await expect.poll(hands).toHaveLength(count - 1);
        const all = [await tab.attributes("[data-card]", "data-card"), ...(await hands())];
        const won = all.reduce((sum, hand) => sum + 5 * pay("deuces-wild", hand.trim()), 0);
        expect(await number(tab, "data-chips")).toBe(before - 5 * count + won);
        expect(await tab.look(`${count}-hands`)).toEqual(FITS);
      }
    });

    test("the Advisor and the Lab answer what is typed", async ({ tab }) => {
      await sitDown(tab);
      await tab.visit("#/advisor?game=jacks-or-better");
      await tab.find("main input").sendKeys("Ts Js Qs Ks 3s");
      await tab.find('[data-hold="Ts Js Qs Ks"]');
      expect(await tab.attributes("[data-hold]", "data-hold")).toMatch(/^Ts Js Qs Ks Ts Js Qs Ks 3s/);
      expect((await tab.look("advisor")).across).toBe(0);

      await tab.visit("#/lab");
      await tab.expectText("[data-figure=return]", FULL_PAY);
      await tab.find("#pay-4").sendKeys(Key.BACK_SPACE, "8", Key.TAB, "5");
      await tab.expectText("[data-figure=return]", EIGHT_FIVE);
      expect((await tab.look("lab")).across).toBe(0);
    });
  });
}
