import { chips, expect, expectAccessible, JAPANESE, keys, PHONE, reload, savedProfile, test, visit } from "./support/index.ts";
import { hand } from "./support/poker.ts";

const at = (page, place: string) => page.locator(`[data-place=${place}]`).evaluateAll((cells) => cells.map((cell) => cell.dataset.shown));

for (const [name, options, reshuffled] of [
  ["in English", {}, "Reshuffled 45 discards"],
  ["in Japanese on a phone", { ...PHONE, ...JAPANESE }, "捨て札45枚をシャッフル"],
] as const) {
  test.describe(name, () => {
    test.use(options);

    test("the stock runs out in mid-exchange, across a reload", async ({ page }) => {
      await visit(page, "#/free-draw");
      await expectAccessible(page);
      await keys(page, "Space" + " Space".repeat(9) + " 1");
      const [before, stock, { round }] = [await hand(page), await at(page, "in-stock"), (await savedProfile(page)).free_draw];
      expect([stock.length, (await at(page, "discarded")).length]).toEqual([2, 45]);
      await reload(page);
      await keys(page, "Space");
      expect((await hand(page)).split(" ")).toEqual([before.slice(0, 2), ...round.stock, ...round.discards.slice(0, 2)]);
      expect((await at(page, "discarded")).sort()).toEqual(before.split(" ").slice(1).sort());
      expect((await at(page, "in-hand")).sort()).toEqual((await hand(page)).split(" ").sort());
      await expect(page.locator(".log li").first()).toContainText(reshuffled);
      expect(await chips(page)).toBe(1000);
      await expectAccessible(page);
    });
  });
}

test("the chances follow the holds, from the cards really left", async ({ page }) => {
  await visit(page, "#/free-draw?seed=abc");
  await keys(page, "Space Space Space 1 2 3 4");
  const [ranks, stock] = [(await hand(page)).split(" ").slice(0, 4).map((card) => card[0]), await at(page, "in-stock")];
  const pairing = stock.filter((card) => new Set([...ranks, card[0]]).size === 4).length;
  expect(stock).toHaveLength(37);
  await expect(page.locator(".pays li", { hasText: "One Pair" })).toContainText(`${((pairing / 37) * 100).toFixed(1)}%`);
  await keys(page, "5");
  await expect(page.locator(".pays .lit b")).toHaveText("100%");
  await expect(page.getByRole("button", { name: "Exchange" })).toBeDisabled();
});
