/** Findings that come from fighting the same battles with fewer skills. */
import { mean, ROUNDING } from '../../../arithmetic'
import { boardOf } from '../../../boards/boards'
import type { BoardTier } from '../../../boards/cell'
import { differenceOf, NOISE_ERRORS } from '../../../estimates'
import { EVEN, SAFE } from '../../../explain/battle/level'
import type { BattleFigures } from '../../../explain/battle/solving'
import { HOPELESS } from '../../../explain/battle/worth'
import { LEAD_MEASURES, type LeadMeasure } from '../../../lead-measures'
import type { Estimate } from '../../../measures'
import type { NameOf } from '../../../project/rows'
import { formatFigure, measureName } from '../../../wording/figures'
import { formatCount, formatPercent } from '../../../wording/numbers'
import { about, type Finding } from '../finding'
import { points } from '../rivalry'
import type { Probe } from './probe'

/** A skill that adds less than this everywhere is not worth its turn. */
const WORTH_USING = 0.02
/** The errors at which a skill's worth is looked at, until it is clear which side of that it lies on. */
const LOOKS = [undefined, 0.008]
/** Skills matter to a battle where they add this much. */
const MATTERS = 0.1
/** One skill wins alone where it brings this win rate, in this share of the battles that Attack only mostly loses. */
const USUALLY = 2 / 3
const LEAST_RIVALS = 2
const MOST_TRIED = 12

export interface Inquest {
  readonly where: BoardTier
  readonly measure: LeadMeasure
  readonly nameOf: NameOf
}

const gainOf = (from: BattleFigures, to: BattleFigures, measure: LeadMeasure): Estimate =>
  differenceOf(from[measure]!, to[measure]!)

/** What the skill adds by each lead measure. Null where it may be worth using. */
async function meagreGains(probe: Probe, skill: string): Promise<Estimate[] | null> {
  let gains: Estimate[] = []
  for (const error of LOOKS) {
    const [lacking, whole] = [
      await probe.keeping((id) => id !== skill, error),
      await probe.keeping(() => true, error),
    ]
    gains = LEAD_MEASURES.map((measure) => gainOf(lacking, whole, measure))
    if (gains.some(({ value, standardError }) => value - NOISE_ERRORS * standardError > WORTH_USING))
      return null
    if (gains.every(({ value, standardError }) => value + NOISE_ERRORS * standardError < WORTH_USING)) break
  }
  return gains.every(({ value }) => value < WORTH_USING) ? gains : null
}

/** `probes` are of all the tier's boards, as a skill may only pay off over a gauntlet. */
export async function idleSkill(
  skill: string,
  probes: readonly Probe[],
  { where, measure, nameOf }: Inquest,
): Promise<Finding[]> {
  const closeness = ({ whole }: Probe): number => Math.abs(whole.win.value - 0.5)
  // Close fights first: most skills show their worth there, which ends the inquiry.
  const tried = probes
    .filter(({ skills, whole }) => skills.includes(skill) && whole.win.value >= HOPELESS)
    .sort((a, b) => closeness(a) - closeness(b))
  const found: Estimate[][] = []
  for (const probe of tried) {
    const gains = await meagreGains(probe, skill)
    if (!gains) return []
    found.push(gains)
  }
  if (tried.length === 0) return []

  const gains = found.map((each) => each[LEAD_MEASURES.indexOf(measure)])
  const worst = gains.reduce((least, gain) => (gain.value < least.value ? gain : least))
  const harms = worst.value < -Math.max(WORTH_USING, NOISE_ERRORS * worst.standardError)
  const { cell } = tried[harms ? gains.indexOf(worst) : 0]
  const matchups = `the ${formatCount(tried.length, 'matchup')} of this tier where a side that has it stands a chance`
  const harm = ` Against ${nameOf(boardOf(cell.board).columns, cell.column)} it costs ${points(-worst.value)} of ${measureName(measure)}.`
  const detail = found.flat().every(({ value }) => value === 0)
    ? `Leaving it out changes neither win rate nor health left in ${matchups}. Check that the tactics ever choose it.`
    : `Used as the tactics say, it adds less than ${points(WORTH_USING)} of win rate and of health left in ${matchups}.${harms ? harm : ''}`
  const title = `${nameOf('skills', skill)} is never worth using`
  return [
    {
      ...about(where, { list: 'skills', id: skill }),
      kind: 'idleSkill',
      title,
      detail,
      weight: -worst.value,
      matchup: cell,
    },
  ]
}

/** A probe with its figures under Attack only. */
export interface Bare extends Probe {
  readonly bare: BattleFigures
}

export async function winsAlone(
  skill: string,
  probes: readonly Bare[],
  { where, nameOf }: Inquest,
): Promise<Finding[]> {
  const hard = probes.filter(
    ({ skills, bare, whole }) =>
      skills.includes(skill) &&
      skills.length > LEAST_RIVALS &&
      bare.win.value < EVEN &&
      whole.win.value >= USUALLY,
  )
  const tried = hard.filter((_, at) => at % Math.ceil(hard.length / MOST_TRIED) === 0)
  const won: { probe: Bare; alone: BattleFigures }[] = []
  for (const [at, probe] of tried.entries()) {
    const alone = await probe.keeping((id) => id === skill)
    if (alone.win.value >= USUALLY) won.push({ probe, alone })
    if (won.length + tried.length - at - 1 < USUALLY * tried.length - ROUNDING) return []
  }
  if (won.length === 0) return []

  const winRate = (all: BattleFigures[]): string =>
    formatPercent(mean(all.map(({ win }) => win.value)), 0, true)
  const [bare, whole] = (['bare', 'whole'] as const).map((kind) =>
    winRate(won.map(({ probe }) => probe[kind])),
  )
  const name = nameOf('skills', skill)
  return [
    {
      ...about(where, { list: 'skills', id: skill }),
      kind: 'winsAlone',
      title: `${name} wins alone`,
      detail: `It needs no other skill in ${tried.length > 1 ? `${won.length} of ${tried.length} hard matchups${tried.length < hard.length ? ' that were tried' : ''}` : 'the one hard matchup'}. There Attack only wins ${bare}, Attack and ${name} ${winRate(won.map(({ alone }) => alone))}, and every skill ${whole}.`,
      weight: won.length / tried.length,
      matchup: won[0].probe.cell,
    },
  ]
}

/** `column` is every row against one column. Rows that have no skill have nothing to do without. */
export function attackOnly(column: readonly Bare[], { where, measure, nameOf }: Inquest): Finding[] {
  const skilled = column.filter(({ skills }) => skills.length > 0)
  const needsNone = ({ bare, whole }: Bare): boolean =>
    bare.win.value >= SAFE && gainOf(bare, whole, measure).value < MATTERS
  if (skilled.length === 0 || !skilled.every(needsNone)) return []
  const { cell, bare, whole } = skilled.reduce((worst, next) =>
    next.bare.win.value < worst.bare.win.value ? next : worst,
  )
  const { rows, columns } = boardOf(where.board)
  const [wins, left, skilledLeft] = [
    formatFigure('win', bare.win, 0),
    ...[bare, whole].map(({ healthLeft }) => formatFigure('healthLeft', healthLeft!, 0)),
  ]
  return [
    {
      ...about(where, { list: columns, id: cell.column }),
      kind: 'attackOnly',
      title: `Attack alone beats ${nameOf(columns, cell.column)}`,
      detail: `With no skill, ${nameOf(rows, cell.row)} wins ${wins} of the time with ${left} health left. Its skills make that ${skilledLeft}.`,
      weight: bare.healthLeft!.value,
      matchup: cell,
    },
  ]
}
