/**
 * A button acts once for a double click or a held key. Its first press often takes it away, and the second
 * would land on whatever slides into its place, such as the next change's Revert.
 */
const BUTTONS = 'button, [role=menuitem], [role=option]'
/** Steppers and toggles, which people press quickly on purpose. `data-repeats` marks one, or a group. */
const REPEATING = '[data-repeats], [role=switch], [role=checkbox], [role=radio], [role=tab], [aria-pressed]'

export function dropRepeatedPress(event: MouseEvent | KeyboardEvent): void {
  const isRepeat = event instanceof KeyboardEvent ? event.repeat && event.key === 'Enter' : event.detail > 1
  const button = isRepeat && event.target instanceof Element ? event.target.closest(BUTTONS) : null
  if (!button || button.closest(REPEATING)) return
  event.preventDefault()
  event.stopPropagation()
}
