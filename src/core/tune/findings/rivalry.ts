/** Findings that come from holding items against each other. */
import { mean, ROUNDING, sumOf } from '../../arithmetic'
import { formatFixed } from '../../wording/numbers'
import type { NameOf } from '../../project/rows'
import type { JudgedTier } from '../goals/outcome'
import type { Finding } from './finding'
import type { Profile, Removal } from './profiles'

/** Two items within this of each other everywhere play the same. */
const ALIKE = 0.02
/** The loss against one enemy from which an item counts as irreplaceable. */
const IRREPLACEABLE = 0.1

export const points = (share: number): string => `${formatFixed(share * 100)} points`

function about(
  { list, id }: Pick<Profile, 'list' | 'id'>,
  tier: number,
): Pick<Finding, 'tier' | 'list' | 'id' | 'suspects'> {
  return { tier, list, id, suspects: [{ list, id, tier }] }
}

/** One group, also from the highest total of marks down, so that a search in a large one can stop early. */
interface Rivals {
  readonly inOrder: readonly Profile[]
  readonly byTotal: readonly { readonly profile: Profile; readonly total: number }[]
}

const totalOf = ({ marks }: Profile): number => sumOf(marks)

function rivalsOf(inOrder: readonly Profile[]): Rivals {
  const totals = inOrder.map((profile) => ({ profile, total: totalOf(profile) }))
  return { inOrder, byTotal: totals.sort((a, b) => b.total - a.total) }
}

function rivalry(item: Profile, { inOrder, byTotal }: Rivals, tier: number, nameOf: NameOf): Finding[] {
  const name = nameOf(item.list, item.id)
  const gapsTo = ({ marks }: Profile): number[] => marks.map((mark, at) => mark - item.marks[at])
  const isAlike = ({ marks }: Profile): boolean =>
    marks.every((mark, at) => Math.abs(mark - item.marks[at]) <= ALIKE)
  const neverLoses = ({ marks }: Profile): boolean =>
    marks.every((mark, at) => mark >= item.marks[at] - ROUNDING)
  const where = item.list === 'weapons' ? 'against every enemy' : 'in every matchup'
  const findings: Finding[] = []

  // One that never loses and is not alike has at least this total.
  const least = totalOf(item) + ALIKE - ROUNDING * item.marks.length
  const found = byTotal.find(
    ({ profile, total }) => total < least || (neverLoses(profile) && !isAlike(profile)),
  )
  if (found && found.total >= least) {
    const better = { name: nameOf(item.list, found.profile.id), lead: mean(gapsTo(found.profile)) }
    const detail = `It does at least as well ${where}, and ${points(better.lead)} better on average.`
    findings.push({
      ...about(item, tier),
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
        ? `They are within ${points(gap)} of each other ${where}.`
        : `They have the same win rate ${where}.`
    findings.push({ ...about(item, tier), kind: 'nearDuplicate', title, detail, weight: -gap })
  }
  return findings
}

export function rivalryFindings(
  { report }: JudgedTier,
  groups: readonly (readonly Profile[])[],
  nameOf: NameOf,
): Finding[] {
  // Where every fight is a sure thing, all items look alike, and that says nothing about them.
  if (
    report.summary.realChoiceEnemies === 0 &&
    report.cells.every(({ win }) => win < ALIKE || win > 1 - ALIKE)
  )
    return []
  return groups
    .map(rivalsOf)
    .flatMap((rivals) => rivals.inOrder.flatMap((item) => rivalry(item, rivals, report.tier, nameOf)))
}

export function removalFindings(
  { report }: JudgedTier,
  removals: readonly Removal[],
  nameOf: NameOf,
): Finding[] {
  const { tier } = report
  return removals.flatMap(({ list, id, enemy, mostLoss, meanLoss }): Finding[] => {
    if (enemy === null || mostLoss < IRREPLACEABLE) return []
    const weapon = report.enemies.find((each) => each.id === enemy)!.bestWeapon
    return [
      {
        ...about({ list, id }, tier),
        kind: 'irreplaceable',
        title: `Nothing replaces ${nameOf(list, id)} against ${nameOf('enemies', enemy)}`,
        detail: `Without it the best play loses ${points(mostLoss)} there, and ${points(meanLoss)} on average.`,
        weight: mostLoss,
        matchup: { tier, weapon, enemy },
      },
    ]
  })
}
