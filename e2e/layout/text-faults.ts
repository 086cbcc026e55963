import type { Box, DrawnText } from './canvas-text';

/** Runs in the page, and describes each piece of text under `scope`, or in the top dialog, that cannot be read. */
export function findTextFaults(scope: Element): string[] {
  /** One line of text, in the window's pixels. */
  interface Line {
    text: string;
    element: Element;
    node?: Node;
    box(): Box;
  }
  /** In CSS pixels. Capitals of the pixel face fill its whole size, so it reads at a smaller one. */
  const leastSize = { page: 11, canvas: 9, pixelFace: 7 };
  /** A longer run of letters, such as a key or an address, may break anywhere. */
  const longestWord = 24;
  const slack = 1.5;

  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? scope;
  const faults = new Set<string>();
  const quoted = (text: string) => `"${text.trim().slice(0, 40)}"`;
  const fault = (text: string, what: string) => faults.add(`${quoted(text)} ${what}`);
  const named = (element: Element) => `<${element.localName}> ${quoted(element.textContent ?? '')}`;
  const style = (element: Element) => getComputedStyle(element);
  const ancestry = (element: Element | null): Element[] =>
    element ? [element, ...(element.matches(':modal, :popover-open') ? [] : ancestry(element.parentElement))] : [];
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    ancestry(element).every((each) => style(each).clipPath !== 'inset(50%)');
  const isFilled = (element: Element) => !/^rgba\(.*, 0(\.[0-4]\d*)?\)$/.test(style(element).backgroundColor);
  const sticksOut = (box: Box, outer: Box) => ({
    across: box.left < outer.left - slack || box.right > outer.right + slack,
    down: box.top < outer.top - slack || box.bottom > outer.bottom + slack,
  });
  const shared = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isEmpty = ({ left, top, right, bottom }: Box) => Math.min(right - left, bottom - top) <= slack;
  const windowBox = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };

  function linesOfPage(): Line[] {
    const lines: Line[] = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [text, element] = [node.textContent ?? '', node.parentElement];
      if (text.trim() === '' || !element || element.matches('option, textarea') || !isShown(element)) continue;
      const size = Number.parseFloat(style(element).fontSize);
      const isPixelFace = /^"Press Start/.test(style(element).fontFamily);
      if (size < (isPixelFace ? leastSize.pixelFace : leastSize.page)) fault(text, 'is too small');
      const range = document.createRange();
      for (const { index, 0: word } of text.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const tops = new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top));
        if (tops.size > 1 && word.length <= longestWord && !/[./]\w/.test(text)) fault(word, 'breaks mid-word');
      }
      range.selectNodeContents(node);
      for (const [index, { width }] of [...range.getClientRects()].entries()) {
        if (width < 1) continue;
        const box = (): Box => {
          // A line's box is taller than its letters.
          const { left, right, top, height } = range.getClientRects()[index];
          return { left, right, top: top + height / 2 - 0.4 * size, bottom: top + height / 2 + 0.4 * size };
        };
        lines.push({ text, element, node, box });
      }
    }
    return lines;
  }

  function linesOfCanvas(canvas: HTMLCanvasElement): Line[] {
    const zoom = canvas.getBoundingClientRect().width / canvas.width;
    const drawn: DrawnText[] = Reflect.get(canvas, 'drawnTexts') ?? [];
    return drawn.map(({ text, box: { left, top, right, bottom }, size, isPixelFace, isCut, isCovered }) => {
      if (isCut) fault(text, 'is cut off on the canvas');
      if (isCovered) fault(text, 'is covered on the canvas');
      if (size * zoom < (isPixelFace ? leastSize.pixelFace : leastSize.canvas) - 0.01)
        fault(text, 'is too small on the canvas');
      const box = (): Box => {
        const { x, y } = canvas.getBoundingClientRect();
        return { left: x + left * zoom, top: y + top * zoom, right: x + right * zoom, bottom: y + bottom * zoom };
      };
      return { text, element: canvas, box };
    });
  }

  /** What is left of a line inside all that clips it. Scrolling down to it is fine, and so is a name's ellipsis. */
  function clip({ text, element, box }: Line): Box {
    let left = box();
    let scrolls = false;
    for (const outer of ancestry(element)) {
      const { overflowX, overflowY, textOverflow, position, display } = style(outer);
      if (outer === document.documentElement || /^(inline|contents)$/.test(display)) continue;
      const bounds = outer.getBoundingClientRect();
      const { across, down } = sticksOut(left, bounds);
      if (overflowX === 'visible' && overflowY === 'visible') {
        const isFramed = isFilled(outer) || style(outer).borderRightWidth !== '0px';
        if (isFramed && (across || (down && !scrolls))) fault(text, 'spills out of its box');
      } else {
        const isShortened = textOverflow === 'ellipsis' && element.closest('[translate=no]') && bounds.width >= 40;
        scrolls ||= /auto|scroll/.test(overflowY) && outer.scrollHeight > outer.clientHeight;
        if ((across && !isShortened) || (down && !scrolls)) fault(text, 'is cut off');
        left = shared(left, bounds);
        if (isEmpty(left)) return left;
      }
      if (position === 'fixed' && !scrolls && sticksOut(left, windowBox).down) fault(text, 'is outside the window');
    }
    if (sticksOut(left, windowBox).across) fault(text, 'is outside the window');
    return left;
  }

  /** What is painted over a line where it is now. */
  function coverOf(line: Line): Element | undefined {
    const { left, top, right, bottom } = clip(line);
    if (isEmpty({ left, top, right, bottom })) return undefined;
    const points = [left + 2, (left + right) / 2, right - 2].flatMap((x) => [top + 2, bottom - 2].map((y) => [x, y]));
    const isOpaque = (element: Element) => isShown(element) && (isFilled(element) || element.matches('canvas, svg'));
    return points
      .flatMap(([x, y]) => {
        const stack = document.elementsFromPoint(x, y);
        return stack.slice(
          0,
          Math.max(
            0,
            stack.findIndex((each) => each.contains(line.element)),
          ),
        );
      })
      .find(isOpaque);
  }

  /** A bar that sticks to the window's edge hides nothing that can be scrolled clear of it. */
  function checkCover(line: Line): void {
    const isInSight = !sticksOut(line.box(), windowBox).down;
    if (isInSight && !coverOf(line)) return;
    const scrollers = [...ancestry(line.element), document.documentElement];
    const tops = scrollers.map(({ scrollTop }) => scrollTop);
    line.element.scrollIntoView({ block: 'center', behavior: 'instant' });
    const cover = coverOf(line);
    if (cover) fault(line.text, `is covered by ${named(cover)}`);
    for (const [index, each] of scrollers.entries()) each.scrollTop = tops[index];
  }

  function checkOverlaps(lines: Line[]): void {
    const barOf = ({ element }: Line) => ancestry(element).find((each) => style(each).position === 'sticky');
    const placed = lines.map((line) => ({ ...line, at: clip(line), bar: barOf(line) }));
    for (const [index, one] of placed.entries()) {
      for (const other of placed.slice(0, index)) {
        // Text with an ellipsis has two boxes: the whole, and what is shown.
        if (one.node && one.node === other.node) continue;
        if (one.bar === other.bar && !isEmpty(shared(one.at, other.at)))
          fault(one.text, `overlaps ${quoted(other.text)}`);
      }
    }
  }

  function checkSelect(select: HTMLSelectElement): void {
    const { font, paddingLeft, paddingRight } = style(select);
    const text = select.selectedOptions[0]?.text ?? '';
    const { width } = Object.assign(new OffscreenCanvas(1, 1).getContext('2d') ?? {}, { font }).measureText(text);
    const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    // No menu is wide enough for every title that a player can type, so it may stand in full as a heading instead.
    const isRepeated = [...document.querySelectorAll('h1, h2, h3')].some(({ textContent }) => textContent === text);
    if (width > room + slack && !isRepeated) fault(text, 'is cut off in its menu');
  }

  // What takes no clicks can still cover text.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(solid);
  // A preview is a small picture of a game, which nobody has to read.
  const canvases = [...root.querySelectorAll('canvas')].filter(
    (canvas) => isShown(canvas) && !canvas.closest('[data-use=preview]'),
  );
  const lines = [...linesOfPage(), ...canvases.flatMap(linesOfCanvas)];
  checkOverlaps(lines);
  lines.forEach(checkCover);
  [...root.querySelectorAll('select')].filter(isShown).forEach(checkSelect);
  document.adoptedStyleSheets.pop();
  if (document.documentElement.scrollWidth > windowBox.right) faults.add('the page scrolls sideways');
  return [...faults];
}

/** Runs in the page, and describes each chosen or pressed thing that would look the same if it were not. */
export function findUnmarkedChoices(scope: Element): string[] {
  const marks = [
    '[aria-pressed=true]',
    '[aria-current]:not([aria-current=false])',
    '[data-held]',
    'label:has(:checked)',
  ];
  const lookOf = (element: Element): string =>
    [element, ...element.children]
      .map((each) => {
        const { color, backgroundColor, borderLeft, borderBottom, outline, textDecorationLine } =
          getComputedStyle(each);
        // A forced background keeps the page's alpha, which changes nothing on a ground of the same colour.
        const ground = /^rgba/.test(backgroundColor)
          ? getComputedStyle(document.documentElement).backgroundColor
          : backgroundColor;
        return [color, ground, borderLeft, borderBottom, outline, textDecorationLine];
      })
      .join();
  return [...scope.querySelectorAll(marks.join())].flatMap((element) => {
    const input = element.querySelector<HTMLInputElement>('input:checked');
    if (!element.checkVisibility() || (input && input.offsetWidth > 8 && getComputedStyle(input).opacity !== '0'))
      return [];
    const chosen = lookOf(element);
    const state = [...element.attributes].filter(({ name }) => /^(aria-pressed|aria-current|data-held)$/.test(name));
    for (const attribute of state) element.removeAttributeNode(attribute);
    if (input) input.checked = false;
    const plain = lookOf(element);
    for (const attribute of state) element.setAttributeNode(attribute);
    if (input) input.checked = true;
    return chosen === plain ? `"${element.textContent?.trim().slice(0, 40)}" does not look chosen` : [];
  });
}
