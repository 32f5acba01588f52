import type { Component } from 'vue'

export interface Choice<Value> {
  readonly value: Value
  readonly label: string
  readonly icon?: Component
  readonly disabled?: boolean
}

export interface Pickable {
  readonly id: string
  readonly name: string
  /** The heading that it comes under. */
  readonly group: string
  readonly description?: string
}

export interface MenuEntry {
  readonly label: string
  readonly icon?: Component
  readonly disabled?: boolean
  run(): unknown
}

export interface Column<Row> {
  /** Also the name of the slot that may draw its cells. */
  readonly key: string
  readonly label: string
  readonly help?: string
  readonly numeric?: boolean
  /** The least width, in pixels. */
  readonly width?: number
  /** What the column sorts on, and shows unless it has `text` or a slot. */
  value(row: Row): string | number | null
  text?(row: Row): string
}

export type Tone = 'neutral' | 'accent' | 'gain' | 'loss' | 'warning' | 'danger'
