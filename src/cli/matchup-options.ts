/** The one matchup that a command is asked about. */
import { Option, type Command } from 'commander'
import { battleBoardId } from '../core/boards/battles/board'
import { measuresIn } from '../core/boards/boards'
import type { Cell } from '../core/boards/cell'
import { gearCell } from '../core/boards/gear/detail'
import { findContender } from '../core/combat/setup/contender'
import type { Measure } from '../core/measures'
import { InputError } from '../core/problem'
import type { Row, Tier } from '../core/project/resolved'
import { oneOf, quoted, Speller } from '../core/project/spelling'
import { tierOf, type LoadedProject } from './project'

export interface MatchupOptions {
  readonly weapon?: string
  readonly enemy?: string
  readonly ours?: string
  readonly theirs?: string
  readonly tier?: number
  readonly target?: number
  readonly measure?: Measure
}

/** `use` ends their help: "the battle to follow". */
export function addMatchupOptions(command: Command, use: string): Command {
  const duel = ['weapon', 'enemy']
  return command
    .option('--weapon <id>', `with --enemy: the duel ${use}`)
    .option('--enemy <id>', 'with --weapon')
    .addOption(new Option('--ours <id>', `with --theirs: the battle ${use}`).conflicts(duel))
    .addOption(new Option('--theirs <id>', 'with --ours').conflicts(duel))
}

export function checkId(what: string, id: string, ids: readonly string[]): void {
  if (ids.includes(id)) return
  const advice = new Speller().offer(id, [...new Set(ids)], 'There are none.')
  throw new InputError(`There is no ${what} ${quoted(id)}. ${advice}`)
}

type Side = { readonly list: 'weapons' | ReturnType<typeof findContender>['list']; readonly id: string }

function sharedTier(tiers: readonly Tier[], ...sides: readonly [Side, Side]): number {
  const shared = tiers.find((tier) =>
    sides.every(({ list, id }) => tier[list].some((row: Row) => row.id === id)),
  )
  if (!shared)
    throw new InputError(`${sides.map(({ id }) => quoted(id)).join(' and ')} are in no tier together.`)
  return shared.tier
}

function cellIn(loaded: LoadedProject, { weapon, enemy, ours, theirs, tier }: MatchupOptions): Cell {
  const tiers = tier === undefined ? loaded.project.tiers : [tierOf(loaded, tier)]
  if (ours !== undefined && theirs !== undefined) {
    const [row, column] = [ours, theirs].map((name) => findContender(loaded.project, name))
    if (row.list === 'gauntlets')
      throw new InputError(`The gauntlet ${quoted(row.id)} can only be fought against. Make it theirs.`)
    return {
      board: battleBoardId(row.list, column.list),
      tier: sharedTier(tiers, row, column),
      row: row.id,
      column: column.id,
    }
  }
  if (weapon === undefined || enemy === undefined)
    throw new InputError(
      'A figure is that of one matchup: give both --weapon and --enemy, or both --ours and --theirs.',
    )
  const idsIn = (list: 'weapons' | 'enemies'): string[] =>
    tiers.flatMap((each) => each[list].map(({ id }) => id))
  checkId('weapon', weapon, idsIn('weapons'))
  checkId('enemy', enemy, idsIn('enemies'))
  return gearCell({
    tier: sharedTier(tiers, { list: 'weapons', id: weapon }, { list: 'enemies', id: enemy }),
    weapon,
    enemy,
  })
}

export function requireMatchup(loaded: LoadedProject, options: MatchupOptions): Cell {
  const { measure = 'win' } = options
  const cell = cellIn(loaded, options)
  const measures = measuresIn(loaded.document, cell.board)
  if (!measures.includes(measure))
    throw new InputError(`This matchup has no measure ${quoted(measure)}. Use ${oneOf(measures)}.`)
  return cell
}

/** Undefined where the options ask about none. */
export function matchupIn(loaded: LoadedProject, options: MatchupOptions): Cell | undefined {
  const { weapon, enemy, ours, theirs, target } = options
  const isAsked = [weapon, enemy, ours, theirs, target].some((flag) => flag !== undefined)
  return isAsked ? requireMatchup(loaded, options) : undefined
}
