import type { Component } from 'vue'
import type { ActionSource, CellMarker, NumberMenu, RailScreen, Screen } from './types'

interface Plugins {
  screens: readonly RailScreen[]
  panels: readonly Screen[]
  overlays: readonly Component[]
  actionSources: readonly ActionSource[]
  cellMarkers: readonly CellMarker[]
  numberMenus: readonly NumberMenu[]
}

/** Filled once at start by `collectPlugins`. It imports no feature, so every feature may import it. */
export const plugins: Plugins = {
  screens: [],
  panels: [],
  overlays: [],
  actionSources: [],
  cellMarkers: [],
  numberMenus: [],
}
