// The Hall's layout, whichever doors site.toml leaves it.

import { test, expect, PHONE, visit } from "./support/index.ts";
import { main } from "./support/locators.ts";

const SCREENS = { phone: PHONE.viewport, "phone on its side": { width: 667, height: 375 }, desktop: { width: 1280, height: 720 } };

for (const [name, viewport] of Object.entries(SCREENS)) {
  test(`on a ${name}, any choice of doors fills each of its rows`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await visit(page, "#/hall");
    const doors = main(page).getByRole("link").filter({ has: page.getByRole("heading") });
    await expect(doors).toHaveCount(7);

    // The layout is the style sheet's alone, so a door taken out stands for one that is switched off.
    const holed = await doors.evaluateAll(([mainDoor, ...others]) => {
      const wall = Math.max(...[mainDoor, ...others].map((door) => door.getBoundingClientRect().right));
      const choices = Array.from({ length: 2 ** others.length }, (_, bits) => others.filter((_, at) => (bits >> at) & 1));
      const hasHole = (off: Element[]) => {
        const marks = off.map(() => document.createComment(""));
        off.forEach((door, at) => door.replaceWith(marks[at]));
        const boxes = [mainDoor, ...others].filter((door) => door.isConnected).map((door) => door.getBoundingClientRect());
        marks.forEach((mark, at) => mark.replaceWith(off[at]));
        return boxes.some((box) => !boxes.some((other) => other.top === box.top && Math.abs(other.right - wall) < 1));
      };
      return choices.filter(hasHole).map((off) => off.map((door) => door.getAttribute("href")).join(" "));
    });
    expect(holed).toEqual([]);
  });
}
