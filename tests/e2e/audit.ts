/** What axe cannot see: whether the keyboard reaches everything, and whether everything fits. */
import type { Locator } from '@playwright/test'

const CONTROLS =
  'button, a[href], input, select, textarea, summary, [tabindex="0"], [role=tab], [role=radio], [role=slider]'
/** One stop for Tab, within which the arrow keys move. */
const GROUPS =
  '[role=tablist], [role=radiogroup], [role=grid], [role=listbox], [role=menu], fieldset:has([type=radio])'
const MAX_PRESSES = 400

/** Runs in the window. Notes each element that Tab stops on, and whether that can be seen. */
function watchFocus(scope: HTMLElement) {
  const walk = {
    stops: new Set<Element>(),
    faults: [] as string[],
    isOver: false,
    watching: new AbortController(),
  }
  const looksOf = (element: Element) =>
    [
      element,
      element.parentElement,
      element.parentElement.parentElement,
      ...element.querySelectorAll('.active, .ring'),
    ]
      .map((part) => getComputedStyle(part))
      .map(({ outlineStyle, boxShadow, borderColor, backgroundColor }) => [
        outlineStyle,
        boxShadow,
        borderColor,
        backgroundColor,
      ])
      .join()
  const isUncovered = (element: Element) => {
    const box = element.getBoundingClientRect()
    const top = Math.max(0, box.top)
    const [left, width, height] = [box.left, box.width, Math.min(innerHeight, box.bottom) - top]
    const [across, down] = [
      [0.5, 0.1, 0.9, 0.02],
      [0.5, 0.1, 0.9, 0.02],
    ]
    const hits = across.flatMap((x) =>
      down.map((y) => document.elementFromPoint(left + x * width, top + y * height)),
    )
    return hits.some((hit) => (element.closest('label') ?? element).contains(hit))
  }
  let last: { element: Element; looks: string } | undefined
  function note() {
    const element = document.activeElement
    if (element === last?.element) return void (walk.isOver = element.role !== 'grid')
    if (last?.element.isConnected && looksOf(last.element) === last.looks)
      walk.faults.push(`No sign of focus on ${nameOf(last.element)}`)
    // Past the last control of the window, the focus is on nothing for one press.
    const isBetween = element === document.body && scope.id === 'app'
    walk.isOver = walk.stops.has(element) || (walk.stops.size > 0 && !scope.contains(element) && !isBetween)
    if (walk.isOver || !scope.contains(element)) return void (last = undefined)
    walk.stops.add(element)
    if (!isUncovered(element)) walk.faults.push(`Focus is out of sight on ${nameOf(element)}`)
    last = { element, looks: looksOf(element) }
  }
  addEventListener('keyup', note, { capture: true, signal: walk.watching.signal })
  return walk
}

declare function nameOf(element: Element): string

function defineNameOf() {
  Object.assign(window, {
    nameOf: (element: Element) =>
      `${element.localName}.${element.classList[0] ?? ''} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 40)}"`,
  })
}

/** Presses Tab all the way through `scope`, starting from `before`. Gives what a keyboard user would run into. */
export async function keyboardFaults(scope: Locator, before?: Locator): Promise<string[]> {
  const page = scope.page()
  await page.evaluate(defineNameOf)
  // A menu takes the arrow keys, and holds on to the focus until it is closed.
  const key = (await scope.getAttribute('role')) === 'menu' ? 'ArrowDown' : 'Tab'
  await before?.focus()
  const walk = await scope.evaluateHandle(watchFocus)
  for (let presses = 0; !(await walk.evaluate(({ isOver }) => isOver)); presses++) {
    if (presses === MAX_PRESSES) return ['Tab never gets through']
    await page.keyboard.press(key)
  }
  return scope.evaluate(
    (root, [{ stops, faults, watching }, controls, groups]) => {
      watching.abort()
      const reachedGroups = [...stops].map((stop) => stop.closest(groups))
      const isReached = (element: Element) =>
        stops.has(element) || reachedGroups.includes(element.closest(groups) ?? undefined)
      const isLive = (element: Element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.closest('[inert], :disabled, [aria-hidden=true], [role=img]')
      const looksClickable = (element: Element) =>
        getComputedStyle(element).cursor === 'pointer' && !element.closest(`${controls}, label`)
      const missed = [...root.querySelectorAll('*')].filter(
        (element) =>
          (element.matches(controls) || looksClickable(element)) && isLive(element) && !isReached(element),
      )
      return [...faults, ...missed.map((element) => `The keyboard cannot reach ${nameOf(element)}`)]
    },
    [walk, CONTROLS, GROUPS] as const,
  )
}

/** Runs in the window. */
function findMisfits(scope: HTMLElement, controls: string) {
  const MIN_ROOM = 44
  const faults = new Set<string>()
  const hasText = (element: Element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.textContent.trim())
  const parts = [...scope.querySelectorAll('*')].filter(
    (element) =>
      (element.matches(`${controls}, [role=img], img`) || hasText(element)) &&
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest(
        '[inert], .visually-hidden, [aria-hidden=true], [role=grid] *, [role=separator], option',
      ),
  )

  /** The box within which a part scrolls, after checking that nothing on the way there cuts it off. */
  function frameOf(part: Element, [start, end, overflow, size]: string[]) {
    let box = part.getBoundingClientRect()
    let frame: Element | undefined
    for (let outer = part.parentElement; outer; outer = outer.parentElement) {
      const [style, room] = [getComputedStyle(outer), outer.getBoundingClientRect()]
      const sticksOut = box[start] < room[start] - 2 || box[end] > room[end] + 2
      if (/auto|scroll/.test(style[overflow])) {
        if (sticksOut && room[size] < MIN_ROOM) faults.add(`No room to scroll in ${nameOf(outer)}`)
        if (sticksOut && size === 'width' && outer.matches('main, [role=dialog] > *'))
          faults.add(`${nameOf(part)} runs off the side`)
        frame ??= outer
        box = room
      } else if (style[overflow] !== 'visible' && sticksOut && style.textOverflow !== 'ellipsis') {
        return void faults.add(`${nameOf(part)} is cut off by ${outer.localName}.${outer.className}`)
      }
    }
    return frame
  }

  const placed = parts.map((part) => {
    frameOf(part, ['left', 'right', 'overflowX', 'width'])
    const box = part.getBoundingClientRect()
    if (part.matches('.heatmap, [role=img]:has(canvas)') && Math.min(box.width, box.height) < 100)
      faults.add(`${nameOf(part)} is too small to read`)
    if (
      part.matches('.truncate, select, textarea') &&
      part.scrollWidth > box.width + 1 &&
      box.width < MIN_ROOM
    )
      faults.add(`${nameOf(part)} is squeezed to nothing`)
    return {
      part,
      boxes: [...part.getClientRects()],
      frame: frameOf(part, ['top', 'bottom', 'overflowY', 'height']),
    }
  })
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3
  // What is pinned lies over what scrolls, and a curve's points over their plot, by design.
  const loose = placed.filter(({ part }) => !part.closest('th, td, [role=tablist], [role=slider]'))
  for (const [index, one] of loose.entries()) {
    for (const other of loose.slice(index + 1)) {
      if (
        one.frame !== other.frame ||
        (one.part.matches('.card') && other.part.matches('button')) ||
        one.part.contains(other.part)
      )
        continue
      if (one.boxes.some((a) => other.boxes.some((b) => overlap(a, b))))
        faults.add(`${nameOf(one.part)} overlaps ${nameOf(other.part)}`)
    }
  }
  return [...faults]
}

/** The controls, texts and pictures in `scope` that are cut off, squeezed or on top of each other. */
export async function layoutFaults(scope: Locator): Promise<string[]> {
  await scope.page().evaluate(defineNameOf)
  return scope.evaluate(findMisfits, CONTROLS)
}
