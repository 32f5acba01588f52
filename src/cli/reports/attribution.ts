/** Which edits moved one matchup, and by how much each. */
import type { Cell } from '../../core/boards/cell'
import { matchupName } from '../../core/boards/sentences'
import type { Attribution, Share } from '../../core/compare/attribution'
import { changesTitle, type DataChange, type Diff } from '../../core/compare/diff'
import { stepText } from '../../core/compare/movement'
import { namesOf } from '../../core/project/rows'
import { formatChange } from '../../core/wording/figures'
import { table } from '../output/table'

function changesOf(diff: Diff, share: Share): DataChange[] {
  return diff.changes.filter(({ key }) => share.changes.includes(key))
}

export function attributionJson(diff: Diff, { tier, row, column }: Cell, attribution: Attribution): object {
  const { measure, before, after, standardError, noise } = attribution
  const shares = attribution.shares.map((share) => ({
    ...share,
    changes: changesOf(diff, share).map(({ list, id, field }) => ({ list, id, field })),
  }))
  return { tier, row, column, measure, before, after, standardError, noise, shares }
}

export function attributionLines(diff: Diff, cell: Cell, attribution: Attribution): string[] {
  const { label, measure, before, after, standardError, ends, shares } = attribution
  const whole = formatChange(measure, { value: after - before, standardError })
  const editsOf = (share: Share): string => {
    const { name, detail } = changesTitle(changesOf(diff, share))
    return `${name}: ${detail}`
  }
  return [
    matchupName(cell, namesOf(diff.after, diff.before)),
    `${label} ${stepText(measure, ends)} (change: ${whole})`,
    '',
    ...(shares.length === 0
      ? ['No edit moves it.']
      : table(shares, [
          { title: 'Edit', cell: editsOf },
          { title: 'Its share', align: 'right', cell: (share) => formatChange(measure, share) },
        ])),
  ]
}
