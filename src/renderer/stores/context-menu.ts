import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Path } from '../../core/problem'
import type { MenuEntry } from '../components/types'
import { plugins } from '../plugins/registry'

interface OpenMenu {
  readonly x: number
  readonly y: number
  readonly entries: readonly MenuEntry[]
  readonly opener: Element | null
}

/** What the features offer for the number at `path`. */
export function numberMenuEntries(path: Path): MenuEntry[] {
  return plugins.numberMenus.flatMap((entriesFor) => entriesFor(path))
}

export const useContextMenu = defineStore('contextMenu', () => {
  const menu = shallowRef<OpenMenu | null>(null)

  function open(event: MouseEvent, entries: readonly MenuEntry[]): void {
    if (entries.length === 0) return
    event.preventDefault()
    menu.value = { x: event.clientX, y: event.clientY, entries, opener: document.activeElement }
  }

  return { menu, open }
})
