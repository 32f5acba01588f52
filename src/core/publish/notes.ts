/** What patch notes say, in plain text. Each format escapes it in its own way. */
import type { EditedSweep } from '../compare/axes'
import { changedItems, type ChangedItem, type DataChange } from '../compare/diff'
import { effectText, measureEffect, type ItemEffect } from '../compare/effect'
import type { ResolvedChange } from '../compare/resolved-changes'
import { verdictChanges, verdictSentence } from '../compare/verdict-changes'
import { listLabel } from '../compare/wording'
import { MEASURES, type Measure } from '../measures'
import { PLAYERS_ORDER } from '../project/lists/names'
import { namesOf } from '../project/rows'
import { changeLine, isValueOf, publicChanges, publicValues } from './news'
import { fullNames, type Pass } from './pass'

export type Mark = 'Buff' | 'Nerf' | 'Mixed' | 'New' | 'Removed'

export interface NoteEntry {
  readonly name: string
  /** Null where the changes moved nothing enough to show. */
  readonly mark: Mark | null
  /** "wins 54% → 61%". */
  readonly effect: string
  /** "damage 12 → 14". */
  readonly changes: readonly string[]
  /** The values of other rows that these changes moved through a formula. */
  readonly consequences: readonly string[]
  readonly reasons: readonly string[]
}

export interface NotesBody {
  readonly sections: readonly { readonly heading: string; readonly entries: readonly NoteEntry[] }[]
  readonly verdicts: readonly string[]
  /** The measures that the entries quote, which the notes explain at their end. */
  readonly measures: readonly Measure[]
  /** Some of its battles leave out something that the game does. */
  readonly isApproximate?: true
}

/** What an item's entry and its card are both made from, so that they agree. */
export interface PassFacts {
  /** By item key. A new or removed item has none. */
  readonly effects: ReadonlyMap<string, ItemEffect>
  readonly resolved: readonly ResolvedChange[]
}

const MARKS = {
  buff: 'Buff',
  nerf: 'Nerf',
  mixed: 'Mixed',
  none: null,
  added: 'New',
  removed: 'Removed',
} as const
/** Each changed item's own effect by its key, or that of `only` one key. */
export async function measureEffects(
  { diff, after, measure }: Pass,
  sweep: EditedSweep,
  { only, onProgress }: { only?: string; onProgress?: (done: number, total: number) => void } = {},
): Promise<PassFacts['effects']> {
  const items = changedItems(publicChanges(diff)).filter(({ key }) => key === (only ?? key))
  const effects = new Map<string, ItemEffect>()
  for (const [done, item] of items.entries()) {
    onProgress?.(done, items.length)
    const effect = await measureEffect(diff, item, after.results, sweep, measure)
    if (effect) effects.set(item.key, effect)
  }
  return effects
}

function verdictLines({ diff, before, after, measure }: Pass): string[] {
  const nameOf = namesOf(diff.after, diff.before)
  const isTiered = new Set(after.results.map(({ tier }) => tier)).size > 1
  return verdictChanges(before, after, nameOf, { measure, forPlayers: true }).map(
    (change) => `${isTiered ? `${nameOf('tiers', change.tier)}: ` : ''}${verdictSentence(change)}.`,
  )
}

export function notesBody(
  pass: Pass,
  { effects, resolved }: PassFacts,
  reasonOf: (change: DataChange) => string,
): NotesBody {
  const fullName = fullNames(pass.diff)
  const values = publicValues(pass.diff, resolved)

  function entryOf(item: ChangedItem): NoteEntry {
    const effect = effects.get(item.key)
    const moved = values.filter(
      (value) =>
        item.changes.some(({ key }) => key === value.causes[0]) &&
        !item.changes.some((change) => isValueOf(value, change)),
    )
    return {
      name: fullName(item),
      mark: MARKS[item.status === 'changed' ? (effect?.direction ?? 'none') : item.status],
      effect: effect ? effectText(effect, item.list) : '',
      changes: item.status === 'changed' ? item.changes.map((change) => changeLine(change, values)) : [],
      consequences: moved.map(
        (value) => `${fullName(value)}: ${value.label} ${value.beforeText} → ${value.afterText}`,
      ),
      reasons: [...new Set(item.changes.map(reasonOf))].filter(Boolean),
    }
  }

  const items = changedItems(publicChanges(pass.diff))
  const sections = Array.from(
    new Set(['rules', ...PLAYERS_ORDER, ...items.map(({ list }) => list)]),
    (list) => ({
      heading: listLabel(list),
      entries: items.filter((item) => item.list === list).map(entryOf),
    }),
  )
  const quoted = [...effects.values()].filter(({ direction }) => direction !== 'none')
  return {
    measures: MEASURES.filter((one) => quoted.some(({ measure }) => measure === one)),
    ...(pass.after.results.some(({ approximate }) => approximate) && { isApproximate: true }),
    sections: sections.filter(({ entries }) => entries.length > 0),
    verdicts: verdictLines(pass),
  }
}
