import type { Component } from 'vue'
import { plugins } from './registry'
import type { ActionSource, CellMarker, NumberMenu, RailScreen, Screen } from './types'

const { values } = Object
const inOrder = <Found extends Screen>(found: Record<string, Found>): Found[] =>
  values(found).sort((a, b) => a.order - b.order)

/** A feature joins the app by adding a file with one of these names, and edits no shared list. */
export function collectPlugins(): void {
  plugins.screens = inOrder(
    import.meta.glob<RailScreen>('../**/screen.ts', { eager: true, import: 'default' }),
  )
  plugins.panels = inOrder(import.meta.glob<Screen>('../**/*.panel.ts', { eager: true, import: 'default' }))
  plugins.overlays = values(
    import.meta.glob<Component>('../**/*Overlay.vue', { eager: true, import: 'default' }),
  )
  plugins.actionSources = values(
    import.meta.glob<ActionSource>('../**/*.actions.ts', { eager: true, import: 'default' }),
  )
  plugins.cellMarkers = values(
    import.meta.glob<CellMarker>('../**/*.marks.ts', { eager: true, import: 'default' }),
  )
  plugins.numberMenus = values(
    import.meta.glob<NumberMenu>('../**/*.menu.ts', { eager: true, import: 'default' }),
  )
}
