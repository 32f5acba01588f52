import { defineStore } from 'pinia'
import type { Path } from '../../core/problem'
import { followPath } from '../../core/project/identity'
import type { MenuEntry } from '../components/types'
import { plugins } from '../plugins/registry'
import { projectRef, useProject } from './project'

interface OpenMenu {
  readonly x: number
  readonly y: number
  readonly entries: readonly MenuEntry[]
  readonly opener: Element | null
}

/** What the features offer for the number at `path`, which may move while the menu is open. */
export function numberMenuEntries(path: Path): MenuEntry[] {
  const project = useProject()
  const seen = project.document
  const entriesAt = (at: Path): MenuEntry[] => plugins.numberMenus.flatMap((entriesFor) => entriesFor(at))
  return entriesAt(path).map((entry, index) => ({
    ...entry,
    run: () => {
      const now = followPath(seen, project.document, path)
      return now && entriesAt(now).at(index)?.run()
    },
  }))
}

export const useContextMenu = defineStore('contextMenu', () => {
  const menu = projectRef<OpenMenu | null>(null)

  function open(event: MouseEvent, entries: readonly MenuEntry[]): void {
    if (entries.length === 0) return
    event.preventDefault()
    menu.value = { x: event.clientX, y: event.clientY, entries, opener: document.activeElement }
  }

  return { menu, open }
})
