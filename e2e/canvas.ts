import { expect, type Page } from '@playwright/test';

type Drawn = Record<string, { x: number; y: number }>;

/** Notes where on a canvas each text was last drawn. */
export async function noteTexts(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const drawn: Drawn = {};
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      drawn[text] = { x, y };
      fillText.call(this, text, x, y);
    };
    Object.assign(window, { drawn });
  });
}

export function textsOn(page: Page): Promise<Drawn> {
  return page.evaluate(() => Reflect.get(window, 'drawn'));
}

export async function expectText(page: Page, text: string): Promise<void> {
  await expect.poll(() => textsOn(page)).toHaveProperty([text]);
}
