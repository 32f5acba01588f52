import { reactive } from 'vue'
import type { ThemeName } from '../../../core/charts/theme'
import type { Measure } from '../../../core/measures'
import { USUAL_FIGURES, type FigureKind } from '../../../core/publish/figures'
import type { NotesFormat } from '../../../core/publish/write-notes'
import { chartTheme } from '../../composables/theme'
import { useRemembered } from '../../stores/ui-state'

export interface NotesSettings {
  /** These three are empty until the designer words them. */
  title: string
  beforeLabel: string
  afterLabel: string
  intro: string
  format: NotesFormat
  theme: ThemeName
  figures: readonly FigureKind[]
  measure: Measure | 'auto'
  /** Item keys, as they were when each was unticked. */
  leftOut: readonly string[]
  /** Their names then, by key. */
  leftOutNames: Readonly<Record<string, string>>
}

/** Remembered for each project. */
export function useNotesSettings(): NotesSettings {
  return reactive({
    title: useRemembered('notes.title', ''),
    beforeLabel: useRemembered('notes.beforeLabel', ''),
    afterLabel: useRemembered('notes.afterLabel', ''),
    intro: useRemembered('notes.intro', ''),
    format: useRemembered<NotesFormat>('notes.format', 'markdown'),
    theme: useRemembered('notes.theme', chartTheme.value.name),
    figures: useRemembered('notes.figures', USUAL_FIGURES),
    measure: useRemembered<NotesSettings['measure']>('notes.measure', 'auto'),
    leftOut: useRemembered<readonly string[]>('notes.leftOut', []),
    leftOutNames: useRemembered<Readonly<Record<string, string>>>('notes.leftOutNames', {}),
  })
}
