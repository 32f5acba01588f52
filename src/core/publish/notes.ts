/** What patch notes say, in plain text. Each format escapes it in its own way. */
import { changedItems, changeText, itemKey, type ChangedItem, type DataChange } from '../compare/diff'
import { effectText, measureEffect, type ItemEffect, type VariantSweep } from '../compare/effect'
import type { ResolvedChange } from '../compare/resolved-changes'
import { verdictChanges } from '../compare/verdict-changes'
import { listLabel } from '../compare/wording'
import { namesOf } from '../project/rows'
import { fullNames, publicChanges, withoutItems, type LeftOut, type Pass } from './pass'

export type Mark = 'Buff' | 'Nerf' | 'Mixed' | 'New' | 'Removed'

export interface NoteEntry {
  readonly name: string
  /** Null where the changes moved no win rate beyond noise. */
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
}

export interface NotesFacts {
  readonly effects: ReadonlyMap<string, ItemEffect | null>
  readonly resolved: readonly ResolvedChange[]
  readonly reasonOf: (change: DataChange) => string
}

const MARKS = {
  buff: 'Buff',
  nerf: 'Nerf',
  mixed: 'Mixed',
  none: null,
  added: 'New',
  removed: 'Removed',
} as const
/** What players read first. Other lists follow in the project's order. */
const FIRST_LISTS = ['rules', 'weapons', 'armor', 'ammo', 'perks', 'enemies']

/** Each item's own effect by its key, over the matchups that are not left out. */
export async function measureEffects(
  pass: Pass,
  leftOut: LeftOut,
  sweep: VariantSweep,
  onProgress?: (done: number, total: number) => void,
): Promise<NotesFacts['effects']> {
  const { diff, after } = withoutItems(pass, leftOut)
  const items = changedItems(publicChanges(diff))
  const effects = new Map<string, ItemEffect | null>()
  for (const item of items) {
    onProgress?.(effects.size, items.length)
    effects.set(item.key, await measureEffect(pass.diff, item, after.pairs, sweep))
  }
  return effects
}

/** Those on what to pick. An enemy's verdicts are the designer's business. */
function verdictLines({ diff, before, after }: Pass, leftOut: LeftOut): string[] {
  const nameOf = namesOf(diff.after, diff.before)
  return verdictChanges(before.reports, after.reports, nameOf)
    .filter((change) => change.list !== 'enemies' && !change.inDoubt && !leftOut.has(itemKey(change)))
    .map(({ tier, text }) => (after.reports.length > 1 ? `${nameOf('tiers', tier)}: ${text}.` : `${text}.`))
}

export function notesBody(
  whole: Pass,
  leftOut: LeftOut,
  { effects, resolved, reasonOf }: NotesFacts,
): NotesBody {
  const pass = withoutItems(whole, leftOut)
  const fullName = fullNames(pass.diff)
  const values = resolved.filter((value) => !leftOut.has(itemKey(value)))
  const isOwn = (value: ResolvedChange, change: DataChange): boolean =>
    itemKey(value) === itemKey(change) && value.field === change.field

  // Players know a number, not the formula that gives it.
  function lineOf(change: DataChange): string {
    if (change.field === 'text' && change.before && change.after)
      return `${change.afterText} (Was: ${change.beforeText})`
    const { beforeText, afterText } = values.find((value) => isOwn(value, change)) ?? change
    return changeText({ ...change, beforeText, afterText })
  }

  function entryOf(item: ChangedItem): NoteEntry {
    const effect = effects.get(item.key)
    const moved = values.filter(
      (value) =>
        item.changes.some(({ key }) => key === value.causes[0]) &&
        !item.changes.some((change) => isOwn(value, change)),
    )
    return {
      name: fullName(item),
      mark: MARKS[item.status === 'changed' ? (effect?.direction ?? 'none') : item.status],
      effect: effect ? effectText(effect, item.list) : '',
      changes: item.status === 'changed' ? item.changes.map(lineOf) : [],
      consequences: moved.map(
        (value) => `${fullName(value)}: ${value.label} ${value.beforeText} → ${value.afterText}`,
      ),
      reasons: [...new Set(item.changes.map(reasonOf))].filter(Boolean),
    }
  }

  const items = changedItems(publicChanges(pass.diff))
  const sections = Array.from(new Set([...FIRST_LISTS, ...items.map(({ list }) => list)]), (list) => ({
    heading: listLabel(list),
    entries: items.filter((item) => item.list === list).map(entryOf),
  }))
  return {
    sections: sections.filter(({ entries }) => entries.length > 0),
    verdicts: verdictLines(pass, leftOut),
  }
}
