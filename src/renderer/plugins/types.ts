import type { Component } from 'vue'
import type { Path } from '../../core/problem'
import type { Cell } from '../../core/boards/cell'
import type { ProjectDocument } from '../../core/project/document'
import type { HelpTopic } from '../../ipc/commands/help'
import type { MenuEntry } from '../components/types'

/** A screen on the side rail (`screen.ts`), or a tab beside the heatmap (`*.panel.ts`). */
export interface Screen {
  readonly id: string
  readonly title: string
  readonly icon: Component
  readonly order: number
  readonly component: Component
  /** A count to show beside the title. */
  badge?(): number
  /** Until the game has a use for it, a screen that has this waits under More, and a tab is left out. */
  isUsed?(doc: ProjectDocument): boolean
}

/** A screen, as the side rail shows it. */
export interface RailScreen extends Screen {
  /** The heading that it comes under. Screens of one job are neighbours in `order`. */
  readonly job: 'Balance' | 'Publish' | 'Design'
  /** The page of the manual that F1 opens there. */
  readonly help: HelpTopic
}

/** Something that the command palette lists, and that a native menu runs by its id. */
export interface Action {
  readonly id: string
  readonly title: string
  readonly icon?: Component
  /** Such as `Mod+Shift+S`, where `Mod` is Cmd on a Mac and Ctrl elsewhere. */
  readonly shortcut?: string
  /** Offered on the start screen too. */
  readonly withoutProject?: boolean
  readonly disabled?: boolean
  /** Left out of the command palette. */
  readonly unlisted?: boolean
  run(): unknown
}

/** `*.actions.ts`. Called afresh whenever actions are needed, so it may read stores. */
export type ActionSource = () => readonly Action[]

/** `*.marks.ts`. Gives a function that says why a heatmap cell is flagged, or null while no cell is. */
export type CellMarker = () => ((cell: Cell) => string | null) | null

/** `*.menu.ts`. Entries for the context menu of the number at `path`. */
export type NumberMenu = (path: Path) => readonly MenuEntry[]
