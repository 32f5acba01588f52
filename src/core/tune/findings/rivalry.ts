/** Findings that come from holding items against each other. */
import { mean, ROUNDING, sumOf } from '../../arithmetic'
import { formatFixed } from '../../wording/numbers'
import type { NameOf } from '../../project/rows'
import { boardOf } from '../../boards/boards'
import type { Verdicts } from '../../boards/verdicts'
import { measureName } from '../../wording/figures'
import { LISTS } from '../../project/fields'
import { about, type Finding } from './finding'
import type { Profile, Removal } from './profiles'

/** Two items within this of each other everywhere play the same. */
const ALIKE = 0.02
/** The loss against one column from which an item counts as irreplaceable. */
const IRREPLACEABLE = 0.1

export const points = (share: number): string => `${formatFixed(share * 100)} points`

/** One group. `byTotal` has the highest sum of marks first, so that a search for a better item can stop early. */
interface Rivals {
  readonly inOrder: readonly Profile[]
  readonly byTotal: readonly { readonly profile: Profile; readonly total: number }[]
}

const totalOf = ({ marks }: Profile): number => sumOf(marks)

function rivalsOf(inOrder: readonly Profile[]): Rivals {
  const totals = inOrder.map((profile) => ({ profile, total: totalOf(profile) }))
  return { inOrder, byTotal: totals.sort((a, b) => b.total - a.total) }
}

function rivalry(item: Profile, { inOrder, byTotal }: Rivals, verdicts: Verdicts, nameOf: NameOf): Finding[] {
  const name = nameOf(item.list, item.id)
  const gapsTo = ({ marks }: Profile): number[] => marks.map((mark, at) => mark - item.marks[at])
  const isAlike = ({ marks }: Profile): boolean =>
    marks.every((mark, at) => Math.abs(mark - item.marks[at]) <= ALIKE)
  const neverLoses = ({ marks }: Profile): boolean =>
    marks.every((mark, at) => mark >= item.marks[at] - ROUNDING)
  const { rows, columns } = boardOf(verdicts.board)
  const where = item.list === rows ? `against every ${LISTS[columns].singular}` : 'in every matchup'
  const measure = measureName(verdicts.measure)
  const findings: Finding[] = []

  // A rival that outclasses the item has at least this total, so the search stops below it.
  const least = totalOf(item) + ALIKE - ROUNDING * item.marks.length
  const found = byTotal.find(
    ({ profile, total }) => total < least || (neverLoses(profile) && !isAlike(profile)),
  )
  if (found && found.total >= least) {
    const better = { name: nameOf(item.list, found.profile.id), lead: mean(gapsTo(found.profile)) }
    const detail = `It does at least as well ${where}, and ${points(better.lead)} better on average in ${measure}.`
    findings.push({
      ...about(verdicts, item),
      kind: 'outclassed',
      title: `${better.name} beats ${name} everywhere`,
      detail,
      weight: better.lead,
    })
  }
  const twin = inOrder.find(isAlike)
  if (twin && twin !== item) {
    const gap = gapsTo(twin).reduce((most, each) => Math.max(most, Math.abs(each)), 0)
    const title = `${name} plays like ${nameOf(twin.list, twin.id)}`
    const detail =
      gap > ROUNDING
        ? `They are within ${points(gap)} of each other in ${measure} ${where}.`
        : `They have the same ${measure} ${where}.`
    findings.push({ ...about(verdicts, item), kind: 'nearDuplicate', title, detail, weight: -gap })
  }
  return findings
}

export function rivalryFindings(
  verdicts: Verdicts,
  groups: readonly (readonly Profile[])[],
  nameOf: NameOf,
): Finding[] {
  // Where every fight is a sure thing, all items look alike, and that says nothing about them.
  const isSure = ({ marks }: Profile): boolean => marks.every((mark) => mark < ALIKE || mark > 1 - ALIKE)
  if (verdicts.realChoices === 0 && groups[0].every(isSure)) return []
  return groups
    .map(rivalsOf)
    .flatMap((rivals) => rivals.inOrder.flatMap((item) => rivalry(item, rivals, verdicts, nameOf)))
}

export function removalFindings(verdicts: Verdicts, removals: readonly Removal[], nameOf: NameOf): Finding[] {
  const { board, tier } = verdicts
  return removals.flatMap(({ list, id, column, mostLoss, meanLoss }): Finding[] => {
    if (column === null || mostLoss < IRREPLACEABLE) return []
    const row = verdicts.columns.find((each) => each.id === column)!.bestRow
    return [
      {
        ...about(verdicts, { list, id }),
        kind: 'irreplaceable',
        title: `Nothing replaces ${nameOf(list, id)} against ${nameOf(boardOf(board).columns, column)}`,
        detail: `Without it the best play loses ${points(mostLoss)} of ${measureName(verdicts.measure)} there, and ${points(meanLoss)} on average.`,
        weight: mostLoss,
        matchup: { board, tier, row, column },
      },
    ]
  })
}
