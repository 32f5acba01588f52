/** Findings that come from holding items against each other. */
import { formatFixed } from '../../charts/format'
import { mean } from '../goals/band'
import { ROUNDING, type JudgedTier } from '../goals/outcome'
import type { NameOf } from '../names'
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

function rivalry(item: Profile, rivals: readonly Profile[], tier: number, nameOf: NameOf): Finding[] {
  const name = nameOf(item.list, item.id)
  const gapsTo = ({ marks }: Profile): number[] => marks.map((mark, at) => mark - item.marks[at])
  const isAlike = ({ marks }: Profile): boolean =>
    marks.every((mark, at) => Math.abs(mark - item.marks[at]) <= ALIKE)
  const neverLoses = ({ marks }: Profile): boolean =>
    marks.every((mark, at) => mark >= item.marks[at] - ROUNDING)
  const where = item.list === 'weapons' ? 'against every enemy' : 'in every matchup'
  const findings: Finding[] = []

  const [better] = rivals
    .filter((rival) => neverLoses(rival) && !isAlike(rival))
    .map((rival) => ({ name: nameOf(rival.list, rival.id), lead: mean(gapsTo(rival)) }))
    .sort((a, b) => b.lead - a.lead)
  if (better) {
    const detail = `It does at least as well ${where}, and ${points(better.lead)} better on average.`
    findings.push({
      ...about(item, tier),
      kind: 'outclassed',
      title: `${better.name} beats ${name} everywhere`,
      detail,
      weight: better.lead,
    })
  }
  const twin = rivals.slice(0, rivals.indexOf(item)).find(isAlike)
  if (twin) {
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
  return groups.flatMap((rivals) => rivals.flatMap((item) => rivalry(item, rivals, report.tier, nameOf)))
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
