import { availableActions } from '../plugins/actions'

const isMac = navigator.userAgent.includes('Macintosh')
const MAC_SYMBOLS: Readonly<Record<string, string | undefined>> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' }

export function shortcutText(shortcut: string): string {
  if (!isMac) return shortcut.replace('Mod', 'Ctrl')
  return shortcut
    .split('+')
    .map((key) => MAC_SYMBOLS[key] ?? key)
    .join('')
}

function isPressed(shortcut: string, event: KeyboardEvent): boolean {
  const keys = shortcut.toLowerCase().split('+')
  return (
    keys.at(-1) === event.key.toLowerCase() &&
    keys.includes('mod') === (isMac ? event.metaKey : event.ctrlKey) &&
    keys.includes('shift') === event.shiftKey &&
    keys.includes('alt') === event.altKey
  )
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || !(event.ctrlKey || event.metaKey || event.altKey)) return
  const action = availableActions().find(({ shortcut }) => shortcut && isPressed(shortcut, event))
  if (!action) return
  // This also keeps the native menu from running it a second time.
  event.preventDefault()
  action.run()
}
