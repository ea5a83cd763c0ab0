import { chips, expect, expectAccessible, press, reload, test, visit } from "./support/index.ts";
import { visitWith } from "./support/saves.ts";

const background = (page, selector: string) => page.locator(selector).first().evaluate((it) => getComputedStyle(it, it.matches(".felt") ? "::before" : null).backgroundImage);

test("chips buy a back and a felt, which change the look and nothing else", async ({ page }) => {
  await visitWith(page, "#/", (profile) => (profile.purse.chips = 12_500));
  const [back, felt, pays] = [await background(page, ".hand .card-back"), await background(page, ".felt"), await page.locator(".pays").textContent()];
  await page.getByRole("link", { name: /Crimson Prize in reach! 2,000/ }).click();
  await expect(page.getByRole("button", { name: /^Buy for/ })).toHaveCount(8);
  await press(page, "Buy for 2,000 Crimson");
  await press(page, "Buy for 10,000 Midnight");
  await expect(page.getByRole("button", { name: "Buy for 20,000,000 Starlight" })).toBeDisabled();
  await expectAccessible(page);

  await visit(page, "#/");
  await reload(page);
  expect(await chips(page)).toBe(500);
  expect(await background(page, ".hand .card-back")).not.toBe(back);
  expect(await background(page, ".felt")).not.toBe(felt);
  await expect(page.locator(".pays")).toHaveText(pays);
  await page.getByRole("link", { name: /Waves Next prize 40,000/ }).click();
  await page.getByRole("button", { name: "Use House" }).first().click();
  await visit(page, "#/");
  expect(await background(page, ".hand .card-back")).toBe(back);
});
