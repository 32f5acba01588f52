/** One tier of the gear board as `run --json` prints it. These names are a public contract. */
import type { ScoreFigures } from '../../combat/duel/score'
import type { LeadMeasure } from '../../lead-measures'
import { judge } from '../judge'
import { noChoiceReason } from '../sentences'
import {
  standingsOf,
  type FightCounts,
  type ItemVerdict,
  type Judged,
  type Standing,
  type Verdicts,
} from '../verdicts'
import { MIXING } from './board'
import type { GearResult, GearSummary } from './detail'

type Placed = Pick<Standing, 'id' | 'amongBest' | 'farBehind' | 'inDoubt'>
type Shortlist = Readonly<Record<'weapons' | 'armorClasses', readonly string[]>>

export interface TierReport {
  readonly tier: number
  readonly fights: FightCounts
  readonly cells: readonly {
    readonly weapon: string
    readonly enemy: string
    readonly win: number
    readonly standardError: number
    readonly healthLeft: number
    readonly loss: number
    readonly draw: number
    /** Null where no fight is won. */
    readonly turnsToWin: number | null
    readonly standardErrors: Readonly<Record<'healthLeft' | 'loss' | 'draw' | 'turnsToWin', number>>
    readonly method: GearResult['method']
    readonly armor: readonly string[]
    readonly ammo: string | null
  }[]
  readonly enemies: readonly {
    readonly id: string
    readonly best: number
    readonly bestWeapon: string
    readonly realChoice: boolean
    readonly mixingBeatsSet: boolean
    readonly inDoubt: boolean
  }[]
  readonly weapons: readonly (Placed & Pick<Standing, 'average' | 'onlyBest'>)[]
  readonly armorClasses: readonly (Placed &
    Readonly<Record<'allWeaponsAveraged' | 'withBestWeapon', number>>)[]
  readonly pieces: readonly Omit<GearSummary['pieces'][number], 'averages'>[]
  readonly summary: Readonly<Record<ItemVerdict, Shortlist>> & {
    readonly realChoiceEnemies: number
    readonly reason: string | null
  }
  /** The verdicts that people see. All the fields above go by win rate. */
  readonly lead: Pick<TierReport, 'weapons' | 'summary'> & { readonly measure: LeadMeasure }
}

function placed({ id, amongBest, farBehind, inDoubt }: Standing): Placed {
  return { id, amongBest, farBehind, inDoubt }
}

function shortlist(verdicts: Verdicts, wanted: ItemVerdict): Shortlist {
  const ids = (list: string): string[] =>
    standingsOf(verdicts, list).flatMap((standing) => (standing[wanted] ? standing.id : []))
  return { weapons: ids('weapons'), armorClasses: ids('armorClasses') }
}

function cellReport({ row, column, method, measures, detail }: GearResult): TierReport['cells'][number] {
  const { win, healthLeft, loss, draw, turnsToWin } = measures as ScoreFigures
  return {
    weapon: row,
    enemy: column,
    win: win.value,
    standardError: win.standardError,
    healthLeft: healthLeft.value,
    loss: loss.value,
    draw: draw.value,
    turnsToWin: turnsToWin?.value ?? null,
    standardErrors: {
      healthLeft: healthLeft.standardError,
      loss: loss.standardError,
      draw: draw.standardError,
      turnsToWin: turnsToWin?.standardError ?? 0,
    },
    method,
    armor: detail.best.armor,
    ammo: detail.ammo,
  }
}

function weaponsOf(verdicts: Verdicts): TierReport['weapons'] {
  return standingsOf(verdicts, 'weapons').map((weapon) => ({
    ...placed(weapon),
    average: weapon.average,
    onlyBest: weapon.onlyBest,
  }))
}

function summaryOf(verdicts: Verdicts): TierReport['summary'] {
  return {
    dominant: shortlist(verdicts, 'dominant'),
    almostNever: shortlist(verdicts, 'almostNever'),
    realChoiceEnemies: verdicts.realChoices,
    reason: noChoiceReason(verdicts),
  }
}

export function gearReport({ results, verdicts: lead }: Judged): TierReport {
  const verdicts = lead.measure === 'win' ? lead : judge(lead, results, lead.thresholds, 'win')
  const { pieces } = verdicts.summary as GearSummary
  return {
    tier: verdicts.tier,
    fights: verdicts.fights,
    cells: (results as readonly GearResult[]).map(cellReport),
    enemies: verdicts.columns.map(({ id, best, bestRow, realChoice, traits, inDoubt }) => ({
      id,
      best,
      bestWeapon: bestRow,
      realChoice,
      mixingBeatsSet: traits.includes(MIXING),
      inDoubt,
    })),
    weapons: weaponsOf(verdicts),
    armorClasses: standingsOf(verdicts, 'armorClasses').map((set) => ({
      ...placed(set),
      allWeaponsAveraged: set.average,
      withBestWeapon: set.withBestRow,
    })),
    pieces: pieces.map(({ id, average, inBestLoadout }) => ({ id, average, inBestLoadout })),
    summary: summaryOf(verdicts),
    lead: { measure: lead.measure, weapons: weaponsOf(lead), summary: summaryOf(lead) },
  }
}
