import assert from "node:assert/strict";
import { test } from "node:test";
import { quiz } from "./classes.ts";
import { addClass, isSaved, savedNames, sees, setText } from "./steps.ts";
import {
  assertSound,
  button,
  downloaded,
  fromMenu,
  openGallery,
  openSpec,
  sizes,
  smallest,
} from "./support.ts";

for (const [name, size] of Object.entries({ ...sizes, smallest })) {
  test(`every screen fits and passes axe: ${name}`, async (t) => {
    const page = await openSpec(t, quiz, size);
    await addClass(page);
    await page.getByLabel("Worksheet name").fill("A rather long name for Friday’s quiz with 7B");
    await isSaved(page);
    const showPages = async () => {
      if (name !== "laptop") await page.getByRole("radio", { name: "See 2 pages" }).check();
    };
    await showPages();
    await button(page, "More").click();
    await assertSound(page);
    await page.keyboard.press("Escape");
    for (const item of [
      "Other formats",
      "Play the board",
      "Share a link",
      "Fonts",
      "About and licences",
    ]) {
      await fromMenu(page, "More", item);
      await page.getByRole("dialog", { name: item }).waitFor();
      await assertSound(page);
      await page.keyboard.press("Escape");
    }
    await button(page, "Edit question 1").click();
    await setText(page, quiz.replace("5..9", "500"));
    await showPages();
    await sees(page, "from before a mistake");
    await assertSound(page);
    await button(page, "Download key").click();
    await sees(page, "Nothing was downloaded");
    await assertSound(page);
    await page.keyboard.press("Escape");
    await savedNames(page);
    await assertSound(page);
  });
}

test("the keyboard alone gets from the gallery to a file", async (t) => {
  const page = await openGallery(t);
  const tabTo = async (name: string) => {
    const focused = button(page, name).and(page.locator(":focus"));
    for (let presses = 0; presses < 30 && (await focused.count()) === 0; presses++) {
      await page.keyboard.press("Tab");
    }
    assert.equal(await focused.count(), 1, name);
  };
  const enter = () => page.keyboard.press("Enter");
  await tabTo("Class quiz");
  await enter();
  await tabTo("More");
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("dialog", { name: "Share a link" }).waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(":focus").innerText(), "More");
  await tabTo("Download worksheet");
  assert.equal((await downloaded(page, enter)).name, "quiz-worksheet.pdf");
});
