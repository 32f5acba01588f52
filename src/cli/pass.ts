/** What `chart` and `notes` share: two versions solved, and items named by their ids. */
import { Option } from 'commander'
import { CHART_THEMES } from '../core/charts/theme'
import { itemKey, type Diff } from '../core/compare/diff'
import { InputError } from '../core/problem'
import { LIST_NAMES, LISTS } from '../core/project/fields'
import { childOf } from '../core/project/json'
import { keyedRows } from '../core/project/rows'
import type { LeftOut, Pass } from '../core/publish/pass'
import type { SweepScope } from '../ipc/commands/results'
import type { Runtime } from '../runtime/runtime'
import type { LoadedData } from '../storage/load'
import { commaList, type SweepOptions } from './options'
import { sweepProject } from './sweep'

export function themeOption(): Option {
  return new Option('--theme <theme>', 'the colours').choices(Object.keys(CHART_THEMES)).default('light')
}

export function leaveOutOption(): Option {
  return new Option('--leave-out <items>', 'items to keep out, as ID or LIST.ID, with commas between')
    .argParser(commaList)
    .default([], 'none')
}

function labelOf({ snapshot }: LoadedData, otherwise: string): string {
  return snapshot?.name ?? otherwise
}

/** Every row that ID or LIST.ID names, in either version. A slip of the finger must not publish a secret. */
export function itemsNamed(
  { before, after }: Diff,
  text: string,
  option: string,
): { list: string; id: string | null }[] {
  const rows = LIST_NAMES.flatMap((list) => {
    const ids = [after, before].flatMap((doc) => [...keyedRows(childOf(doc, list), LISTS[list].idKey).keys()])
    return [...new Set(ids)]
      .filter((id) => text === id || text === `${list}.${id}`)
      .map((id) => ({ list, id }))
  })
  if (rows.length > 0) return rows
  if (['rules', 'progression'].includes(text)) return [{ list: text, id: null }]
  throw new InputError(
    `${option}: no item has the id "${text}". Give an id, or LIST.ID such as weapons.knife.`,
  )
}

export function leftOutOf(diff: Diff, items: readonly string[]): LeftOut {
  return new Set(items.flatMap((text) => itemsNamed(diff, text, '--leave-out')).map(itemKey))
}

export async function solvePass(
  runtime: Runtime,
  { before, after, diff }: { before: LoadedData; after: LoadedData; diff: Diff },
  options: SweepOptions,
  scope?: SweepScope,
): Promise<Pass> {
  const now = await sweepProject(runtime, after, options, scope)
  const was =
    before === after ? now : await sweepProject(runtime, { ...before, document: diff.before }, options, scope)
  return {
    diff,
    before: { label: labelOf(before, 'Before'), pairs: was.pairs, reports: was.reports },
    after: { label: labelOf(after, 'After'), pairs: now.pairs, reports: now.reports },
  }
}
